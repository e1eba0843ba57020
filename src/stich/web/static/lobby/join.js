/** Taking a seat. Opening the invitation takes none: that needs a name and a tap. */

import { h, redraw } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { changeSettings } from "../core/settings.js";
import { explain, requestToken } from "../net/api.js";
import { memberships, remember } from "../net/memberships.js";
import { openSeatChoice } from "../online/requests.js";
import { form, nameField } from "../ui/controls.js";

/** @typedef {import("../online/session.js").Session} Session */

/** @type {unknown} */
let refusal = null;
let joining = false;

/**
 * @param {Session} session
 * @param {string} name
 */
async function join({ connection }, name) {
  const { code } = connection;
  if (joining) return;
  joining = true;
  refusal = null;
  redraw();
  try {
    // Another tab of this browser may have joined since this one was opened.
    const token =
      memberships()[code]?.token ?? (await requestToken(`tables/${code}/seats`, { name })).token;
    changeSettings({ name: name.trim() });
    remember(code, { token });
    connection.useToken(token);
  } catch (error) {
    refusal = error;
  }
  joining = false;
  redraw();
}

/** @param {Session} session */
export function joinPanel(session) {
  const { you, seats } = session.snapshot;
  const turnedAway = you && { removed: "online.removed", declined: "online.declined" }[you.state];
  return form(
    ".panel.stack",
    ({ name }) => join(session, name),
    h("h2", null, t("online.join_title")),
    turnedAway && h("p", { role: "alert" }, t(turnedAway)),
    nameField(),
    refusal !== null && h("p.problem", { role: "alert" }, explain(refusal)),
    h(
      "button.button.primary",
      { "aria-busy": joining },
      t(joining ? "table.sending" : "online.join"),
    ),
    seats.length > 0 &&
      h(
        "button.button.quiet.small",
        { type: "button", onclick: () => openSeatChoice(session) },
        t("online.had_a_seat"),
      ),
  );
}
