// Knobs on arrows' tips, points and the boundary, which set options when they are moved.
// Points are [x, y] in the data's plane. A `view` places that plane in the layer's box.

import { clamp, make, makeShape, setAttributes } from "./dom.js";

const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
// As shares of the view's width.
const NUDGE = 0.01;
const FINEST = 0.002;
const ALONG_BOUNDARY = 0.84;

const add = (a, b) => [a[0] + b[0], a[1] + b[1]];
const subtract = (a, b) => [a[0] - b[0], a[1] - b[1]];
const times = (a, factor) => [a[0] * factor, a[1] * factor];
const dot = (a, b) => a[0] * b[0] + a[1] * b[1];
const length = (a) => Math.hypot(...a);

function within([x, y], [left, bottom, right, top]) {
  return [clamp(x, left, right), clamp(y, bottom, top)];
}

function restingPoint({ kind, ends: [start, end] }, window) {
  if (kind !== "boundary") return within(end, window);
  return add(start, times(subtract(end, start), ALONG_BOUNDARY));
}

/** As percentages of the box, from its top left. */
export function place([x, y], { left, top, across, down }) {
  return [`${100 * (left + across * x)}%`, `${100 * (top - down * y)}%`];
}

export function lineBetween(start, end, view) {
  const [[x1, y1], [x2, y2]] = [place(start, view), place(end, view)];
  return { x1, y1, x2, y2 };
}

/** With no digit finer than `grain` needs. */
function rounded(value, grain) {
  const step = 10 ** Math.floor(Math.log10(grain));
  return Number((Math.round(value / step) * step).toPrecision(12));
}

/** The numbers that put a knob on `point`. An arrow keeps the scale that it was drawn to. */
function numbersFor({ kind, ends: [tail, tip], vector }, point, grain) {
  if (kind === "boundary") return [rounded(-dot(vector, point), grain * length(vector))];
  const scale = (kind === "tip" && length(vector) / length(subtract(tip, tail))) || 1;
  return subtract(point, tail).map((entry) => rounded(entry * scale, grain * scale));
}

export class Handles {
  #layer;
  #shot;
  #player;
  #isPicture;
  #geometry = null;
  #gesture = null;
  #buttons = new Map();
  #band = makeShape("line", { class: "band" });
  #tether = makeShape("line", { class: "tether" });

  /** In the picture, a drag also goes to a moment that shows it. */
  constructor(layer, shot, player, isPicture) {
    [this.#layer, this.#shot, this.#player, this.#isPicture] = [layer, shot, player, isPicture];
    layer.append(makeShape("svg", { "aria-hidden": true }));
    layer.firstChild.append(this.#band, this.#tether);
    this.#followPointer(this.#band, "boundary");
  }

  /** `geometry` has the `view`, the `window` that is in it, and the `knobs`. */
  show(geometry) {
    this.#geometry = geometry;
    const { knobs = [], view, window } = geometry ?? {};
    const held = this.#gesture?.isHeld ? this.#gesture : null;
    knobs.forEach((knob) => this.#buttonFor(knob));
    for (const [name, button] of this.#buttons) {
      const knob = this.#knob(name);
      const isHeld = name === held?.knob.name;
      button.hidden = !knob && !isHeld;
      if (button.hidden) continue;
      const point = isHeld ? held.point : restingPoint(knob, window);
      [button.style.left, button.style.top] = place(point, isHeld ? held.view : view);
    }
    const boundary = this.#knob("boundary")?.ends;
    showLine(this.#band, boundary, view);
    if (boundary) {
      const [across, up] = subtract(...boundary);
      this.#buttons.get("boundary").style.rotate = `${-Math.atan2(up, across)}rad`;
    }
    // An arrow that is drawn to another scale does not end at the pointer.
    const arrow = held?.knob.kind === "tip" && this.#knob(held.knob.name);
    showLine(this.#tether, arrow && [arrow.ends[1], held.point], view);
  }

  #knob(name) {
    return this.#geometry?.knobs.find((knob) => knob.name === name);
  }

  #buttonFor({ name, kind }) {
    if (this.#buttons.has(name)) return;
    const label = `Move ${name}${this.#isPicture ? "" : " on the map"}`;
    const title = "Drag, or use the arrow keys";
    const button = make("button", { className: `knob ${kind}`, label, title });
    button.onkeydown = (event) => this.#nudge(event, name);
    this.#followPointer(button, name);
    this.#buttons.set(name, button);
    this.#layer.append(button);
  }

  #followPointer(element, name) {
    let offset = null;
    element.onpointerdown = (event) => {
      if (event.button !== 0 || !this.#knob(name)) return;
      element.setPointerCapture(event.pointerId);
      const gesture = Object.assign(this.#begin(name), { isHeld: true });
      this.#shot.setMoving(this, true);
      if (element === this.#band) gesture.point = this.#pointAt(event);
      offset = subtract(gesture.point, this.#pointAt(event));
    };
    element.onpointermove = (event) => offset && this.#moveTo(add(this.#pointAt(event), offset));
    element.onlostpointercapture = () => {
      offset = this.#gesture = null;
      this.#shot.setMoving(this, false);
    };
  }

  #nudge(event, name) {
    if (!(event.key in KEYS) || event.altKey || event.metaKey || !this.#knob(name)) return;
    event.preventDefault();
    const goesOn = this.#gesture?.knob.name === name && this.#gesture.grip === this.#shot.grip;
    const { point, width, knob } = goesOn ? this.#gesture : this.#begin(name);
    let way = KEYS[event.key];
    if (knob.kind === "boundary") {
      const sign = Math.sign(dot(way, knob.vector)) || way[0] + way[1];
      way = times(knob.vector, sign / length(knob.vector));
    }
    this.#moveTo(add(point, times(way, (event.shiftKey ? 5 : 1) * NUDGE * width)));
  }

  #begin(name) {
    this.#player.pause();
    const { view, window } = this.#geometry;
    const knob = this.#knob(name);
    const picture = this.#shot.frame.handles;
    const hold = picture?.knobs.length ? picture.view : null;
    const grip = { hold, dragging: this.#isPicture ? name : null };
    const [point, width] = [restingPoint(knob, window), window[2] - window[0]];
    return (this.#gesture = { view, window, width, knob, grip, point });
  }

  #pointAt({ clientX, clientY }) {
    const box = this.#layer.getBoundingClientRect();
    const { left, top, across, down } = this.#gesture.view;
    return [
      ((clientX - box.left) / box.width - left) / across,
      (top - (clientY - box.top) / box.height) / down,
    ];
  }

  #moveTo(target) {
    const { knob, window, width, grip } = this.#gesture;
    const point = (this.#gesture.point = within(target, window));
    const numbers = numbersFor(knob, point, FINEST * width);
    if (knob.kind === "tip" && !numbers.some(Boolean)) return;
    const filled = Object.entries(knob.sets).map(([name, text]) => [
      name,
      text.replace("{}", numbers),
    ]);
    this.#shot.set(Object.fromEntries(filled), grip);
    this.show(this.#geometry);
  }
}

function showLine(line, ends, view) {
  line.style.visibility = ends ? "visible" : "hidden";
  if (ends) setAttributes(line, lineBetween(...ends, view));
}
