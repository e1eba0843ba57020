"""One round of either game, played in place.

Which card is stronger and what a card is worth come from the tables in the rules record.
A move is given by its index among the legal moves. Pain cards are laid in turn, and stay
hidden until the last is down.
"""

# A record's fields have no static type.
# mypy: warn-return-any=False

from stich.bots.kernels.compiler import inner, kernel
from stich.bots.kernels.layout import FIRST_BID, NOBODY, RANKS, Array, Record


@inner
def seat_after(rules: Record, seat: int, steps: int) -> int:
    """The seat `steps` places clockwise, for at most one lap."""
    seat += steps
    return seat - rules.players * (seat >= rules.players)


@inner
def forbidden_bid(state: Record) -> int:
    """The bid that the mover may not make; negative if there is none."""
    return state.tricks - state.bid_sum if state.undeclared == 1 else -1


@inner
def move_count(rules: Record, state: Record) -> int:
    if rules.bidding and state.undeclared:
        return state.tricks + (forbidden_bid(state) < 0)
    return state.held[state.mover]


@inner
def move_at(rules: Record, state: Record, index: int) -> int:
    if rules.bidding and state.undeclared:
        return FIRST_BID + index + (0 <= forbidden_bid(state) <= index)
    return state.hands[state.mover, index]


@inner
def index_of(rules: Record, state: Record, move: int) -> int:
    """The index of a move, which must be legal."""
    index = move_count(rules, state) - 1
    while index and move_at(rules, state, index) != move:
        index -= 1
    return index


@inner
def show(state: Record, card: int) -> None:
    state.hidden[card // RANKS] &= ~(1 << card % RANKS)


@inner
def _pull_card(state: Record, index: int) -> int:
    seat = state.mover
    card: int = state.hands[seat, index]
    state.held[seat] -= 1
    state.hands[seat, index] = state.hands[seat, state.held[seat]]
    return card


@inner
def declare(rules: Record, state: Record, index: int) -> None:
    seat = state.mover
    if rules.bidding:
        state.declared[seat] = move_at(rules, state, index) - FIRST_BID
        state.bid_sum += state.declared[seat]
    else:
        state.declared[seat] = _pull_card(state, index)
    state.undeclared -= 1
    state.mover = seat_after(rules, seat, 1) if state.undeclared else state.starter
    if not state.undeclared and not rules.bidding:
        for other in range(rules.players):
            card = state.declared[other]
            show(state, card)
            state.pain_colour[other] = card // RANKS
            state.pain[other] = -rules.worth[card // RANKS, card]


@inner
def _collect_trick(rules: Record, state: Record) -> None:
    if state.holder == NOBODY and rules.leader_takes_void:
        state.holder = state.leader
    winner = state.holder
    if winner != NOBODY:
        state.leader = winner
        state.taken[winner] += 1
        if not rules.bidding:
            for position in range(rules.players):
                worth = rules.worth[state.pain_colour[winner], state.trick[position]]
                state.gain[winner] += max(worth, 0)
                state.pain[winner] -= min(worth, 0)
    state.mover = state.leader
    state.position = 0
    state.tricks_left -= 1


@inner
def _count_card(state: Record, card: int) -> None:
    """Keep the tallies that the policy reads. The rules need none of them."""
    show(state, card)
    state.played[state.mover, card // RANKS] += 1
    state.played_ranks[state.mover] += card % RANKS


@inner
def play_card(rules: Record, state: Record, index: int) -> None:
    seat = state.mover
    card = _pull_card(state, index)
    if state.position == 0:
        state.led = card // RANKS
        state.best = card
        state.holder = seat if rules.strength[state.led, card] else NOBODY
    else:
        strength = rules.strength[state.led, card] + rules.later_wins_ties
        beats = strength > rules.strength[state.led, state.best]
        # Sums, as the processor would guess a branch wrongly about every third card.
        state.best += beats * (card - state.best)
        state.holder += beats * (seat - state.holder)
    state.trick[state.position] = card
    state.position += 1
    state.mover = seat_after(rules, seat, 1)
    if state.position == rules.players:
        _collect_trick(rules, state)


@inner
def play(rules: Record, state: Record, index: int) -> None:
    """Make the mover's legal move number `index`."""
    if state.undeclared:
        declare(rules, state, index)
    else:
        _count_card(state, state.hands[state.mover, index])
        play_card(rules, state, index)


@inner
def points(rules: Record, state: Record, seat: int) -> int:
    """A seat's points for the round. Higher is better, so Stichtag's penalties are negative."""
    if rules.bidding:
        return -abs(state.declared[seat] - state.taken[seat])
    return state.gain[seat] - state.pain[seat]


@inner
def lead(rules: Record, state: Record, seat: int) -> float:
    """A seat's points against the mean of the others'."""
    total = 0
    for other in range(rules.players):
        total += points(rules, state, other)
    own = points(rules, state, seat)
    return own - (total - own) / (rules.players - 1)


@kernel
def make_moves(rules: Record, states: Array, moves: Array) -> None:
    """Make one move, which must be legal, in each state."""
    for row in range(len(states)):
        play(rules, states[row], index_of(rules, states[row], moves[row]))


@kernel
def replay(rules: Record, state: Record, moves: Array) -> None:
    """Make these moves, which must be legal, one after the other."""
    for move in moves:
        play(rules, state, index_of(rules, state, move))
