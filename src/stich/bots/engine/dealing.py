"""Whole deals at random, for training and for measuring."""

import numpy as np

from stich.bots.engine.encoding import Encoding
from stich.bots.kernels.layout import RANKS, Array


def random_deals(
    encoding: Encoding, hand_size: int, count: int, generator: np.random.Generator
) -> Array:
    """States at the start of a round, each with its own deal and starting seat."""
    players = int(encoding.rules["players"])
    states = encoding.opening(hand_size, 0).repeat(count)
    states["starter"] = states["leader"] = states["mover"] = generator.integers(players, size=count)
    decks = generator.permuted(np.tile(encoding.deck, (count, 1)), axis=1)
    dealt = players * hand_size
    states["hands"][:, :players, :hand_size] = decks[:, :dealt].reshape(count, players, hand_size)
    states["held"][:, :players] = hand_size
    if not encoding.rules["bidding"]:
        for set_aside in decks[:, dealt:].T.astype(np.int32):
            states["hidden"][np.arange(count), set_aside // RANKS] &= ~(1 << set_aside % RANKS)
    return states
