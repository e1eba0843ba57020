import { h } from "../core/dom.js";

/**
 * A strip that says how things stand, with the buttons that answer it.
 * @param {string} key tells it from other banners
 * @param {string} text
 * @param {...([string, () => unknown] | false)} buttons labels with their actions
 */
export function banner(key, text, ...buttons) {
  return h(
    ".banner",
    { key },
    h("p", null, text),
    buttons.map(
      (button) =>
        button && h("button.button.small", { key: button[0], onclick: button[1] }, button[0]),
    ),
  );
}
