/** The score sheet with what was entered in each cell, and the standings beside it. */

import { h } from "../core/dom.js";
import { number, t } from "../core/i18n.js";
import { GAMES } from "../games/catalogue.js";
import { totalsChart } from "../ui/chart.js";
import { scoreSheet, standings } from "../ui/score-sheet.js";
import { cursorOf, faceOf } from "./faces.js";
import { entriesOf } from "./scoring/sheet.js";
import { isWarning, remarkList } from "./words.js";

/** @typedef {import("./pad.js").View} View */

/**
 * The rounds that count, as the online game's sheet and chart take them.
 * @param {View} view
 * @returns {import("../ui/score-sheet.js").Scores}
 */
export function counted({ sheet, scores }) {
  return {
    players: sheet.names.map((name) => ({ name })),
    scores: scores.filter((round) => round !== null),
    lowWins: GAMES[sheet.game].lowWins,
  };
}

/** @param {View} view */
export function ledger(view) {
  const { pad, sheet, scores, remarks, due } = view;
  const { keeping } = pad;
  const face = faceOf(sheet);
  const cursor = cursorOf(view);
  const reached = Math.max(sheet.rounds.length, due === null ? 0 : due + 1);
  const rows = scores.slice(0, due === null ? reached : undefined);

  /** @type {(round: number, seat: number) => import("../core/dom.js").Child} */
  const cell = (round, seat) => {
    if (round >= reached) return h("span.pad-cell");
    const entry = entriesOf(sheet, round)[seat];
    const score = scores[round]?.[seat];
    const said = [
      t("pad.cell", { number: round + 1, name: sheet.names[seat] }),
      entry ? face.words(entry) : t("pad.blank"),
      ...(score === undefined ? [] : [number(score)]),
    ];
    const props = {
      "aria-current": cursor?.round === round && cursor.seat === seat,
      class: { amiss: remarks[round].some(isWarning), due: round === due },
    };
    const content = [
      h("span.unseen", null, said.join(": ")),
      h("span.written", { "aria-hidden": true }, entry && face.cell(entry, score)),
    ];
    if (!keeping) return h("span.pad-cell", props, content);
    const again = pad.picked?.round === round && pad.picked.seat === seat;
    const onclick = () => pad.pick(again ? null : { round, seat });
    return h("button.pad-cell", { ...props, onclick }, content);
  };

  const all = rows.map((round) => round ?? sheet.names.map(() => 0));
  const props = {
    class: { unscored: !scores.some(Boolean), crowded: sheet.names.length > 4 },
    style: { "--legend": JSON.stringify(face.legend()) },
  };
  return h(".pad-ledger", props, scoreSheet({ ...counted(view), scores: all }, cell));
}

/** @param {View} view */
export function standingsAndChart(view) {
  const sheet = counted(view);
  return [standings(sheet), totalsChart(sheet), remarkList(view, [...view.remarks.keys()])];
}
