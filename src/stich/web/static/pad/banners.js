/** What the pad has to tell or ask besides the scores. */

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { explain } from "../net/api.js";
import { banner } from "../online/banner.js";
import { toast } from "../ui/notices.js";
import { valueAt } from "./scoring/sheet.js";
import { pathInWords, valueInWords } from "./words.js";

/** @typedef {import("./pad.js").View} View */

/**
 * The first entry that the server turned down. Nothing is dropped until the keeper says so.
 * @param {View} view
 */
function refusal({ pad, sheet }) {
  const [first] = pad.outbox.refused;
  if (!first) return null;
  const { command, code, reason } = first;
  /** @param {boolean} insist */
  const answer = (insist) => () => pad.resolve(command, insist);
  const what = command.path ? pathInWords(sheet, command.path) : t("pad.next_game");
  const mine = command.path ? valueInWords(sheet, command.path, command.value) : "–";
  if (code !== "entry_changed" || !pad.keeping) {
    const text = t("pad.not_saved", { what, mine, reason });
    return banner("refused", text, [t("common.close"), answer(false)]);
  }
  const current = command.sheet_id === pad.sheetId;
  const theirs = current && valueInWords(sheet, command.path, valueAt(sheet, command.path));
  return banner(
    "clash",
    t(current ? "pad.clash" : "pad.clash_earlier", { what, mine, theirs }),
    [t("pad.keep_theirs"), answer(false)],
    [t("pad.use_mine"), answer(true)],
  );
}

/** @param {View} view */
function offer({ pad }) {
  const take = () =>
    pad.connection.send({ type: "take_pad" }).catch((error) => toast(explain(error), "error"));
  if (pad.snapshot.you?.state !== "offered") return null;
  return banner("offer", t("pad.offered"), [t("pad.take_over"), take]);
}

/** @param {View} view */
export function banners(view) {
  return h(".pad-banners", { role: "status" }, refusal(view), offer(view));
}

/**
 * The keeper writes on without a connection, so this takes the place of the table's alarm.
 * @param {import("./pad.js").Pad} pad
 */
export function offlineNote({ connection, outbox, keeping }) {
  const count = outbox.waiting.length;
  const text = count > 0 ? t("pad.unsent", { count }) : t("pad.offline");
  return h(".pad-offline", { role: "status" }, keeping && connection.trouble && h("p", null, text));
}
