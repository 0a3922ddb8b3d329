// Elements are built from nodes and text, never from markup, so what a person types stays text.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} at ${selector}`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @template {keyof HTMLElementTagNameMap[Tag]} Name
 * @param {Tag} tag
 * @param {Pick<HTMLElementTagNameMap[Tag], Name>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 */
export function makeSvg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** @param {SVGElement[] | string} shapes or the path of an outline, as they lie on the pad */
export function picture(shapes) {
  const svg = makeSvg("svg", { viewBox: "-600 -920 1200 1220", "aria-hidden": "true" });
  svg.append(...(typeof shapes === "string" ? [makeSvg("path", { d: shapes })] : shapes));
  return svg;
}

/**
 * @param {SVGElement[] | string} shapes
 * @param {string} caption
 * @param {() => void} onclick
 */
export function tileButton(shapes, caption, onclick) {
  const properties = { className: "tile", name: caption, onclick };
  const button = make("button", properties, picture(shapes), make("span", {}, caption));
  button.type = "button";
  return button;
}

/**
 * Keeps the keyboard's place: on the button of the same name, or else on the first.
 * @param {Element} parent
 * @param {HTMLButtonElement[]} buttons
 */
export function replaceButtons(parent, buttons) {
  const focused = parent.querySelector(":focus")?.getAttribute("name");
  parent.replaceChildren(...buttons);
  if (!focused) return;
  (buttons.find((button) => button.name === focused) ?? buttons[0])?.focus({ preventScroll: true });
}

/**
 * Shows the dialog until it is closed.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<string>} the value of the button that closed it, or ""
 */
export function ask(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
  });
}

/** The first few, for a message. @param {Iterable<string>} items @param {string} between */
export function someOf(items, between = " ") {
  const all = [...items];
  return all.slice(0, 20).join(between) + (all.length > 20 ? " …" : "");
}

/**
 * @param {BlobPart} bytes
 * @param {string} name
 */
export function offerFile(bytes, name) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
