// What goes in and out: files, the clipboard, and the address for links.

import { expectGesture, withGesture } from "./gesture.js";
import { post } from "./inbox.js";
import { toast } from "./notices.js";
import { handheld } from "./screen.js";

/** One byte past the limit is enough for the game to refuse a file by name. */
const MOST_TEXT = 16 * 2 ** 20 + 1;
const UPLOADS = {
  Level: { accept: ".json,.txt", most: MOST_TEXT },
  Waves: { accept: ".csv,.tsv,.txt,.json", most: MOST_TEXT },
  Pack: { accept: ".zip", most: 64 * 2 ** 20 + 1 },
  Picture: { accept: ".png,.svg", most: MOST_TEXT },
  // A phone greys out every file whose extension it does not know.
  Game: { accept: handheld.matches ? "" : ".ninefold", most: 2 ** 28 },
};

/** Safari forgets an input that is not in the document while its dialog is open. */
const chooser = document.body.appendChild(Object.assign(document.createElement("input"), { type: "file", hidden: true }));

function upload(kind) {
  Object.assign(chooser, { accept: UPLOADS[kind].accept, value: "" });
  chooser.onchange = async () => {
    const [file] = chooser.files;
    try {
      if (file) post(kind, file.name, new Uint8Array(await file.slice(0, UPLOADS[kind].most).arrayBuffer()));
    } catch (error) {
      toast(`The file cannot be read: ${error.message}`);
    }
    canvas.focus();
  };
  // Unlike a click, `showPicker` says when it is refused.
  withGesture("Choose a file", "The browser did not let the game ask for a file.", () => (chooser.showPicker ?? chooser.click).call(chooser));
}

function download(name, bytes) {
  const save = () => {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  withGesture(`Download ${name}`, "The browser did not let the game download.", () => {
    expectGesture();
    save();
  });
}

/** The older way comes first, since a frame on another site is seldom allowed the newer. */
function writeToClipboard(text) {
  let isFilled = false;
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
    event.stopImmediatePropagation();
    isFilled = true;
  };
  // With nothing selected, Safari copies only if the page has claimed the command.
  const claim = (event) => event.preventDefault();
  addEventListener("beforecopy", claim, true);
  addEventListener("copy", fill, true);
  const isCopied = document.execCommand("copy") && isFilled;
  removeEventListener("copy", fill, true);
  removeEventListener("beforecopy", claim, true);
  return isCopied || navigator.clipboard.writeText(text);
}

/**
 * The address that links lead to, and whether they open by themselves there. A frame's own address, as on itch.io, skips
 * the game's page and dies with the next upload. The page around it lasts, but hands no fragment on to the frame.
 */
function linkTarget() {
  const published = document.querySelector("meta[name=ninefold-page]").content;
  const around = window === top ? "" : document.referrer.split("#")[0];
  if (!published) return window === top ? { address: location.href.split("#")[0], opens: true } : { address: around, opens: false };
  const isFramed = /^https:\/\/[^/]*\.itch\.io\//.test(published) || (around && published.startsWith(around));
  return { address: published, opens: !isFramed };
}

function copy(text) {
  withGesture("Copy", "The browser did not let the game copy.", async () => {
    await writeToClipboard(text);
    const { address, opens } = linkTarget();
    if (!opens && ["level", "result"].some((key) => text.includes(`${address}#${key}=`))) {
      toast("On this site a link cannot open by itself. Your friend pastes it into the game, under More levels.");
    }
  });
}

function paste() {
  const failure = `The browser keeps the clipboard from the game.${handheld.matches ? "" : " Press Ctrl+V to paste."}`;
  const read = async () => post("Paste", await navigator.clipboard.readText());
  // A keyboard's own shortcut always works. A finger has only the button.
  if (handheld.matches) withGesture("Paste", failure, read);
  else read().catch(() => toast(failure));
}

addEventListener(
  "paste",
  (event) => {
    event.stopImmediatePropagation();
    post("Paste", event.clipboardData.getData("text/plain"));
  },
  true,
);

export const transfer = { upload, download, copy, paste, address: () => linkTarget().address };
