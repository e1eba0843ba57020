"""What the network sees of a Sticheln decision: a row for the context and one for each card.

No feature names a colour, so swapping two colours changes nothing. Ranks are fractions of the
top rank, and points are tenths.
"""

from stich.bots.kernels.compiler import inner
from stich.bots.kernels.counting import count_cards, power, quarters, rank_sum, unseen_beaters
from stich.bots.kernels.intrinsics import count, highest, lowest, write_row
from stich.bots.kernels.layout import COLOURS, NOBODY, RANKS, Record
from stich.bots.kernels.simulator import seat_after

Features = tuple[float, ...]


@inner
def _low(rules: Record, ranks: int) -> float:
    """How low the lowest of some ranks is: 1 for a zero, 0 if there are none."""
    return max(1 - lowest(ranks) / (rules.top_rank + 1), 0.0)


@inner
def describe_colour(rules: Record, ranks: int) -> Features:
    """Ten features of the cards of one colour."""
    first, second, third, fourth = quarters(rules, ranks)
    rest = ranks & (ranks - 1)
    return (
        ranks & 1,
        first / 2,
        second / 2,
        third / 2,
        fourth / 2,
        rank_sum(ranks) / 30,
        _low(rules, ranks),
        _low(rules, rest),
        _low(rules, rest & (rest - 1)),
        (highest(ranks) + 1) / rules.top_rank,
    )


@inner
def _hand(rules: Record, pad: Record, pain: int) -> Features:
    """Twelve features of the hand outside the pain colour."""
    zeros = first = second = third = fourth = voids = guarded = union = 0
    guards, worst, second_worst = 0.0, 1.0, 1.0
    for colour in range(rules.colours):
        if colour != pain:
            ranks = pad.mine[colour]
            counts = quarters(rules, ranks)
            first, second = first + counts[0], second + counts[1]
            third, fourth = third + counts[2], fourth + counts[3]
            zeros += ranks & 1
            voids += ranks == 0
            union |= ranks
            guard = _low(rules, ranks)
            guards += guard
            guarded += guard > 0.6
            worst, second_worst = min(worst, guard), min(second_worst, max(worst, guard))
    return (
        zeros / 2,
        first / 3,
        second / 3,
        third / 3,
        fourth / 3,
        voids / 3,
        guarded / 3,
        guards / 3,
        worst,
        second_worst,
        (highest(union) + 1) / rules.top_rank,
        _low(rules, union & ~1),
    )


@inner
def describe_pain_choice(rules: Record, state: Record, pad: Record) -> None:
    """Features for laying the pain card. They know nothing of the others' choices."""
    seat, players = state.mover, rules.players
    count_cards(state, seat, pad)
    position = seat_after(rules, seat, players - state.starter)
    table = (players / 4 - 1, players == 3, players == 4, rules.leader_takes_void)
    order = (position / players, position == 0, position == 1, position == players - 1)
    write_row(pad.context, (table, order, _hand(rules, pad, NOBODY)))
    for index in range(state.held[seat]):
        card = state.hands[seat, index]
        colour, rank = card // RANKS, card % RANKS
        rest = pad.mine[colour] & ~(1 << rank)
        own = (rank / 5, rank / rules.top_rank, rank == 0, rank == 1, lowest(rest) > rank)
        sizes = (count(rest) / 3, rest == 0, count(rest) == 1, rank_sum(pad.unseen[colour]) / 60)
        others = describe_colour(rules, pad.unseen[colour])
        write_row(
            pad.moves[index],
            (own, sizes, describe_colour(rules, rest), others, _hand(rules, pad, colour)),
        )


@inner
def _table(rules: Record, state: Record, seat: int, position: int) -> Features:
    """Fourteen features of the table: its size, the round's progress, the seat's place."""
    players, left = rules.players, state.tricks_left
    later = players - 1 - position
    sharing = 0
    for other in range(players):
        sharing += state.pain_colour[other] == state.pain_colour[seat]
    return (
        players / 4 - 1,
        players == 3,
        players == 4,
        left / 7,
        2 / max(left, 2),
        left <= 2,
        position == 0,
        position == 1,
        later == 1,
        later == 0,
        later / 3,
        sharing - 1,
        state.pain_colour[seat_after(rules, seat, 1)] == state.pain_colour[seat],
        state.pain_colour[seat_after(rules, seat, players - 1)] == state.pain_colour[seat],
    )


@inner
def _stock(rules: Record, state: Record, pad: Record, seat: int) -> Features:
    """Nine features of the unseen cards, and of the hand's cards that would hurt others."""
    pain = state.pain_colour[seat]
    zeros = ranks = union = ammunition = 0
    for colour in range(COLOURS):
        zeros += pad.unseen[colour] & 1
        ranks += rank_sum(pad.unseen[colour])
        union |= pad.unseen[colour]
    for step in range(1, rules.players):
        ammunition += rank_sum(pad.mine[state.pain_colour[seat_after(rules, seat, step)]])
    threats = pad.unseen[pain]
    return (
        zeros / 3,
        4 * ranks / (pad.unseen_count * rules.top_rank) - 2,
        (highest(union) + 1) / rules.top_rank,
        ammunition / (15 * (rules.players - 1)),
        count(threats) / rules.top_rank,
        rank_sum(threats) / 40,
        max(highest(threats), 0) / 10,
        _low(rules, threats & ~1),
        threats == 0,
    )


@inner
def _trick(rules: Record, state: Record, pad: Record, seat: int) -> Features:
    """Fourteen features of the trick so far; all 0 for the leader."""
    begun = 1.0 if state.position else 0.0
    led, holder = state.led, max(state.holder, 0)
    held = begun if state.holder != NOBODY else 0.0
    beaters = unseen_beaters(rules, pad, led, state.best)
    behind = seat_after(rules, seat, rules.players - holder)
    return (
        begun * (led == state.pain_colour[seat]),
        begun - held,
        held * (state.best // RANKS != led),
        held * (state.best % RANKS) / rules.top_rank,
        held * beaters / pad.unseen_count,
        begun * pad.trick_worth[seat] / 10,
        held * pad.trick_worth[holder] / 10,
        held * (led == state.pain_colour[holder]),
        held * (state.pain_colour[holder] == state.pain_colour[seat]),
        held * behind / rules.players,
        held * (behind == 1),
        begun * count(pad.mine[led]) / 3,
        begun * count(pad.unseen[led]) / rules.top_rank,
        held * rank_sum(pad.unseen[state.pain_colour[holder]]) / 40,
    )


@inner
def describe_seat(rules: Record, state: Record, seat: int, pad: Record) -> None:
    """The context row of `seat`, which has not yet played to this trick."""
    count_cards(state, seat, pad)
    for other in range(rules.players):
        worth = 0
        for earlier in range(state.position):
            worth += rules.worth[state.pain_colour[other], state.trick[earlier]]
        pad.trick_worth[other] = worth
    pain = state.pain_colour[seat]
    position = seat_after(rules, seat, rules.players - state.leader)
    write_row(
        pad.context,
        (
            _table(rules, state, seat, position),
            _stock(rules, state, pad, seat),
            _trick(rules, state, pad, seat),
            describe_colour(rules, pad.mine[pain]),
            _hand(rules, pad, pain),
        ),
    )


@inner
def _card(rules: Record, state: Record, pad: Record, card: int) -> Features:
    """Eighteen features of a card, and of what playing it leaves in the hand."""
    seat, colour, rank = state.mover, card // RANKS, card % RANKS
    under = (1 << rank) - 1
    rest, unseen = pad.mine[colour] & ~(1 << rank), pad.unseen[colour]
    mine_higher = unseen_higher = fearing = 0
    for other in range(COLOURS):
        mine_higher += count(pad.mine[other] >> rank + 1)
        unseen_higher += count(pad.unseen[other] >> rank + 1)
    for other in range(rules.players):
        fearing += state.pain_colour[other] == colour
    hurts = colour == state.pain_colour[seat]
    return (
        2 * rank / rules.top_rank,
        rank == 0,
        hurts,
        hurts * rank / 5,
        mine_higher / 5,
        2 * unseen_higher / pad.unseen_count,
        unseen_higher == 0,
        count(rest & under) / 2,
        count(rest & ~under) / 2,
        rest & under == 0,
        rest == 0,
        _low(rules, rest),
        2 * count(unseen & under) / rules.top_rank,
        2 * count(unseen & ~under) / rules.top_rank,
        unseen & under == 0,
        fearing - hurts,
        (fearing - hurts) * rank / 8,
        colour == state.pain_colour[seat_after(rules, seat, 1)],
    )


@inner
def _later_seats(
    rules: Record, state: Record, pad: Record, card: int, led: int, best: int, beaters: int
) -> Features:
    """Twelve features of the seats still to play: can they take the trick, and would they?"""
    later = rules.players - 1 - state.position
    least, most, last, fear_led, fear_card, followed, spent = 99, -99, 0, 0, 0, 0, 0
    willing, left_alone, painless = 0, 1.0, 1.0
    for step in range(1, later + 1):
        other = seat_after(rules, state.mover, step)
        pain = state.pain_colour[other]
        last = pad.trick_worth[other] + rules.worth[pain, card]
        least, most = min(least, last), max(most, last)
        cannot = pad.lacks[beaters - count(rules.beaters[led, best, pain] & pad.unseen[pain])]
        wants = last + later - step >= 0
        willing += wants
        left_alone *= cannot if wants else 1.0
        painless *= cannot
        fear_led += pain == led
        fear_card += pain == card // RANKS
        followed += state.played[other, led]
        spent += state.played_ranks[other]
    some, played = later > 0, state.tricks - state.tricks_left
    return (
        some * least / 8,
        some * most / 8,
        last / 8,
        willing / 2,
        1 - left_alone,
        1 - painless,
        fear_led,
        fear_card,
        followed / max(3 * later, 1),
        some * state.played[seat_after(rules, state.leader, rules.players - 1), led] / 3,
        (spent / rules.top_rank - later * played / 2) / max(later, 1),
        some * (1 - pad.lacks[count(pad.unseen[led]) + 1]),
    )


@inner
def _outcome(rules: Record, state: Record, pad: Record, card: int) -> tuple[Features, Features]:
    """Thirty features of the trick once `card` is in it."""
    seat, colour, rank = state.mover, card // RANKS, card % RANKS
    later = rules.players - 1 - state.position
    if state.position:
        led = state.led
        holds = rules.beaters[led, state.best, colour] >> rank & 1
        best, holder = (card, seat) if holds else (state.best, state.holder)
    else:
        led, best = colour, card
        holds = 1 if rank else 0
        holder = seat if holds else NOBODY
    if holder == NOBODY and later == 0 and rules.leader_takes_void:
        holder = state.leader
    theirs = holder != NOBODY and not holds
    pain = state.pain_colour[max(holder, 0)]
    worth = pad.trick_worth[max(holder, 0)] + rules.worth[pain, card]
    beaters = unseen_beaters(rules, pad, led, best)
    unbeaten = power(pad.lacks[beaters], later)
    by_chance = power(1 - beaters / pad.unseen_count, later)
    # The holder's pain cards that later seats can add without taking the trick.
    dumps = pad.unseen[pain] & ~rules.beaters[led, best, pain] & ~1 if later else 0
    danger = rank_sum(dumps) * later * state.tricks_left / pad.unseen_count
    features = (
        holds,
        colour == led,
        holds * (colour != led),
        holds * worth / 5,
        holds * (worth < 0),
        holds * unbeaten,
        holds * unbeaten * (worth + later) / 5,
        holds * by_chance,
        holds * max(highest(dumps), 0) / 6,
        holds * danger / 15,
        holds * (1 - power(pad.lacks[count(dumps)], later)),
        holds * power(1 - pad.lacks[pad.unseen_count - beaters], later),
        theirs * rules.worth[pain, card] / 6,
        theirs * worth / 8,
        theirs * unbeaten,
        theirs * by_chance * worth / 8,
        theirs * danger / 15,
        holds * (state.holder != NOBODY) * pad.trick_worth[max(state.holder, 0)] / 8,
    )
    return features, _later_seats(rules, state, pad, card, led, best, beaters)


@inner
def describe_play(rules: Record, state: Record, pad: Record) -> None:
    describe_seat(rules, state, state.mover, pad)
    for index in range(state.tricks_left):
        card = state.hands[state.mover, index]
        write_row(
            pad.moves[index], (_card(rules, state, pad, card), _outcome(rules, state, pad, card))
        )
