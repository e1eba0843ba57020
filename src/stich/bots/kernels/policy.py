"""The learned policy: a small network that scores each legal move from the mover's view.

The context passes through two layers and joins each move's first layer. The mean of those
layers tells every move what the alternatives are, and a second layer gives the score.
"""

from stich.bots.kernels import sticheln, stichtag
from stich.bots.kernels.compiler import inlined, inner, kernel
from stich.bots.kernels.intrinsics import dense
from stich.bots.kernels.layout import DECLARING, HAND, PLAYING, WIDTH, Array, Record
from stich.bots.kernels.simulator import move_at, move_count


@inner
def _run_network(network: Record, pad: Record, moves: int) -> None:
    dense(pad.spare, pad.context, network.context, network.context_bias, True)
    dense(pad.shared, pad.spare, network.setting, network.setting_bias, False)
    for index in range(moves):
        dense(pad.layer[index], pad.moves[index], network.move, pad.shared, True)
    for index in range(WIDTH):
        pad.spare[index] = 1 / moves if index < min(moves, HAND) else 0
    dense(pad.shared, pad.spare, pad.layer, pad.zeros, False)
    dense(pad.shared, pad.shared, network.pooled, network.pooled_bias, False)
    for index in range(moves):
        dense(pad.spare, pad.layer[index], network.hidden, pad.shared, True)
        score = pad.zeros[0]
        for unit in range(WIDTH):
            score += pad.spare[unit] * network.score[unit]
        pad.scores[index] = score


@inlined
def score_moves(rules: Record, policy: Array, state: Record, pad: Record) -> int:
    """Fill the pad's features and `scores`, and return the index of the best move."""
    if rules.bidding:
        stichtag.describe(rules, state, pad)
    elif state.undeclared:
        sticheln.describe_pain_choice(rules, state, pad)
    else:
        sticheln.describe_play(rules, state, pad)
    moves = move_count(rules, state)
    _run_network(policy[DECLARING if state.undeclared else PLAYING], pad, moves)
    best = 0
    for index in range(1, moves):
        margin = pad.scores[index] - pad.scores[best]
        # Equal scores go to the lower card, so the order of the hand doesn't matter.
        tied = margin == 0 and move_at(rules, state, index) < move_at(rules, state, best)
        best = index if margin > 0 or tied else best
    return best


@kernel
def judge(rules: Record, policy: Array, states: Array, verdicts: Array, pad: Record) -> None:
    """For each state: its legal moves, their scores and the best of them."""
    for row in range(len(states)):
        state, verdict = states[row], verdicts[row]
        verdict.count = move_count(rules, state)
        best = score_moves(rules, policy, state, pad) if verdict.count > 1 else 0
        verdict.best = move_at(rules, state, best)
        for index in range(verdict.count):
            verdict.moves[index] = move_at(rules, state, index)
            verdict.scores[index] = pad.scores[index]
