const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");
const SHARE_IN_VIEW = 0.5;
const ARROW_KEYS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

/** A figure with one video per theme. Only the one on show ever loads or plays. */
class Player {
  inView = false;
  /** What the reader last asked for; null until they do. */
  wanted = null;

  constructor(figure) {
    this.videos = [...figure.querySelectorAll("video")];
    this.video = this.shownVideo();
    this.captions = [...figure.querySelectorAll("figcaption span")];
    this.button = figure.querySelector(".play");
    this.slider = figure.querySelector("input");
    figure.querySelector(".controls").hidden = false;

    for (const video of this.videos) {
      video.controls = false;
      video.addEventListener("click", () => this.toggle());
      video.addEventListener("loadeddata", () => video.parentElement.classList.add("started"));
      for (const change of ["play", "pause", "seeked"]) {
        video.addEventListener(change, () => this.draw());
      }
    }
    this.button.addEventListener("click", () => this.toggle());
    this.slider.addEventListener("input", () => this.scrub(this.slider.valueAsNumber));
    this.slider.addEventListener("keydown", (event) => {
      if (!(event.key in ARROW_KEYS)) return;
      event.preventDefault();
      this.scrub(this.video.currentTime + ARROW_KEYS[event.key] / 2);
    });
    figure.querySelector(".enlarge").addEventListener("click", () => {
      if (document.fullscreenElement) document.exitFullscreen();
      else if (figure.requestFullscreen) figure.requestFullscreen();
      else this.video.webkitEnterFullscreen(); // An iPhone enlarges nothing but videos.
    });
    const watch = (entries) => {
      this.inView = entries.at(-1).intersectionRatio >= SHARE_IN_VIEW;
      this.update();
    };
    new IntersectionObserver(watch, { threshold: SHARE_IN_VIEW }).observe(figure.firstElementChild);
  }

  shownVideo() {
    return this.videos.find((video) => video.offsetParent) ?? this.videos[0];
  }

  update() {
    const before = this.video;
    this.video = this.shownVideo();
    const isOver = before.ended;
    if (this.video !== before) {
      before.pause();
      if (before.readyState) this.seek(before.currentTime);
    }
    if (this.inView && !isOver && (this.wanted ?? !prefersStillness.matches)) this.play();
    else this.video.pause();
  }

  play() {
    // It is refused if a pause overtakes it, or to save power. The button then offers it again.
    this.video.play().catch(() => this.draw());
  }

  toggle() {
    this.wanted = this.video.paused;
    if (this.wanted) this.play();
    else this.video.pause();
  }

  scrub(time) {
    this.wanted = false;
    this.video.pause();
    this.seek(Math.max(0, Math.min(time, Number(this.slider.max))));
  }

  seek(time) {
    this.video.preload = "auto";
    this.video.currentTime = time;
  }

  draw() {
    const { currentTime, paused, ended, readyState } = this.video;
    this.button.dataset.action = ended ? "replay" : paused ? "play" : "pause";
    this.button.setAttribute("aria-label", this.button.dataset[this.button.dataset.action]);
    if (readyState) {
      this.slider.value = currentTime;
      const played = `${(100 * currentTime) / this.slider.max}%`;
      this.slider.parentElement.style.setProperty("--played", played);
      const now = this.captions.findLast((caption) => caption.dataset.start <= currentTime);
      for (const caption of this.captions) caption.classList.toggle("now", caption === now);
    }
    cancelAnimationFrame(this.nextDraw);
    if (!paused) this.nextDraw = requestAnimationFrame(() => this.draw());
  }
}

const players = [...document.querySelectorAll("figure.clip")].map((figure) => new Player(figure));
const updatePlayers = () => players.forEach((player) => player.update());
prefersDark.addEventListener("change", updatePlayers);
prefersStillness.addEventListener("change", updatePlayers);

const themeButton = document.querySelector("button.theme");
if (themeButton) {
  themeButton.hidden = false;
  themeButton.addEventListener("click", () => {
    root.dataset.theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
    updatePlayers();
  });
}

const links = [...document.querySelectorAll("nav a")];
function markSection() {
  const heading = (link) => document.getElementById(link.getAttribute("href").slice(1));
  const current = links.findLast(
    (link) => heading(link).getBoundingClientRect().top < innerHeight / 3,
  );
  for (const link of links) link.ariaCurrent = link === current ? "location" : null;
}
addEventListener("scroll", markSection, { passive: true });
markSection();
