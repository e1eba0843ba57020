"""One bot's lead over a table of the level below, at every number of players, as Markdown."""

import argparse
import math

from stich.lab.arena import run
from stich.rules import GAMES

# The seats that the better bot takes in all. Closer levels need more.
SEATS = {
    ("easy", "random"): {"sticheln": 60, "stichtag": 30},
    ("medium", "easy"): {"sticheln": 60, "stichtag": 30},
    ("hard", "medium"): {"sticheln": 64, "stichtag": 80},
    ("hard", "ismcts"): {"sticheln": 56, "stichtag": 70},
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--players", type=int, nargs="+", help="by default, every number")
    parser.add_argument("--scale", type=float, default=1.0, help="times as many deals")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, help="by default, one a core")
    args = parser.parse_args()
    print("| Players |", *(f"`{better}` over `{worse}` |" for better, worse in SEATS))
    print("|---" * (len(SEATS) + 1) + "|")
    for players in args.players or GAMES[args.game].player_counts:
        print(f"| {players} |", end="")
        for pair, seats in SEATS.items():
            deals = math.ceil(args.scale * seats[args.game] / players)
            result = run(
                args.game, pair, players=players, deals=deals, seed=args.seed, jobs=args.jobs
            )
            print(f" {result[pair[0]].lead:.2f} |", end="", flush=True)
        print()


if __name__ == "__main__":
    main()
