// The large picture, its heading, and what is said when it cannot be drawn.

import { byId, clamp, make } from "./dom.js";

// Sizes come in steps that keep 16:9 and 4:3 exact, and spare a resize from rebuilding the scene.
const SIZE_STEP = 90;
const PATIENCE_MS = 400;

export function showPicture(shot) {
  const picture = byId("picture");
  const canvas = byId("frame");
  let shown = null;
  let waiting = null;

  new ResizeObserver(([{ contentRect }]) => {
    const pixels = Math.min(contentRect.width, contentRect.height) * devicePixelRatio;
    shot.setLines(clamp(SIZE_STEP * Math.ceil(pixels / SIZE_STEP), 270, 2160));
  }).observe(picture);

  function markBusy() {
    picture.ariaBusy = String(!shot.isCurrent);
    if (!shot.isCurrent) waiting ??= setTimeout(() => (byId("busy").hidden = false), PATIENCE_MS);
  }

  shot.on("change", () => {
    document.documentElement.dataset.theme = shot.theme;
    markBusy();
  });

  shot.on("reply", () => {
    document.documentElement.dataset.theme = shot.theme;
    clearTimeout(waiting);
    waiting = null;
    byId("busy").hidden = true;
    markBusy();
    if (shot.frame !== shown) {
      shown = shot.frame;
      const { width, height } = shown.bitmap;
      byId("stage").style.setProperty("--aspect", width / height);
      if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
      const context = canvas.getContext("2d");
      context.globalCompositeOperation = "copy";
      context.drawImage(shown.bitmap, 0, 0);
      canvas.ariaLabel = shown.caption;
    }
    const name = shot.form?.name ?? shot.scene;
    byId("name").textContent = name;
    byId("purpose").textContent = shot.form?.purpose ?? "";
    document.title = `${name} · perceptron-viz`;
  });
}

const faults = new Map();

/** Each `source` has at most one fault, and the first that was given one is shown. */
export function setFault(source, fault) {
  if (fault) faults.set(source, fault);
  else if (!faults.delete(source)) return;
  const [first] = faults.values();
  const box = byId("fault");
  box.hidden = !first;
  box.classList.toggle("beside", Boolean(first?.control));
  if (!first) return;
  box.replaceChildren(make("p", { className: "message" }, first.message));
  if (first.trace) box.append(make("pre", { tabIndex: 0 }, first.trace));
  if (first.control) {
    const go = make("button", { onclick: () => first.control.focus() }, `Fix “${first.label}”`);
    box.append(make("p", { className: "pointer" }, "This is the last good picture.", go));
  }
}
