// Elements are made here and filled with text nodes, so a user's text is never read as markup.

export const byId = (id) => document.getElementById(id);

export function make(tag, properties = {}, ...children) {
  const { label, ...others } = properties;
  const element = Object.assign(document.createElement(tag), others);
  if (label) element.setAttribute(tag === "optgroup" ? "label" : "aria-label", label);
  element.append(...children.filter((child) => child != null));
  return element;
}

export function makeShape(tag, attributes = {}) {
  return setAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
}

export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

const sources = new WeakMap();

/** Fill `parent` with what `build` makes, unless `source` is as before. Keeps the focus. */
export function refill(parent, source, build) {
  const signature = JSON.stringify(source);
  if (sources.get(parent) === signature) return;
  sources.set(parent, signature);
  const focused = parent.contains(document.activeElement) && document.activeElement.id;
  parent.replaceChildren(...build());
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
