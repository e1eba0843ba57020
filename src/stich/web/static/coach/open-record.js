/** Opening a downloaded game. The file goes up as it is: the server knows how editors save. */

import { h, redraw } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { url } from "../core/paths.js";
import { Refusal, request } from "../net/api.js";
import { remember } from "../net/memberships.js";
import { form, textField } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { gameUrl } from "./games.js";
import { explainFault } from "./words.js";

/**
 * @param {File} file
 * @param {string} password
 * @returns {Promise<{table: string, token: string}>}
 */
async function upload(file, password) {
  // A server that refuses a large body may hang up before the browser has read why.
  const max = (await request("info")).limits.upload_bytes;
  if (file.size > max) throw new Refusal(413, { code: "too_large", details: { max } });
  const response = await fetch(url("api/imports/record"), {
    method: "POST",
    body: file,
    headers: { "X-Stich-Password": encodeURIComponent(password) },
  });
  const answer = await response.json();
  if (response.ok) return answer;
  throw new Refusal(response.status, answer.error);
}

export function openRecordDialog() {
  /** @type {{file?: File, fault?: unknown, busy: boolean, locked: boolean}} */
  const state = { busy: false, locked: false };

  const send = async (password = "") => {
    if (!state.file || state.busy) return;
    Object.assign(state, { busy: true, fault: undefined });
    redraw();
    try {
      const { table, token } = await upload(state.file, password);
      remember(table, { token });
      location.assign(gameUrl("review", table, 1));
    } catch (fault) {
      state.fault = fault;
      state.locked ||= fault instanceof Refusal && fault.code.includes("password");
    }
    state.busy = false;
    redraw();
  };

  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    state.file = target.files?.[0] ?? state.file;
    target.value = ""; // So that the same file, once mended, can be chosen again.
    send(target.form?.password?.value);
  };

  openDialog(
    () => t("coach.open_record"),
    () =>
      form(
        ".stack",
        (fields) => send(fields.password),
        h("p", null, t("coach.open_record_text")),
        h(
          "label",
          { style: { position: "relative", display: "grid" } },
          h("input.cover", { type: "file", onchange }),
          h("span.button.primary", null, t(state.busy ? "coach.opening" : "coach.choose_file")),
        ),
        h("p.problem", { role: "alert" }, !!state.fault && explainFault(state.fault)),
        state.locked && [
          textField(t("common.password"), { type: "password", name: "password", required: true }),
          h("button.button", null, t("common.continue")),
        ],
      ),
  );
}
