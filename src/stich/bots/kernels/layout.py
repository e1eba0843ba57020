"""The records that kernels work on. A kernel reads their fields by name: `state.leader`."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Record: TypeAlias = Any
Array: TypeAlias = NDArray[Any]

SEATS = 8
COLOURS = 6
HAND = 15
NOBODY = -1

# A card is the number `colour * RANKS + rank`; a bid is `FIRST_BID + tricks`.
RANKS = 20
CARDS = COLOURS * RANKS
FIRST_BID = CARDS
MOVES = 128

# Feature rows and network layers all have this width, which eight AVX2 registers hold.
WIDTH = 64

RULES = np.dtype(
    [
        ("players", "i4"),
        ("colours", "i4"),
        ("top_rank", "i4"),
        ("deck_size", "i4"),
        ("bidding", "?"),  # Stichtag opens with bids, Sticheln with pain cards
        ("later_wins_ties", "?"),
        ("suit_breaks_ties", "?"),
        ("leader_takes_void", "?"),
        ("deck", "i1", CARDS),
        ("strength", "i1", (COLOURS, CARDS)),  # by led colour; 0 never takes a trick
        ("worth", "i1", (COLOURS, CARDS)),  # by pain colour
        ("beaters", "i4", (COLOURS, CARDS, COLOURS)),  # by led colour: ranks that beat a card
    ],
    align=True,
)

# One round. Sets of cards are a bit mask of ranks for each colour.
STATE = np.dtype(
    [
        ("hidden", "i4", COLOURS),  # cards that have not been shown to everyone
        ("gain", "i2", SEATS),  # Sticheln: points for cards taken
        ("pain", "i2", SEATS),  # Sticheln: points lost, the pain card's too
        ("hands", "i1", (SEATS, HAND + 1)),
        ("held", "i1", SEATS),
        ("declared", "i1", SEATS),  # the bid, or the pain card
        ("pain_colour", "i1", SEATS),
        ("taken", "i1", SEATS),  # tricks
        ("trick", "i1", SEATS),
        ("played", "i1", (SEATS, 8)),  # how many cards of each colour a seat has played
        ("played_ranks", "i2", SEATS),  # the sum of their ranks
        ("tricks", "i1"),
        ("tricks_left", "i1"),
        ("undeclared", "i1"),  # seats that have yet to bid or lay a pain card
        ("bid_sum", "i1"),
        ("starter", "i1"),
        ("leader", "i1"),
        ("mover", "i1"),
        ("position", "i1"),  # cards in the trick
        ("led", "i1"),
        ("best", "i1"),  # the card to beat
        ("holder", "i1"),  # who holds the trick; between tricks, who took the last
    ],
    align=True,
)

NETWORK = np.dtype(
    [
        ("context", "f4", (WIDTH, WIDTH)),
        ("context_bias", "f4", WIDTH),
        ("setting", "f4", (WIDTH, WIDTH)),
        ("setting_bias", "f4", WIDTH),
        ("move", "f4", (WIDTH, WIDTH)),
        ("pooled", "f4", (WIDTH, WIDTH)),
        ("pooled_bias", "f4", WIDTH),
        ("hidden", "f4", (WIDTH, WIDTH)),
        ("score", "f4", WIDTH),
    ]
)

# A policy is an array of two networks.
DECLARING, PLAYING = 0, 1

# The policy's opinion of one state.
VERDICT = np.dtype(
    [("scores", "f4", HAND), ("moves", "i1", HAND), ("count", "i1"), ("best", "i1")], align=True
)

# Working memory for one decision.
PAD = np.dtype(
    [
        ("context", "f4", WIDTH),
        ("moves", "f4", (HAND, WIDTH)),
        ("layer", "f4", (HAND, WIDTH)),
        ("shared", "f4", WIDTH),
        ("spare", "f4", WIDTH),
        ("zeros", "f4", WIDTH),
        ("lacks", "f4", 2 * WIDTH),  # the chance that a hand has none of so many unseen cards
        ("scores", "f4", HAND + 1),
        ("chances", "f4", HAND + 1),
        ("mine", "i4", 8),
        ("unseen", "i4", 8),
        ("trick_worth", "i4", SEATS),
        ("unseen_count", "i8"),
        ("random", "u8"),
    ]
)


def allocate(dtype: np.dtype[Any], count: int) -> Array:
    """Zeroed records that start on a cache line, which vector loads need for their speed."""
    raw = np.zeros(dtype.itemsize * count + 64, np.uint8)
    start = -raw.ctypes.data % 64
    return raw[start : start + dtype.itemsize * count].view(dtype)


def new_pad(generator: np.random.Generator) -> Record:
    """Working memory whose random numbers follow from `generator`."""
    pad = allocate(PAD, 1)[0]
    pad["random"] = generator.integers(2**63)
    return pad
