/** One score pad in this browser: the server's sheet, with the keeper's unsent entries on top. */

import { redraw } from "../core/dom.js";
import { load, save } from "../core/storage.js";
import { randomId } from "../net/api.js";
import { Kept, keepPad } from "./kept.js";
import { Outbox, samePlace } from "./outbox.js";
import { tally, valueAt, withValue } from "./scoring/sheet.js";

/** @typedef {import("./scoring/sheet.js").Sheet} Sheet */
/** @typedef {{round: number, seat: number}} Cell */
/** @typedef {[path: string, value: unknown]} Change */
/** @typedef {{sheetId: string, seen: number, before: Change[]}} Step what one undo takes back */
/** @typedef {{seen: number} & Record<string, any>} Draft an entry that isn't complete yet */

const MOST_STEPS = 500;

function deviceId() {
  const id = load("device", "") || randomId();
  save("device", id);
  return id;
}

export class Pad {
  /** @type {Cell | null} The cell that was tapped, to be corrected or filled out of turn. */
  picked = null;
  #device = deviceId();
  #snapshot;
  #steps;
  #drafts;

  /** @param {import("../net/connection.js").Connection} connection */
  constructor(connection) {
    this.connection = connection;
    this.outbox = new Outbox(connection);
    this.#snapshot = new Kept(connection, "snapshot", /** @type {any} */ (null));
    this.#steps = new Kept(connection, "steps", /** @type {Step[]} */ ([]));
    this.#drafts = new Kept(connection, "drafts", /** @type {Record<string, Draft>} */ ({}));
    keepPad(connection.code);
    connection.subscribe((snapshot) => {
      if (snapshot.sheet_id !== this.snapshot?.sheet_id) this.picked = null;
      this.#snapshot.value = snapshot;
      this.outbox.send();
    });
    this.outbox.send();
  }

  /** The latest that is known, which may be from an earlier visit. Null until there is one. */
  get snapshot() {
    return this.#snapshot.value;
  }

  /** @returns {boolean} */
  get keeping() {
    return this.snapshot.you?.host ?? false;
  }

  /** @returns {{id: string, sheet: Sheet}} */
  #latest() {
    let { sheet_id: id, sheet } = this.snapshot;
    for (const command of this.outbox.waiting) {
      if (command.type === "next_sheet" && command.sheet_id !== id) {
        const { game, names, options, first } = command;
        id = command.sheet_id;
        sheet = { ...sheet, game, names, options, first, rounds: [], ended_early: false };
      } else if (command.type === "write" && command.sheet_id === id) {
        sheet = withValue(sheet, command.path, command.value);
      }
    }
    return { id, sheet };
  }

  get sheet() {
    return this.#latest().sheet;
  }

  get sheetId() {
    return this.#latest().id;
  }

  /** All that one drawing needs, worked out once. */
  view() {
    const { sheet } = this;
    return { pad: this, sheet, ...tally(sheet) };
  }

  /**
   * Write some values as one step to undo.
   * @param {Change[]} changes
   * @param {number} [seen] the version on which they are based
   */
  write(changes, seen = this.snapshot.version) {
    const { id, sheet } = this.#latest();
    const news = changes.filter(
      ([path, value]) => JSON.stringify(valueAt(sheet, path)) !== JSON.stringify(value),
    );
    /** @type {Change[]} */
    const before = news.map(([path]) => [path, valueAt(sheet, path)]);
    if (news.length > 0)
      this.#steps.value = [...this.#steps.value, { sheetId: id, seen, before }].slice(-MOST_STEPS);
    this.#post(id, news, seen);
  }

  /**
   * @param {string} sheetId
   * @param {Change[]} changes
   * @param {number} seen
   */
  #post(sheetId, changes, seen) {
    for (const [path, value] of changes) {
      const where = { sheet_id: sheetId, path };
      // An unsent entry hides whatever another device has written there since.
      const hiding = this.outbox.waiting.find((command) => samePlace(command, where));
      const basis = { seen: Math.min(seen, hiding?.seen ?? seen), device: this.#device };
      this.outbox.add({ type: "write", ...where, value, ...basis });
    }
    this.pick(null);
  }

  /** The step that `undo` would take back. */
  get lastStep() {
    const step = this.#steps.value.at(-1);
    return step?.sheetId === this.sheetId ? step : null;
  }

  undo() {
    const step = this.lastStep;
    if (!step) return;
    this.#steps.value = this.#steps.value.slice(0, -1);
    this.#post(step.sheetId, step.before, step.seen);
  }

  /**
   * Answer a refusal: insist on the entry, or let it go.
   * @param {import("./outbox.js").Command} command
   * @param {boolean} insist
   */
  resolve(command, insist) {
    this.outbox.dismiss(command);
    this.#steps.value = this.#steps.value.filter(({ before }) =>
      before.every(([path]) => path !== command.path),
    );
    if (!insist) redraw();
    else if (command.sheet_id === this.sheetId) this.write([[command.path, command.value]]);
    else this.#post(command.sheet_id, [[command.path, command.value]], this.snapshot.version);
  }

  /** @param {import("./scoring/sheet.js").Setup} setup of the next game */
  turnPage(setup) {
    this.#steps.value = [];
    this.#drafts.value = {};
    this.outbox.add({ type: "next_sheet", sheet_id: randomId(), ...setup });
    this.pick(null);
  }

  /** @param {Cell | null} cell */
  pick(cell) {
    this.picked = cell;
    redraw();
  }

  /** @param {Cell} cell */
  #draftKey({ round, seat }) {
    return `${this.sheetId}/${round}/${seat}`;
  }

  /**
   * @param {Cell} cell
   * @returns {Draft | undefined}
   */
  draft(cell) {
    return this.#drafts.value[this.#draftKey(cell)];
  }

  /**
   * @param {Cell} cell
   * @param {Record<string, unknown> | null} fields null drops the draft
   */
  setDraft(cell, fields) {
    const key = this.#draftKey(cell);
    const { [key]: old, ...others } = this.#drafts.value;
    const seen = old?.seen ?? this.snapshot.version;
    this.#drafts.value = fields ? { ...others, [key]: { ...fields, seen } } : others;
    redraw();
  }
}

/** @typedef {ReturnType<Pad["view"]>} View */
