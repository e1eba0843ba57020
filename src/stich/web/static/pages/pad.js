/** Opening a score pad: a blank one, or one from an exported file. */

import { h, redraw } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { settings } from "../core/settings.js";
import { explain } from "../net/api.js";
import { createTable, enterTable } from "../net/tables.js";
import { learnNameLimit } from "../pad/names.js";
import { lastSetup, SetupForm } from "../pad/setup.js";
import { toast } from "../ui/notices.js";
import { shell, startPage } from "../ui/shell.js";

const form = new SetupForm({ ...lastSetup(), game: settings.game });
let busy = false;

/**
 * @param {string} path below `api/`
 * @param {Record<string, unknown>} body
 */
async function open(path, body) {
  if (busy) return;
  busy = true;
  redraw();
  await createTable(body, path).then(
    (ticket) => ticket && enterTable(ticket),
    (error) => toast(explain(error), "error"),
  );
  busy = false;
  redraw();
}

/** @param {Event} event */
async function importFile(event) {
  const field = /** @type {HTMLInputElement} */ (event.target);
  const [file] = field.files ?? [];
  if (file) await open("imports/pad", { file });
  field.value = "";
}

learnNameLimit();
startPage(["pad", "online"], () =>
  shell(
    { title: t("pad.title") },
    h("h1", null, t("pad.title")),
    h(
      ".panel",
      { "aria-busy": busy },
      form.draw((setup) => open("pads", setup)),
    ),
    h(
      "label.pad-import",
      null,
      h("input.cover", { type: "file", accept: ".json,application/json", onchange: importFile }),
      h("span.button.quiet", null, t("pad.import")),
    ),
  ),
);
