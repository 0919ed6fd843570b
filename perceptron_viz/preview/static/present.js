// Full-screen teaching: each press plays one beat and waits, through a scene or a whole script.

import { byId } from "./dom.js";

const IDLE_MS = 2000;

export class Presenter {
  /** The script's shots, if there is one. */
  steps = [];
  #shot;
  #player;
  #catalogue;
  #presses = Promise.resolve();

  constructor(shot, player, catalogue) {
    [this.#shot, this.#player, this.#catalogue] = [shot, player, catalogue];
    const stage = byId("stage");
    byId("present").onclick = () => this.enter();
    byId("remote-leave").onclick = () => this.leave();
    byId("remote-on").onclick = () => this.forward();
    byId("remote-back").onclick = () => this.back();
    byId("frame").onclick = byId("title-card").onclick = () =>
      this.isOn ? this.forward() : player.toggle();
    document.onfullscreenchange = () => document.fullscreenElement || this.leave();
    let idle;
    stage.onpointermove = () => {
      stage.classList.add("stirred");
      clearTimeout(idle);
      idle = setTimeout(() => stage.classList.remove("stirred"), IDLE_MS);
    };
    shot.on("reply", () => this.#showPlace());
  }

  get isOn() {
    return document.body.classList.contains("presenting");
  }

  enter() {
    this.#player.pause();
    this.#setMode(true);
    // Where full screen is refused, the picture still fills the window.
    document.documentElement.requestFullscreen?.().catch(() => {});
    byId("stage").onpointermove();
    const hasMore = this.#beatToPlay || this.#step;
    if (this.#shot.at !== null && hasMore) return;
    this.#shot.seek(0);
    this.#showTitle(this.#step?.heading);
  }

  leave() {
    if (!this.isOn) return;
    this.#setMode(false);
    this.#showTitle(null);
    if (document.fullscreenElement) document.exitFullscreen();
    byId("present").focus();
  }

  forward() {
    this.#inTurn(async () => {
      const player = this.#player;
      const next = this.#step && this.steps[this.#shot.step];
      if (player.isPlaying) return player.stepBeat(1);
      if (this.#hasTitle) this.#showTitle(null);
      else if (!this.#beatToPlay && next) {
        await this.#open(next, 0);
        if (next.heading) return this.#showTitle(next.heading);
      } else if (!this.#beatToPlay && !this.#step && player.timeline?.loops) player.goTo(0);
      if (this.#beatToPlay) player.play(this.#beatToPlay);
    });
  }

  back() {
    this.#inTurn(async () => {
      const previous = this.#step && this.steps[this.#shot.step - 2];
      const canRewind = !this.#hasTitle && !this.#isFixed && this.#player.seconds > 0;
      if (canRewind) return this.#player.stepBeat(-1);
      if (!this.#hasTitle && this.#step?.heading) return this.#showTitle(this.#step.heading);
      if (!previous) return;
      await this.#open(previous, Number.MAX_SAFE_INTEGER);
      this.#showTitle(null);
    });
  }

  get #step() {
    return this.steps[this.#shot.step - 1];
  }

  get #hasTitle() {
    return !byId("title-card").hidden;
  }

  /** A block with --at is a still, and one that failed has nothing to play. */
  get #isFixed() {
    return this.#step?.at != null || Boolean(this.#shot.error) || !this.#player.timeline;
  }

  get #beatToPlay() {
    return this.#isFixed ? undefined : this.#player.nextBeat;
  }

  /** A quick second press waits for the scene that the first one opened. */
  #inTurn(press) {
    this.#presses = this.#presses.then(press);
  }

  async #open(step, at) {
    this.#shot.open({ ...this.#catalogue.target(step), at: step.at ?? at });
    await this.#shot.current();
  }

  #setMode(isOn) {
    document.body.classList.toggle("presenting", isOn);
    for (const part of document.querySelectorAll("nav, aside, main > :not(#stage)"))
      part.inert = isOn;
  }

  #showTitle(title) {
    Object.assign(byId("title-card"), { hidden: !title, textContent: title ?? "" });
  }

  #showPlace() {
    const { frame, step } = this.#shot;
    if (!frame) return;
    const names = frame.timeline.beats.map(({ name }) => name);
    const beat = `${frame.beat} · ${names.indexOf(frame.beat) + 1} of ${names.length}`;
    byId("place").textContent = this.#step
      ? `Scene ${step} of ${this.steps.length} · ${beat}`
      : beat;
  }
}
