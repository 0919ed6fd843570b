// The panel of options, and the errors that belong beside them.

import { controlRow, segments } from "./controls.js";
import { DATA_OPTIONS, dataRows } from "./data.js";
import { byId, make, refill } from "./dom.js";
import { setFault } from "./picture.js";

const SHAPES = [
  ["", "16:9"],
  ["1440x1080", "4:3"],
  ["1080x1080", "1:1"],
  ["1080x1920", "9:16"],
];
const themes = (usual) => [
  [usual === "dark" ? "" : "dark", "Dark"],
  [usual === "light" ? "" : "light", "Light"],
];

export function showPanel(shot, files) {
  const showLook = () =>
    refill(byId("look"), shot.usualTheme, () => [
      segments("size", "Shape", SHAPES, shot),
      segments("theme", "Theme", themes(shot.usualTheme), shot),
    ]);
  showLook();
  const sync = () => document.querySelectorAll("#look > *, .control").forEach((row) => row.sync());
  let synced = null;
  const syncIfChanged = () => {
    if (synced !== shot.options) sync();
    synced = shot.options;
  };
  const ownOptions = () => (shot.form?.scene ?? []).map(({ name }) => name);
  byId("reset").onclick = () =>
    shot.set(Object.fromEntries(ownOptions().map((name) => [name, null])));
  shot.on("change", syncIfChanged);
  shot.on("reply", () => {
    byId("reset").hidden = !ownOptions().some((name) => name in shot.options);
    if (shot.form && shot.isDescribed) {
      fill(shot, files);
      showLook();
      synced = null;
    }
    syncIfChanged();
    showFault(shot.error, shot.frame?.scene === shot.scene);
    const notices = shot.error ? [] : shot.frame.notices;
    refill(byId("notices"), notices, () => notices.map((notice) => make("li", {}, notice)));
  });
  files.addEventListener("fault", ({ detail }) => showFault(detail, true));
}

function fill(shot, files) {
  const { scene, data, course, picture, time, beats } = shot.form;
  const rowFor = (control) => {
    if (control.kind !== "file") return controlRow(control, shot);
    const use = (handle) => shot.set({ [control.name]: handle });
    return files.row(control, shot, { unset: "none", use });
  };
  const offered = [files.contents.files, files.uploads];
  const windowLast = scene.toSorted((a, b) => (a.name === "window") - (b.name === "window"));
  refill(byId("scene-controls"), [scene, offered], () => windowLast.map(rowFor));
  byId("scene-controls").parentElement.hidden = !scene.length;

  byId("data").hidden = !data;
  const chosen = DATA_OPTIONS.map((name) => shot.options[name]);
  const dataControls = () => (data ? dataRows(data, shot, files) : []);
  refill(byId("data-controls"), [data, offered, chosen], dataControls);

  refill(byId("course-controls"), [course, offered], () => course.map(rowFor));

  const others = picture.filter(({ name }) => name !== "format");
  refill(byId("picture-controls"), others, () => others.map(rowFor));

  const withBeats = (one) =>
    one.form === "BEAT" ? { ...one, kind: "choice", choices: beats } : one;
  const cuts = time.filter(({ name }) => name !== "at").map(withBeats);
  if (beats.length || !byId("time-controls").firstChild) {
    refill(byId("time-controls"), cuts, () => cuts.map(rowFor));
  }
}

let blamed = null;

/** If the picture shows another scene or none, the message stands over it too. */
function showFault(fault, hasPicture) {
  if (blamed) {
    blamed.note.hidden = true;
    blamed.note.textContent = "";
    blamed.control.ariaInvalid = null;
  }
  const id = `option-${fault?.option}`;
  blamed = byId(id) && { control: byId(id), note: byId(`${id}-fault`) };
  if (!blamed) return setFault("frame", fault);
  const { control, note } = blamed;
  Object.assign(note, { hidden: false, textContent: fault.message });
  control.ariaInvalid = "true";
  control.closest("details")?.setAttribute("open", "");
  if (getComputedStyle(byId("panel")).overflowY === "auto")
    note.scrollIntoView({ block: "nearest" });
  const label = byId(`${id}-label`).textContent;
  setFault("frame", hasPicture ? { ...fault, control, label } : fault);
}
