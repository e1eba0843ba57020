import { h, redraw } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { url } from "../core/paths.js";
import { GAMES } from "../games/catalogue.js";
import { illustratedRules } from "../rules/illustrated.js";
import { segmented } from "../ui/controls.js";
import { shell, startPage } from "../ui/shell.js";

const games = Object.keys(GAMES);
let game = games.find((name) => location.pathname.endsWith(name)) ?? games[0];

/** @param {string} chosen */
function choose(chosen) {
  game = chosen;
  history.replaceState(null, "", url(`rules/${game}`));
  redraw();
}

startPage(["rules"], () => {
  const title = t("common.rules_of", { game: t(`common.${game}`) });
  return shell(
    { title },
    h("h1", null, title),
    segmented(
      t("common.game"),
      games.map((name) => [name, t(`common.${name}`)]),
      game,
      choose,
    ),
    illustratedRules(game),
  );
});
