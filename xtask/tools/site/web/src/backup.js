// Saving all drafts and solved marks to a file, and loading them again.

import { box, button, complaint, download, element, fileButton, fill } from "./dom.js";
import { messageOf } from "./fetching.js";
import { words } from "./words.js";
import {
  changeWork,
  onWorkChange,
  parseWork,
  readWork,
  setDamagedWorkAside,
  setFields,
  workAsText,
} from "./work.js";

/** @import { Work } from "./work.js" */

/** More than a browser stores. */
const MOST_MB = 16;

/**
 * Adds what replaces nothing, and returns the ids of the drafts that differ from those in `work`.
 * @param {Work} work @param {Work} loaded
 */
function merge(work, loaded) {
  const clashes = [];
  for (const [id, entry] of loaded) {
    const old = work.get(id);
    if (old?.draft && entry.draft && old.draft !== entry.draft) clashes.push(id);
    work.set(id, { ...(old?.draft ? old : entry), solved: entry.solved || Boolean(old?.solved) });
  }
  return clashes;
}

/**
 * @param {HTMLElement} parent
 * @param {(work: Work) => void} [addEditorText] The storage may be full, or have been cleared.
 */
export function mountBackup(parent, addEditorText) {
  const tally = element("span", { className: "tally" });
  const status = element("div", { role: "status" });
  const count = () => {
    const entries = [...readWork().values()];
    const drafts = entries.filter((entry) => entry.draft).length;
    fill(tally, words.tally(entries.filter((entry) => entry.solved).length, drafts));
  };
  /** It is no dialog, which would hide from this page what other tabs store. @param {Work} loaded @param {string[]} ids */
  const offer = (loaded, ids) => {
    const replace = () => {
      try {
        changeWork((work) => {
          for (const [id, { draft, language }] of loaded) {
            if (ids.includes(id)) setFields(work, id, { draft, language });
          }
        });
        fill(status);
      } catch (error) {
        fill(status, complaint(words.notSaved(messageOf(error))));
      }
    };
    return box("row", words.otherDrafts(ids.join(", ")), button(words.replace, replace));
  };
  /** @param {File} file */
  const load = async (file) => {
    try {
      if (file.size > MOST_MB << 20) throw new Error(words.tooLarge(MOST_MB));
      const loaded = parseWork(await file.text());
      /** @type {string[]} */
      let clashes = [];
      setDamagedWorkAside();
      changeWork((work) => {
        addEditorText?.(work);
        clashes = merge(work, loaded);
      });
      fill(status, words.loaded(file.name), clashes.length > 0 && offer(loaded, clashes));
    } catch (error) {
      fill(status, complaint(words.cannotLoad(file.name, messageOf(error))));
    }
  };
  const save = () => {
    const work = readWork();
    addEditorText?.(work);
    download("gridkit-work.json", workAsText(work));
  };
  const controls = [button(words.saveWork, save), fileButton(words.loadWork, load)];
  fill(parent, box("tool backup", box("row", tally, ...controls), status));
  count();
  onWorkChange(count);
}
