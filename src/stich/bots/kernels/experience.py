"""Rounds played for training, with a record of what the learning seats saw and did.

`cast[round, seat]` picks each seat's policy from `policies`; 0 is the learner. A policy with
a temperature of 0 always plays its best move.
"""

import math

import numpy as np

from stich.bots.kernels.chance import fraction
from stich.bots.kernels.compiler import inner, kernel
from stich.bots.kernels.counting import rank_sum
from stich.bots.kernels.intrinsics import count, highest, lowest, write_row
from stich.bots.kernels.layout import COLOURS, HAND, RANKS, SEATS, WIDTH, Array, Record
from stich.bots.kernels.policy import score_moves
from stich.bots.kernels.simulator import index_of, lead, move_count, play, seat_after
from stich.bots.kernels.sticheln import Features, describe_colour, describe_seat

DECISION = np.dtype(
    [
        ("context", "f4", WIDTH),
        ("moves", "f4", (HAND, WIDTH)),
        ("expected_move", "f4", WIDTH),  # the moves' features, weighted by their chances
        ("gains", "f4", HAND + 1),  # how much better than the policy each move seems
        ("chances", "f4", HAND + 1),
        ("count", "i4"),
        ("chosen", "i4"),
        ("round", "i4"),
        ("seat", "i4"),
        ("stage", "i4"),  # 0 while declaring, then the trick's number from 1
    ]
)

# A Sticheln round at the start of a trick, with all hands open, for the critic.
STAGE = np.dtype([("features", "f4", (SEATS, 2, WIDTH)), ("lead", "f4", SEATS)])

_DOUBTFUL = 8.0  # From a doubt of one in so many, a decision is always studied.
_LEAST_STUDY = 0.04


@inner
def _weigh_moves(pad: Record, moves: int, best: int, temperature: float) -> None:
    """Turn the pad's `scores` into `chances`."""
    total = 0.0
    for index in range(moves):
        pad.chances[index] = math.exp(
            max((pad.scores[index] - pad.scores[best]) / temperature, -30)
        )
        total += pad.chances[index]
    for index in range(moves):
        pad.chances[index] /= total


@inner
def _doubt(pad: Record, moves: int) -> float:
    """The chance of any move but the likeliest."""
    likeliest = 0.0
    for index in range(moves):
        likeliest = max(likeliest, pad.chances[index])
    return 1 - likeliest


@inner
def _draw_move(pad: Record, moves: int) -> int:
    """An index drawn by the pad's `chances`."""
    rest = fraction(pad)
    for index in range(moves - 1):
        rest -= pad.chances[index]
        if rest < 0:
            return index
    return moves - 1


@inner
def _choose(
    rules: Record, policies: Array, temperatures: Array, actor: int, state: Record, pad: Record
) -> int:
    moves = move_count(rules, state)
    if moves == 1:
        return 0
    best = score_moves(rules, policies[actor], state, pad)
    if temperatures[actor] == 0:
        return best
    _weigh_moves(pad, moves, best, temperatures[actor])
    return _draw_move(pad, moves)


@inner
def _note(decision: Record, state: Record, pad: Record, moves: int, chosen: int) -> None:
    decision.count, decision.chosen, decision.seat = moves, chosen, state.mover
    decision.stage = 0 if state.undeclared else 1 + state.tricks - state.tricks_left
    for unit in range(WIDTH):
        decision.context[unit] = pad.context[unit]
        decision.expected_move[unit] = 0
    for index in range(moves):
        chance = decision.chances[index] = pad.chances[index]
        for unit in range(WIDTH):
            decision.moves[index, unit] = pad.moves[index, unit]
            decision.expected_move[unit] += chance * pad.moves[index, unit]


@inner
def _ranks_held(state: Record, seat: int, colour: int) -> int:
    ranks = 0
    for index in range(state.held[seat]):
        card = state.hands[seat, index]
        ranks |= (card // RANKS == colour) << card % RANKS
    return ranks


@inner
def _extremes(rules: Record, ranks: int) -> Features:
    """The three highest and the two lowest of some ranks."""
    first = highest(ranks)
    second = highest(ranks & ((1 << max(first, 0)) - 1))
    third = highest(ranks & ((1 << max(second, 0)) - 1))
    scale, end = 1 / rules.top_rank, 2 << rules.top_rank
    low, next_low = lowest(ranks | end), lowest(ranks & (ranks - 1) | end)
    return first * scale, second * scale, third * scale, low * scale, next_low * scale


@inner
def _open_hands(rules: Record, state: Record, seat: int, pad: Record, cast: Array) -> None:
    """Put into the pad's `spare` what only the critic may know about `seat`."""
    pain = state.pain_colour[seat]
    after, before = seat_after(rules, seat, 1), seat_after(rules, seat, rules.players - 1)
    harmless = ranks = strays = 0
    for colour in range(COLOURS):
        harmless |= 0 if colour == pain else pad.mine[colour]
        ranks += rank_sum(pad.mine[colour])
    for other in range(rules.players):
        strays += cast[other] == 1
    write_row(
        pad.spare,
        (
            describe_colour(rules, _ranks_held(state, after, pain)),
            describe_colour(rules, _ranks_held(state, before, pain)),
            describe_colour(rules, pad.mine[state.pain_colour[after]]),
            describe_colour(rules, pad.mine[state.pain_colour[before]]),
            _extremes(rules, harmless & ~1),
            _extremes(rules, pad.mine[pain]),
            _extremes(rules, pad.unseen[pain]),
            (ranks / (3 * rules.top_rank), count(harmless) / rules.top_rank),
            (cast[seat] == 1, cast[seat] == 2, cast[seat] > 2, strays),
            (cast[after] == 1, cast[before] == 1),
        ),
    )


@inner
def _note_stage(rules: Record, state: Record, stage: Record, pad: Record, cast: Array) -> None:
    for seat in range(rules.players):
        stage.lead[seat] = lead(rules, state, seat)
        if state.tricks_left:
            describe_seat(rules, state, seat, pad)
            _open_hands(rules, state, seat, pad, cast)
            for unit in range(WIDTH):
                stage.features[seat, 0, unit] = pad.context[unit]
                stage.features[seat, 1, unit] = pad.spare[unit]


@kernel
def play_for_critic(
    rules: Record,
    policies: Array,
    temperatures: Array,
    cast: Array,
    states: Array,
    decisions: Array,
    stages: Array,
    pad: Record,
) -> int:
    """Play Sticheln rounds, noting the learner's decisions and each round after each trick."""
    noted = 0
    for row in range(len(states)):
        state = states[row]
        while state.tricks_left:
            actor = cast[row, state.mover]
            chosen = _choose(rules, policies, temperatures, actor, state, pad)
            moves = move_count(rules, state)
            if actor == 0 and moves > 1:
                _note(decisions[noted], state, pad, moves, chosen)
                decisions[noted].round = row
                noted += 1
            play(rules, state, chosen)
            if not state.undeclared and not state.position:
                stage = stages[row, state.tricks - state.tricks_left]
                _note_stage(rules, state, stage, pad, cast[row])
    return noted


@kernel
def play_every_branch(
    rules: Record,
    policies: Array,
    temperatures: Array,
    cast: Array,
    states: Array,
    decisions: Array,
    branches: Array,
    pad: Record,
) -> int:
    """Play rounds, and at the learner's decisions play every legal move out.

    The surer the learner is, the more rarely that is done, and the more the result counts.
    """
    noted = 0
    for row in range(len(states)):
        state = states[row]
        while state.tricks_left:
            actor = cast[row, state.mover]
            chosen = _choose(rules, policies, temperatures, actor, state, pad)
            moves = move_count(rules, state)
            if actor == 0 and moves > 1:
                decision, branch = decisions[noted], branches[0]
                _note(decision, state, pad, moves, chosen)
                study = min(max(_DOUBTFUL * _doubt(pad, moves), _LEAST_STUDY), 1.0)
                studied, luck = fraction(pad) < study, pad.random
                for index in range(moves):
                    decision.gains[index] = 0
                    if studied:
                        branches[0], pad.random = state, luck
                        play(rules, branch, index)
                        while branch.tricks_left:
                            actor = cast[row, branch.mover]
                            reply = _choose(rules, policies, temperatures, actor, branch, pad)
                            play(rules, branch, reply)
                        decision.gains[index] = lead(rules, branch, state.mover) / study
                noted += 1
            play(rules, state, chosen)
    return noted


@kernel
def note_choice(
    rules: Record, policy: Array, state: Record, move: int, decision: Record, pad: Record
) -> None:
    """Note a move that someone else chose, for the learner to imitate."""
    score_moves(rules, policy, state, pad)
    _note(decision, state, pad, move_count(rules, state), index_of(rules, state, move))
