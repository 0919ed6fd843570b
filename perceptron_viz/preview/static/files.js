// Choosing a file for an option: one that the server has, or an upload.

import { asEntries, menu, row, showChoice } from "./controls.js";
import { byId, make } from "./dom.js";

export const fileName = (handle) => handle.replace(/^(file:|upload:\w+\/)/, "");

export class Files extends EventTarget {
  contents = { sets: {}, files: [], mostBytes: Infinity };
  uploads = [];

  /** Calls `use` with the file's handle, or else reports a "fault" of `option`. */
  async upload(file, option, use) {
    try {
      const { mostBytes } = this.contents;
      if (file.size > mostBytes) {
        throw new Error(`It is larger than the limit of ${mostBytes / 1e6} MB. Use fewer rows.`);
      }
      const address = `uploads?name=${encodeURIComponent(file.name)}`;
      const { handle, error } = await (await fetch(address, { method: "POST", body: file })).json();
      if (error) throw new Error(error);
      this.uploads = [...new Set([...this.uploads, handle])];
      use(handle);
    } catch (error) {
      const detail = { option, message: `Cannot use ${file.name}. ${error.message}` };
      this.dispatchEvent(new CustomEvent("fault", { detail }));
    }
  }

  /** With `sets`, the built-in data is on offer too. */
  row(control, shot, { unset, sets = false, use }) {
    const chosen = shot.options[control.name];
    const handles = new Set([...(control.files ?? this.contents.files), ...this.uploads]);
    if (chosen?.includes(":")) handles.add(chosen);
    const entries = [["", unset]];
    if (handles.size) entries.push(["Your files", [...handles].map((one) => [one, fileName(one)])]);
    if (sets) entries.push(["Built in", asEntries(Object.keys(this.contents.sets))]);
    if (control.choices) entries.push(["Examples", asEntries(control.choices)]);
    const select = menu(entries, use);
    const picker = make("input", { type: "file", hidden: true });
    picker.onchange = async () => {
      await this.upload(picker.files[0], control.name, use);
      picker.value = "";
    };
    const open = make(
      "button",
      { id: `open-${control.name}`, onclick: () => picker.click() },
      "Open…",
    );
    return row(control, [select, open, picker], () =>
      showChoice(select, shot.options[control.name]),
    );
  }

  takeDrops(use) {
    const veil = byId("drop");
    addEventListener("dragover", (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      veil.hidden = false;
    });
    veil.ondragleave = () => (veil.hidden = true);
    addEventListener("drop", (event) => {
      veil.hidden = true;
      const [file] = event.dataTransfer.files;
      if (!file) return;
      event.preventDefault();
      this.upload(file, "data", use);
    });
  }
}
