/** Asking the table for a seat, one's own or a bot's, and answering those who ask. */

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { changeSettings } from "../core/settings.js";
import { explain, requestToken } from "../net/api.js";
import { remember } from "../net/memberships.js";
import { avatar } from "../ui/avatar.js";
import { nameField } from "../ui/controls.js";
import { confirmed, openDialog, prompted } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";
import { banner } from "./banner.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./types.js").SeatRequest} SeatRequest */

/**
 * @param {Session} session
 * @param {number} place
 */
async function askFor({ connection, snapshot }, place) {
  const { name, member } = snapshot.seats[place];
  const fields =
    member === null
      ? await prompted(t("online.take_over_title", { name }), t("online.ask"), () => [
          h("p", null, t("online.take_over_text")),
          nameField(),
        ])
      : (await confirmed(
          t("online.reclaim_title", { name }),
          t("online.reclaim_text"),
          t("online.ask"),
        )) && {};
  if (!fields) return;
  try {
    const { token } = await requestToken(`tables/${connection.code}/requests`, {
      seat: place,
      ...fields,
    });
    changeSettings(fields);
    remember(connection.code, { token });
    connection.useToken(token);
  } catch (error) {
    toast(explain(error), "error");
  }
}

/** @param {Session} session */
export function openSeatChoice(session) {
  openDialog(
    () => t("online.ask_for_seat"),
    (close) => {
      const rows = session.snapshot.seats.map((seat, place) => {
        const onclick = () => {
          close();
          askFor(session, place);
        };
        const action = t(seat.member === null ? "online.take_over" : "online.reclaim");
        return h(
          "li",
          { key: seat.id },
          avatar(seat, place),
          h("span.seat-text.name", null, seat.name),
          h("button.button.small", { onclick, "aria-label": `${action}: ${seat.name}` }, action),
        );
      });
      return h("ul.seat-list", null, rows);
    },
  );
}

/** @param {Session} session whether this browser could ask for a seat, or join */
export function isOnlooker({ snapshot, isScreen }) {
  const bound = ["seated", "asking", "displaced"].includes(snapshot.you?.state ?? "");
  return !bound && !isScreen && !snapshot.practice;
}

/** @param {Session} session */
export function watcherBanner(session) {
  if (!isOnlooker(session)) return null;
  const declined = session.snapshot.you?.state === "declined";
  const text = t(declined ? "online.declined" : "online.watching");
  return banner("watching", text, [t("online.ask_for_seat"), () => openSeatChoice(session)]);
}

/**
 * @param {Session} session
 * @param {SeatRequest} request
 */
function secondsLeft({ connection }, request) {
  return Math.max(0, Math.ceil(request.not_before - connection.now()));
}

/**
 * @param {Session} session
 * @param {SeatRequest} request
 */
function agreed(session, request) {
  const others = session.snapshot.seats.filter((_, place) => place !== request.seat);
  const settled = others.every(
    (seat) => seat.member === null || session.isAway(seat) || request.allowed.includes(seat.member),
  );
  return (
    settled && others.some(({ member }) => member !== null && request.allowed.includes(member))
  );
}

/**
 * @param {Session} session
 * @param {SeatRequest} request
 */
function requestBanner(session, request) {
  const { you, seats, seat: own } = session.snapshot;
  const key = `request ${request.id}`;
  const seconds = secondsLeft(session, request);
  const countdown = seconds > 0 ? ` ${t("online.countdown", { seconds })}` : "";
  const names = { name: request.name, seat: seats[request.seat].name };
  if (request.granted) return banner(key, t("online.granted", names));
  if (request.member === you?.member) {
    const text = t(agreed(session, request) ? "online.agreed" : "online.asking") + countdown;
    return banner(key, text, [t("common.cancel"), () => session.command({ type: "leave" })]);
  }
  /** @param {boolean} allow */
  const answer = (allow) => () =>
    session.command({ type: "answer_request", request: request.id, allow });
  const mine = own === request.seat;
  const text = t(
    mine ? "online.asks_yours" : request.lost ? "online.asks_lost" : "online.asks_bot",
    names,
  );
  const undecided = !!you && own !== null && !mine && !request.allowed.includes(you.member);
  return banner(
    key,
    text + countdown,
    undecided && [t("online.allow"), answer(true)],
    own !== null && [t("online.refuse"), answer(false)],
  );
}

/** @param {Session} session */
export function requestBanners(session) {
  return session.snapshot.requests.map((request) => requestBanner(session, request));
}

let taking = false;

/**
 * The server has the last word; if it says "not yet", the next call tries again.
 * @param {Session} session
 */
export async function takeSeatWhenAgreed(session) {
  const { requests, you } = session.snapshot;
  const request = requests.find(({ member, granted }) => member === you?.member && !granted);
  if (taking || !request || secondsLeft(session, request) > 0 || !agreed(session, request)) return;
  taking = true;
  await session.connection.send({ type: "take_seat" }).catch(() => {});
  taking = false;
}
