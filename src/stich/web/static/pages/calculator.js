/** The bid calculator: tricks and earlier bids in, forbidden number out. */

import { h, redraw } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { load, save } from "../core/storage.js";
import { bidRow, forbiddenBid, forbiddenReason, HAND_SIZES } from "../games/bids.js";
import { GAMES } from "../games/catalogue.js";
import { segmented } from "../ui/controls.js";
import { iconButton } from "../ui/icons.js";
import { shell, startPage } from "../ui/shell.js";

let entered = load("calculator", { tricks: 5, bids: /** @type {number[]} */ ([]) });

/**
 * @param {number} tricks
 * @param {number[]} bids
 */
function enter(tricks, bids) {
  entered = { tricks, bids };
  save("calculator", entered);
  redraw();
}

function verdict() {
  const sum = entered.bids.reduce((a, b) => a + b, 0);
  const bid = forbiddenBid(entered.tricks, sum);
  const headline = bid === null ? t("rules.free") : t("rules.forbidden", { bid });
  return h(
    ".verdict.felt",
    null,
    h(
      "p",
      { role: "status" },
      h("strong", null, headline),
      h("br"),
      forbiddenReason(entered.tricks, sum, bid),
    ),
    bidRow(entered.tricks, bid),
  );
}

function earlierBids() {
  const { tricks, bids } = entered;
  const full = bids.length >= GAMES.stichtag.max - 1;
  const keys = Array.from({ length: tricks + 1 }, (_, bid) =>
    h("button.button", { disabled: full, onclick: () => enter(tricks, [...bids, bid]) }, bid),
  );
  return h(
    "fieldset.field",
    null,
    h("legend", null, t("rules.earlier_bids")),
    h(".keys", null, keys),
    h(
      ".earlier-bids",
      null,
      h("output", null, bids.join(" + ") || "–"),
      h(
        "span",
        null,
        iconButton("back", t("rules.undo"), { onclick: () => enter(tricks, bids.slice(0, -1)) }),
        iconButton("trash", t("rules.clear"), { onclick: () => enter(tricks, []) }),
      ),
    ),
  );
}

startPage(["rules"], () =>
  shell(
    { title: t("common.calculator") },
    h("h1", null, t("common.calculator")),
    h("p.hint", null, t("rules.calculator_intro")),
    h(
      ".panel.stack",
      null,
      segmented(
        t("rules.tricks_this_round"),
        [...new Set(HAND_SIZES)].map((size) => [size, String(size)]),
        entered.tricks,
        (tricks) => enter(tricks, []),
      ),
      earlierBids(),
    ),
    verdict(),
  ),
);
