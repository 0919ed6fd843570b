import { readAddress, writeAddress } from "./address.js";
import { Catalogue } from "./catalogue.js";
import { Connection } from "./connection.js";
import { chooseData } from "./data.js";
import { Files } from "./files.js";
import { listenForKeys } from "./keys.js";
import { showLine } from "./line.js";
import { showPanel } from "./panel.js";
import { setFault, showPicture } from "./picture.js";
import { Player } from "./player.js";
import { Presenter } from "./present.js";
import { Shot } from "./shot.js";
import { offerTakeaway } from "./takeaway.js";

const STOPPED = "The preview has stopped. Start it again, and this page will carry on.";

const connection = new Connection();
const shot = new Shot(connection);
const files = new Files();
const player = new Player(shot);
const catalogue = new Catalogue(shot, connection);
const presenter = new Presenter(shot, player, catalogue);
showPicture(shot);
showPanel(shot, files);
showLine(shot, player);
offerTakeaway(shot, player, connection);
listenForKeys(player, presenter);
files.takeDrops((handle) => {
  if (handle.endsWith(".toml")) return shot.set({ course: handle });
  // Where the scene on screen takes no data, the file is shown in the one that is about data.
  if (!shot.form?.data) shot.open(catalogue.target({ scene: "data", options: {} }));
  chooseData(shot, handle);
});

function followAddress(address) {
  try {
    setFault("link", null);
    shot.open(readAddress(new URL(address).hash) ?? files.contents.start);
  } catch (error) {
    setFault("link", error);
  }
}

addEventListener("hashchange", ({ newURL }) => followAddress(newURL));
shot.on("reply", () => {
  if (shot.isDescribed) history.replaceState(null, "", writeAddress(shot));
});

connection.on("open", () => connection.send("contents"));
connection.on("saved", () => connection.send("contents"));
connection.on("close", () => setFault("connection", { message: STOPPED }));
connection.on("contents", (contents) => {
  const steps = contents.script?.steps ?? [];
  const [before, after] = [presenter.steps, steps].map((all) => all[shot.step - 1]);
  files.contents = contents;
  presenter.steps = steps;
  setFault("connection", null);
  setFault("script", contents.error);
  catalogue.show(contents);
  if (shot.scene === null) followAddress(location.href);
  else if (before && after && writeAddress(before) !== writeAddress(after)) {
    // The block that is on screen has been edited.
    shot.open({ ...catalogue.target(after), at: after.at ?? shot.at });
  } else shot.redraw();
});
