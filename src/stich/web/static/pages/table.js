/** A table's address: connect, find out which kind of table it is, and hand over to that. */

import { byId, h, mount, redraw } from "../core/dom.js";
import { awaitTexts, t } from "../core/i18n.js";
import { url } from "../core/paths.js";
import { explain } from "../net/api.js";
import { Connection } from "../net/connection.js";
import { forget, memberships, remember } from "../net/memberships.js";
import { readCode } from "../net/tables.js";
import { openGame } from "../online/screen.js";
import { confirmed } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";
import { shell } from "../ui/shell.js";
import { troubleNotice } from "../ui/trouble.js";

/** @typedef {() => import("../core/dom.js").Child} Screen */

/** @type {Record<string, (connection: Connection) => Screen | Promise<Screen>>} */
const KINDS = {
  game: (connection) => openGame(connection, isScreen),
  pad: async (connection) => (await import("../pad/screen.js")).openPad(connection),
};

/** The last part of the address, however it was mangled: `URLSearchParams` decodes without fail. */
const [[typed] = [""]] = new URLSearchParams(location.pathname.split("/").at(-1));
const code = readCode(typed) || "-";
const isScreen = new URLSearchParams(location.search).has("screen");
const slot = isScreen ? "screenToken" : "token";
const stored = () => memberships()[code]?.[slot] ?? null;
const linked = () => /^#token=([\w-]+)/.exec(location.hash)?.[1];

/** A private link's token leaves the address bar, where it might be passed on by mistake. */
function hideToken() {
  history.replaceState(null, "", location.pathname + location.search);
}

async function chooseToken() {
  const [own, offered] = [stored(), linked()];
  if (!own || !offered || own === offered) return offered ?? own;
  if (await confirmed(t("online.switch_title"), t("online.switch_text"), t("online.switch")))
    return offered;
  hideToken();
  return own;
}

/** @param {Connection} connection */
function keepMembership(connection) {
  connection.subscribe(({ you, kind, game, status, seats }) => {
    if (!you) return;
    const names = seats?.map((/** @type {{name: string}} */ seat) => seat.name);
    const gone = ["left", "removed", "declined"].includes(you.state);
    if (gone && stored() !== connection.token) return;
    const token = gone ? null : connection.token;
    const kept = remember(code, { [slot]: token, kind, game, status, ...(names && { names }) });
    if (kept && location.hash) hideToken();
    // Without storage, only the address can carry the seat across a reload.
    if (!kept && token && token !== linked()) history.replaceState(null, "", `#token=${token}`);
  });
}

/** @param {Connection} connection */
function dropBadToken(connection) {
  if (connection.token === stored()) remember(code, { [slot]: null });
  hideToken();
  toast(t("errors.bad_token"), "error");
  connection.useToken(stored());
}

/** @param {import("../net/api.js").Refusal} reason */
function goneScreen(reason) {
  if (memberships()[code]) forget(code);
  return shell(
    { title: t("online.gone") },
    h(
      ".panel.stack",
      null,
      h("h1", null, t("online.gone")),
      h("p", null, explain(reason)),
      h("a.button.primary", { href: url("") }, t("online.go_home")),
    ),
  );
}

async function start() {
  const texts = awaitTexts("common", "errors", "table", "online");
  if (linked() && stored()) await texts;
  const connection = new Connection(code, await chooseToken());
  await texts;
  keepMembership(connection);

  /** @type {Screen} */
  let screen = () =>
    h("main", null, h("img.splash", { src: url("static/images/icon.svg"), alt: "Stich" }));
  mount(byId("app"), () => {
    if (connection.ended?.code === "bad_token") dropBadToken(connection);
    return connection.ended ? goneScreen(connection.ended) : [troubleNotice(connection), screen()];
  });

  /** @type {string} */
  const kind =
    memberships()[code]?.kind ??
    (await new Promise((resolve) => connection.subscribe((snapshot) => resolve(snapshot.kind))));
  screen = await KINDS[kind](connection);
  redraw();
}

addEventListener("hashchange", () => linked() && location.reload());
start();
