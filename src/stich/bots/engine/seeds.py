"""Random numbers that follow from any seed that the library accepts."""

import random

import numpy as np


def generator_for(seed: int | None) -> np.random.Generator:
    """NumPy refuses negative seeds, so the seed goes through its text."""
    return np.random.default_rng(
        None if seed is None else random.Random(str(seed)).getrandbits(128)
    )
