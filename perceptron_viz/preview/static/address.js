// A shot as a link: #VERSION/SCENE[/STEP]?FLAG=VALUE&...
// People save these links. A new form needs a new version, and this one must go on being read.

const VERSION = "1";

// Flags stand as they are typed, where the server goes by their Python names.
const toFlag = (name) => name.replace(/_$/, "").replaceAll("_", "-");
const toName = (flag) => (flag === "from" ? "from_" : flag.replaceAll("-", "_"));
const escape = (text) => encodeURIComponent(text).replaceAll("%2C", ",").replaceAll("%3A", ":");

export function writeAddress({ scene, step, options, at }) {
  const query = Object.entries(at == null ? options : { ...options, at })
    .map(([name, value]) => `${escape(toFlag(name))}=${escape(value)}`)
    .join("&");
  return `#${VERSION}/${escape(scene)}${step ? `/${step}` : ""}${query && `?${query}`}`;
}

/** Null for an address with no shot. Throws for one that cannot be read. */
export function readAddress(hash) {
  if (!hash) return null;
  const parts = hash.match(/^#(\d+)\/([^/?]+)(?:\/(\d+))?(?:\?(.*))?$/);
  if (!parts) throw new Error("This link is cut short, or is not a preview link.");
  const [, version, scene, step, query] = parts;
  if (version !== VERSION) throw new Error("This link needs a newer perceptron-viz.");
  const pairs = [...new URLSearchParams(query)].map(([flag, value]) => [toName(flag), value]);
  const { at, ...options } = Object.fromEntries(pairs);
  return { scene: decodeURIComponent(scene), step: Number(step) || null, options, at };
}
