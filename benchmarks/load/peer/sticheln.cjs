// Four-player Sticheln as boardgame.io's tutorial would have it, with the same public facts as
// Stich's view. It leaves out what Stich adds for its page: reasons, outlooks and places.
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");

/**
 * @typedef {{ leader: number, cards: string[], winner: number | null }} Trick
 * @typedef {{ hands: string[][], painCards: (string | null)[], turned: boolean, trick: Trick,
 *   tricks: Trick[], points: number[], scores: number[][] }} State
 * @typedef {{ G: State, playerID: string, events: any, random: any }} Context
 */

const SEATS = [0, 1, 2, 3];
const ROUNDS = 4;
const HAND_SIZE = 15;
const CARDS = new Map(
  ["red", "yellow", "blue", "green", "purple"].flatMap((colour) =>
    Array.from({ length: 12 }, (_, number) => [colour + number, { colour, number }]),
  ),
);

/** @param {string} card @param {string} led @returns {number} */
function strength(card, led) {
  const { colour, number } = CARDS.get(card);
  return number > 0 && colour !== CARDS.get(led).colour ? number + 100 : number;
}

/** @param {string} card @param {string} painCard @returns {number} */
function worth(card, painCard) {
  const { colour, number } = CARDS.get(card);
  return colour === CARDS.get(painCard).colour ? -number : 1;
}

/** @param {Context} context */
function deal({ G, random }) {
  const deck = random.Shuffle([...CARDS.keys()]);
  G.hands = SEATS.map((seat) => deck.slice(seat * HAND_SIZE, (seat + 1) * HAND_SIZE));
  G.painCards = SEATS.map(() => null);
  G.turned = false;
  G.trick = { leader: G.scores.length % SEATS.length, cards: [], winner: null };
  G.tricks = [];
}

/** @param {string[]} hand @param {string} card @returns {boolean} Whether it was there. */
function take(hand, card) {
  const place = hand.indexOf(card);
  return place >= 0 && hand.splice(place, 1).length > 0;
}

/** @param {Context} context @param {string} card */
function lay({ G, playerID }, card) {
  if (!take(G.hands[playerID], card)) return INVALID_MOVE;
  G.painCards[playerID] = card;
  G.turned = G.painCards.every(Boolean);
  if (G.turned) G.points = G.painCards.map((own) => worth(own, own));
}

/** @param {Context} context @param {string} card */
function play({ G, playerID, events }, card) {
  if (!take(G.hands[playerID], card)) return INVALID_MOVE;
  G.trick.cards.push(card);
  if (G.trick.cards.length === SEATS.length) collect(G);
  if (G.tricks.length < HAND_SIZE - 1) {
    events.endTurn({ next: String((G.trick.leader + G.trick.cards.length) % SEATS.length) });
  } else {
    G.scores.push([...G.points]);
    events.endPhase();
  }
}

/** @param {State} G */
function collect(G) {
  const { leader, cards } = G.trick;
  const strengths = cards.map((card) => strength(card, cards[0]));
  const best = Math.max(...strengths);
  const winner = best > 0 ? (leader + strengths.indexOf(best)) % SEATS.length : null;
  if (winner !== null) {
    for (const card of cards) G.points[winner] += worth(card, G.painCards[winner]);
  }
  G.tricks.push({ leader, cards, winner });
  G.trick = { leader: winner ?? leader, cards: [], winner: null };
}

/** @param {Context} context */
function playerView({ G: { hands, painCards, ...open }, playerID }) {
  const shown = painCards.map((card, seat) =>
    open.turned || `${seat}` === playerID ? card : null,
  );
  return { ...open, hand: hands[playerID] ?? [], painCards: shown };
}

module.exports = {
  name: "sticheln",
  disableUndo: true,
  setup: () => ({ scores: [] }),
  playerView,
  endIf: ({ G }) => G.scores.length === ROUNDS,
  phases: {
    pain: {
      start: true,
      next: "play",
      onBegin: deal,
      endIf: ({ G }) => G.turned && G.tricks.length === 0,
      turn: { activePlayers: ActivePlayers.ALL_ONCE },
      moves: { lay: { move: lay, client: false, redact: true } },
    },
    play: {
      next: "pain",
      turn: { order: { first: ({ G }) => G.trick.leader, next: () => undefined } },
      moves: { play: { move: play, client: false } },
    },
  },
};
