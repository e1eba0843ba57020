/** Opening a downloaded game. The file goes up as it is: the server knows how editors save. */

import { h, redraw } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { remember } from "../net/memberships.js";
import { createTable } from "../net/tables.js";
import { openDialog } from "../ui/dialog.js";
import { gameUrl } from "./games.js";
import { explainFault } from "./words.js";

export function openRecordDialog() {
  let busy = false;
  /** @type {unknown} */
  let fault;

  /** @param {{target: HTMLInputElement}} event */
  const onchange = async ({ target }) => {
    const file = target.files?.[0];
    if (!file || busy) return;
    [busy, fault] = [true, undefined];
    redraw();
    try {
      const ticket = await createTable({ file }, "imports/record");
      if (ticket) {
        remember(ticket.table, { token: ticket.token });
        location.assign(gameUrl("review", ticket.table, 1));
      }
    } catch (error) {
      fault = error;
    }
    target.value = ""; // So that the same file, once mended, can be chosen again.
    busy = false;
    redraw();
  };

  openDialog(
    () => t("coach.open_record"),
    () => [
      h("p", null, t("coach.open_record_text")),
      h(
        "label",
        { style: { position: "relative", display: "grid" } },
        h("input.cover", { type: "file", onchange }),
        h("span.button.primary", null, t(busy ? "coach.opening" : "coach.choose_file")),
      ),
      h("p.problem", { role: "alert" }, !!fault && explainFault(fault)),
    ],
  );
}
