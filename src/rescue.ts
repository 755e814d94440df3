import { saveFile } from "./platform/files.ts";
import { rescueFile } from "./storage/raw.ts";
import "./styles.css";

// No React, Dexie or rules here: any of them may be why the app did not start.
const state = document.querySelector("#state");
const save = document.querySelector("button");
const box = document.querySelector("textarea");

rescueFile().then(
  (text) => {
    state?.replaceChildren("The stored data has been read.");
    if (box) box.value = text;
    save?.removeAttribute("disabled");
    save?.addEventListener("click", () => void saveFile("Quantum Sheet rescue", text));
  },
  () => state?.replaceChildren("Nothing could be read. Either nothing is stored here, or the browser refuses access."),
);
