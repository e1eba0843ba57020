/** What pages need to know of the games before a table exists. */

/** @type {Record<string, {min: number, max: number, lowWins: boolean, cover: string[]}>} */
export const GAMES = {
  stichtag: { min: 2, max: 7, lowWins: true, cover: ["10S", "AC", "QH"] },
  sticheln: { min: 3, max: 8, lowWins: false, cover: ["blue0", "yellow7", "red11"] },
};

export const LEVELS = ["easy", "medium", "hard", "expert"];
