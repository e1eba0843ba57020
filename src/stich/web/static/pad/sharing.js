/** The ways in which a pad leaves this device: links to it, and files of it. */

import { h, redraw } from "../core/dom.js";
import { language, t } from "../core/i18n.js";
import { url } from "../core/paths.js";
import { randomId, request } from "../net/api.js";
import { once } from "../net/once.js";
import { stepper } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { invitation } from "../ui/invite.js";

/** @typedef {import("./pad.js").Pad} Pad */

/** @param {Pad} pad */
function upToDate({ connection, outbox }) {
  return connection.snapshot !== null && !connection.trouble && outbox.waiting.length === 0;
}

/**
 * @param {Pad} pad
 * @param {string} key of the title; the text's is the same with `_text`
 * @param {() => string | null | undefined} token for the link; undefined while there is none yet
 */
function openLink(pad, key, token) {
  return openDialog(
    () => t(`pad.${key}`),
    () => {
      const secret = upToDate(pad) ? token() : undefined;
      return [
        h("p", null, t(`pad.${key}_text`)),
        secret === undefined
          ? h("p.hint", null, t("pad.needs_connection"))
          : invitation(pad.connection.code, { token: secret }),
      ];
    },
  );
}

/** @param {Pad} pad */
export function openFollowLink(pad) {
  openLink(pad, "follow", () => null);
}

/** @param {Pad} pad */
export function openSecondDevice(pad) {
  openLink(pad, "second_device", () => pad.connection.token);
}

const offerKey = randomId();

/** @param {Pad} pad */
export function openHandOver(pad) {
  const { code, token } = pad.connection;
  const offer = () => request(`pads/${code}/offers`, { body: {}, token, key: offerKey });
  const { close } = openLink(pad, "hand_on", () => once(offerKey, offer)?.token);
  pad.connection.subscribe(({ you }) => you?.host || close());
}

/** The player's language with the browser's region, on which a spreadsheet's separator depends. */
function spreadsheetLocale() {
  const { region } = new Intl.Locale(navigator.language).maximize();
  return [language(), region].filter(Boolean).join("-");
}

/** @param {Pad} pad */
export function openExport(pad) {
  const { code } = pad.connection;
  let chosen = 0;
  /** @param {number} number */
  const choose = (number) => {
    chosen = number;
    redraw();
  };
  /** @type {(label: string, href: string, name?: string) => import("../core/dom.js").Child} */
  const link = (label, href, name = "") =>
    h("a.button", { href, download: name }, icon("download"), label);
  openDialog(
    () => t("pad.export"),
    () => {
      if (!upToDate(pad)) {
        const file = `data:application/json,${encodeURIComponent(JSON.stringify(pad.sheet))}`;
        const json = link(t("pad.export_json"), file, `${pad.sheet.game}-${code}.json`);
        return [json, h("p.hint", null, t("pad.export_offline"))];
      }
      const max = pad.snapshot.game_number;
      const game = chosen || max;
      const base = url(`api/pads/${code}/export`);
      return [
        max > 1 && stepper(t("common.game"), game, { min: 1, max }, choose),
        link(t("pad.export_csv"), `${base}.csv?game=${game}&locale=${spreadsheetLocale()}`),
        link(t("pad.export_json"), `${base}.json?game=${game}`),
      ];
    },
  );
}
