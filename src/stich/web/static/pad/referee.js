/** "Who takes this trick?" for Sticheln: tap the cards in the order they were played. */

import { h, redraw } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { cardName, cardRow, parseCard } from "../ui/cards.js";
import { openDialog } from "../ui/dialog.js";
import { colourKeys, rankKeys } from "./keys.js";
import { deckOf, judgeTrick } from "./scoring/sticheln.js";

/** @param {import("./scoring/sheet.js").Sheet} sheet */
export function openReferee(sheet) {
  const { colours, numbers } = deckOf(sheet);
  /** @type {string[]} */
  let cards = [];
  let colour = colours[0];
  /** @type {(played: string[], chosen?: string) => void} */
  const show = (played, chosen = colour) => {
    [cards, colour] = [played, chosen];
    redraw();
  };

  function verdict() {
    if (cards.length < 2) return { winner: null, text: t("pad.referee_advice") };
    const { place, reason } = judgeTrick(cards, sheet.options.all_zero);
    const led = t(`common.${parseCard(cards[0]).suit}`);
    const why = t(`table.why_${reason}`, { card: cardName(cards[place ?? 0]), led });
    return { winner: place, text: why };
  }

  openDialog(
    () => t("pad.referee"),
    () => {
      const { winner, text } = verdict();
      /** @type {(label: string, left: string[]) => import("../core/dom.js").Child} */
      const takeBack = (label, left) =>
        h("button.button.small", { disabled: !cards.length, onclick: () => show(left) }, label);
      return [
        h(
          ".referee.felt.sticheln",
          null,
          cardRow(cards, { winner }),
          h("p", { role: "status" }, text),
          rankKeys(t("pad.number"), colour, numbers, (rank) => ({
            disabled: cards.length === sheet.names.length || cards.includes(colour + rank),
            onclick: () => show([...cards, colour + rank]),
          })),
          colourKeys(colours, colour, (chosen) => show(cards, chosen)),
        ),
        h(
          ".actions",
          null,
          takeBack(t("pad.take_back"), cards.slice(0, -1)),
          takeBack(t("pad.new_trick"), []),
        ),
      ];
    },
  );
}
