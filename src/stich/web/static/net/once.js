/** Things that a view needs from the server, fetched when it first asks for them. */

import { redraw } from "../core/dom.js";
import { pause, request } from "./api.js";

const RETRY = 3000;

/** @type {Map<string, any>} */
const fetched = new Map();

/**
 * What `get` resolves with, or undefined until then. A failure is tried again at a later drawing.
 * @template T
 * @param {string} key
 * @param {() => Promise<T>} get
 * @returns {T | undefined}
 */
export function once(key, get) {
  if (!fetched.has(key)) {
    fetched.set(key, undefined);
    get()
      .then((value) => fetched.set(key, value))
      .catch(() => pause(RETRY).then(() => fetched.delete(key)))
      .then(redraw);
  }
  return fetched.get(key);
}

/** @returns {{addresses: string[], limits: Record<string, number>} | undefined} */
export function serverInfo() {
  return once("info", () => request("info"));
}
