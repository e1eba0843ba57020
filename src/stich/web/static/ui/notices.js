/** Short messages: toasts for everyone, announcements for screen readers alone. */

import { byId } from "../core/dom.js";

/** Empty copies of the page's regions. A dialog needs its own: it makes all else inert. */
export function noticeRegions() {
  return ["toasts", "announcements"].map((id) => {
    const copy = /** @type {Element} */ (byId(id).cloneNode());
    copy.removeAttribute("id");
    return copy;
  });
}

/** @param {string} id */
function region(id) {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  return dialog?.querySelector(`.${id}`) ?? byId(id);
}

/**
 * @param {string} id
 * @param {string} text
 * @param {number} milliseconds
 */
function say(id, text, milliseconds) {
  const line = Object.assign(document.createElement("p"), { textContent: text });
  region(id).append(line);
  setTimeout(() => line.remove(), milliseconds);
  return line;
}

/**
 * @param {string} text
 * @param {"info" | "error"} [kind]
 */
export function toast(text, kind = "info") {
  const shown = [...region("toasts").children];
  for (const old of shown) if (old.textContent === text || old !== shown.at(-1)) old.remove();
  say("toasts", text, Math.min(8000, 2500 + 50 * text.length)).className = kind;
}

/** @param {string} text */
export function announce(text) {
  say("announcements", text, 20000);
}
