/** Modal sheets on the browser's own `<dialog>`, which traps and restores the focus. */

import { h, mount } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { form } from "./controls.js";
import { iconButton } from "./icons.js";
import { noticeRegions } from "./notices.js";

/** @typedef {import("../core/dom.js").Child} Child */

let opened = 0;

/**
 * Show a sheet that is kept up to date by `redraw`.
 * @param {() => string} title
 * @param {(close: () => void) => Child} content
 * @returns {{close: () => void, closed: Promise<void>}}
 */
export function openDialog(title, content) {
  const dialog = document.createElement("dialog");
  const id = `dialog-title-${++opened}`;
  const close = () => dialog.close();
  dialog.setAttribute("aria-labelledby", id);
  const sheet = Object.assign(document.createElement("div"), { className: "sheet" });
  dialog.append(sheet, ...noticeRegions());
  document.body.append(dialog);
  const unmount = mount(sheet, () => [
    h(
      ".dialog-head",
      null,
      h("h2", { id }, title()),
      iconButton("close", t("common.close"), { onclick: close }),
    ),
    h(".dialog-body", { tabindex: 0, role: "group", "aria-labelledby": id }, content(close)),
  ]);
  dialog.addEventListener("click", (event) => {
    // The second tap of the double tap that opened the sheet must not close it again.
    if (event.target === dialog && event.detail < 2) close();
  });
  dialog.showModal();
  /** @type {Promise<void>} */
  const closed = new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      unmount();
      dialog.remove();
      resolve();
    });
  });
  return { close, closed };
}

/**
 * Ask before a step that can't be undone.
 * @param {string} question
 * @param {string} consequence
 * @param {string} action the label of the button that goes ahead
 */
export async function confirmed(question, consequence, action) {
  let answer = false;
  await openDialog(
    () => question,
    (close) => {
      const agree = () => {
        answer = true;
        close();
      };
      return [
        h("p", null, consequence),
        h(
          ".actions",
          null,
          h("button.button", { onclick: close }, t("common.cancel")),
          h("button.button.danger", { onclick: agree }, action),
        ),
      ];
    },
  ).closed;
  return answer;
}

/**
 * Ask for a form's fields. Resolves with null if the sheet is closed instead.
 * @param {string} title
 * @param {string} action the label of the button that submits
 * @param {() => Child} fields
 */
export async function prompted(title, action, fields) {
  let answer = /** @type {Record<string, string> | null} */ (null);
  await openDialog(
    () => title,
    (close) => {
      /** @param {Record<string, string>} values */
      const submit = (values) => {
        answer = values;
        close();
      };
      return form(".stack", submit, fields(), h("button.button.primary", null, action));
    },
  ).closed;
  return answer;
}
