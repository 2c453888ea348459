// Building elements. A string always becomes text, and never markup.

/** @typedef {Node | string | null | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Partial<HTMLElementTagNameMap[Name]>} [properties]
 * @param {...Child} children
 */
export function element(name, properties, ...children) {
  const made = document.createElement(name);
  Object.assign(made, properties);
  fill(made, ...children);
  return made;
}

/** @param {Element} parent @param {...Child} children */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.filter((child) => child !== null && child !== false));
}

/** @param {string} className @param {...Child} children */
export const box = (className, ...children) => element("div", { className }, ...children);

/** @param {string} label @param {() => void} onclick @param {string} [className] */
export const button = (label, onclick, className = "") =>
  element("button", { type: "button", className, onclick }, label);

/** @param {string} text */
export const complaint = (text) => element("p", { className: "complaint", role: "alert" }, text);

/** @param {string} label @param {Record<string, string>} options The label of each value. */
export function choice(label, options) {
  const items = Object.entries(options).map(([value, text]) => new Option(text, value));
  return element("select", { ariaLabel: label, title: label }, ...items);
}

/** A button that asks for a file. @param {string} label @param {(file: File) => void} onFile */
export function fileButton(label, onFile) {
  const picker = element("input", { type: "file", hidden: true });
  picker.onchange = () => {
    if (picker.files?.[0]) onFile(picker.files[0]);
    picker.value = "";
  };
  return element(
    "span",
    {},
    button(label, () => picker.click()),
    picker,
  );
}

/** @param {HTMLElement} area @param {(file: File) => void} onFile */
export function takeDrops(area, onFile) {
  area.ondragover = (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  };
  area.ondrop = (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    onFile(file);
  };
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** mdBook turns the page on an arrow key. @param {HTMLElement} area */
export function keepKeys(area) {
  area.addEventListener("keydown", (event) => event.stopPropagation());
}
