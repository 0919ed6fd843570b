// Knobs on the arrow's tip and on the boundary, which set --vector and --bias when they are moved.
// Points are [x, y] in the data's plane. A `view` places that plane in the layer's box.

import { clamp, make, makeShape, setAttributes } from "./dom.js";

const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const NUDGE = 0.01; // Of the view's width.
const FINEST = 0.001;

const add = (a, b) => [a[0] + b[0], a[1] + b[1]];
const subtract = (a, b) => [a[0] - b[0], a[1] - b[1]];
const times = (a, factor) => [a[0] * factor, a[1] * factor];
const dot = (a, b) => a[0] * b[0] + a[1] * b[1];
const length = (a) => Math.hypot(...a);
const within = ([x, y], [left, bottom, right, top]) => [clamp(x, left, right), clamp(y, bottom, top)];
const alongBoundary = ([start, end]) => add(start, times(subtract(end, start), 0.84));

/** As percentages of the box, from its top left. */
export function place([x, y], { left, top, across, down }) {
  return [`${100 * (left + across * x)}%`, `${100 * (top - down * y)}%`];
}

export function lineBetween(start, end, view) {
  const [[x1, y1], [x2, y2]] = [place(start, view), place(end, view)];
  return { x1, y1, x2, y2 };
}

/** No more digits than a pixel's worth of `grain` can tell apart. */
function rounded(value, grain) {
  const step = 10 ** Math.floor(Math.log10(grain));
  return String(Number((Math.round(value / step) * step).toPrecision(12)));
}

export class Handles {
  #layer;
  #shot;
  #player;
  #isPicture;
  #geometry = null;
  #gesture = null;
  #knobs;
  #band = makeShape("line", { class: "band" });
  #tether = makeShape("line", { class: "tether" });

  /** In the picture, a drag also goes to a moment that shows it. */
  constructor(layer, shot, player, isPicture) {
    [this.#layer, this.#shot, this.#player, this.#isPicture] = [layer, shot, player, isPicture];
    const where = isPicture ? "" : " on the map";
    this.#knobs = {
      tip: make("button", { className: "knob tip", label: `The vector’s tip${where}` }),
      boundary: make("button", { className: "knob boundary", label: `The boundary${where}` }),
    };
    const lines = makeShape("svg", { "aria-hidden": true });
    lines.append(this.#band, this.#tether);
    layer.append(lines, this.#knobs.tip, this.#knobs.boundary);
    this.#followPointer(this.#band, "boundary");
    for (const [handle, knob] of Object.entries(this.#knobs)) {
      knob.title = "Drag, or use the arrow keys";
      knob.onkeydown = (event) => this.#nudge(event, handle);
      this.#followPointer(knob, handle);
    }
    this.show(null);
  }

  show(geometry) {
    this.#geometry = geometry;
    const { arrow, boundary, view, window } = geometry ?? {};
    const held = this.#gesture?.isHeld ? this.#gesture : null;
    const points = {
      tip: arrow && within(arrow[1], window),
      boundary: boundary && alongBoundary(boundary),
      ...(held && { [held.handle]: held.point }),
    };
    for (const [handle, knob] of Object.entries(this.#knobs)) {
      knob.hidden = !points[handle];
      if (knob.hidden) continue;
      [knob.style.left, knob.style.top] = place(points[handle], view ?? held.view);
    }
    this.#band.style.visibility = boundary ? "visible" : "hidden";
    if (boundary) {
      setAttributes(this.#band, lineBetween(...boundary, view));
      const [across, up] = subtract(...boundary);
      this.#knobs.boundary.style.rotate = `${-Math.atan2(up, across)}rad`;
    }
    // An arrow that is drawn to another scale does not end at the pointer.
    const isTethered = held?.handle === "tip" && arrow;
    this.#tether.style.visibility = isTethered ? "visible" : "hidden";
    if (isTethered) setAttributes(this.#tether, lineBetween(arrow[1], held.point, view));
  }

  #followPointer(element, handle) {
    let last = null;
    element.onpointerdown = (event) => {
      if (event.button !== 0 || !this.#geometry) return;
      element.setPointerCapture(event.pointerId);
      this.#begin(handle).isHeld = true;
      this.#shot.setMoving(this, true);
      last = this.#pointAt(event);
      if (element === this.#band) this.#gesture.point = last;
      last = subtract(this.#gesture.point, last);
    };
    element.onpointermove = (event) => last && this.#moveTo(add(this.#pointAt(event), last));
    element.onlostpointercapture = () => {
      last = this.#gesture = null;
      this.#shot.setMoving(this, false);
    };
  }

  #nudge(event, handle) {
    if (!(event.key in KEYS) || event.altKey || event.metaKey || !this.#geometry) return;
    event.preventDefault();
    const goesOn = this.#gesture?.handle === handle && this.#gesture.grip === this.#shot.grip;
    const { point, window, line } = goesOn ? this.#gesture : this.#begin(handle);
    let way = KEYS[event.key];
    if (handle === "boundary") {
      const sign = Math.sign(dot(way, line.vector)) || way[0] + way[1];
      way = times(line.vector, sign / length(line.vector));
    }
    this.#moveTo(add(point, times(way, (event.shiftKey ? 5 : 1) * NUDGE * (window[2] - window[0]))));
  }

  #begin(handle) {
    this.#player.pause();
    const { arrow, boundary, window } = this.#geometry;
    const { line, handles } = this.#shot.frame;
    const grip = { hold: handles?.view ?? null, dragging: this.#isPicture ? handle : null };
    const point = handle === "tip" ? within(arrow[1], window) : alongBoundary(boundary);
    return (this.#gesture = { ...this.#geometry, handle, line, grip, point });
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
    const gesture = this.#gesture;
    const { handle, arrow, window, line, grip } = gesture;
    gesture.point = within(target, window);
    const grain = FINEST * (window[2] - window[0]);
    if (handle === "boundary") {
      const bias = rounded(-dot(line.vector, gesture.point), grain * length(line.vector));
      this.#shot.set({ bias }, grip);
    } else {
      const scale = length(line.vector) / length(subtract(arrow[1], arrow[0])) || 1;
      const entries = subtract(gesture.point, arrow[0]).map((x) => rounded(x * scale, grain * scale));
      if (entries.every((entry) => entry === "0")) return;
      // A vector that is typed has no bias of its own, so the one on screen is written down.
      const bias = line.bias === null ? null : String(Number(line.bias.toPrecision(6)));
      this.#shot.set({ vector: entries.join(","), bias: this.#shot.options.bias ?? bias }, grip);
    }
    this.show(this.#geometry);
  }
}
