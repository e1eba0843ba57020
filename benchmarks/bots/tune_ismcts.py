"""Compare exploration constants for `ismcts`, each against three `medium` on the same deals."""

import argparse
from functools import partial

from stich.bots.ismcts import Ismcts
from stich.lab.arena import run

CONSTANTS = {"sticheln": (2, 4, 7, 12, 20, 35), "stichtag": (0.25, 0.5, 1, 2, 4)}
TUNING_SEED = 77  # The tables of strength use other deals.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=250)
    deals = parser.parse_args().deals
    for game, constants in CONSTANTS.items():
        for constant in constants:
            entry = ("ismcts", partial(Ismcts, exploration=constant))
            result = run(game, [entry, "medium"], deals=deals, seed=TUNING_SEED)
            print(f"{game}  {constant:5}  {result['ismcts'].lead:+.2f}", flush=True)


if __name__ == "__main__":
    main()
