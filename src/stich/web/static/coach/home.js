/** The coach's rows on the home page. It needs the texts `coach`. */

import { t } from "../core/i18n.js";
import { settings } from "../core/settings.js";
import { menuItem } from "../ui/controls.js";
import { openRecordDialog } from "./open-record.js";
import { beginLesson } from "./practice.js";

export function lessonItem() {
  const { game, name } = settings;
  const label = t("coach.learn", { game: t(`common.${game}`) });
  return menuItem("bulb", label, () => beginLesson(game, name || t("home.guest")));
}

export function recordItem() {
  return menuItem("eye", t("coach.open_record"), openRecordDialog);
}
