"""Whether the coach finds planted mistakes, and leaves good moves alone."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from exact import Loss, is_ending, solve
from games import decisions, games

from stich.bots.coach.search import judge
from stich.rules import Card, View

THRESHOLDS = {"sticheln": 3, "stichtag": 1}
PLAYERS = {"sticheln": (3, 4, 5), "stichtag": (2, 3, 4)}
_SLACK = 1e-9


def _bad_moves(name: str) -> Iterator[tuple[View, Card, Loss]]:
    tables = [[level] * players for players in PLAYERS[name] for level in ("hard", "medium")]
    for game in games(name, tables, first_seed=100_000):
        for view in filter(is_ending, (step.view for step in decisions(game))):
            for card, loss in solve(view).items():
                if max(loss.lead, loss.points) >= THRESHOLDS[name] - _SLACK:
                    yield view, card, loss


def planted(name: str, amount: int) -> dict[str, tuple[int, int]]:
    """For each way to measure a move's cost: how many were found, of how many that reach it."""
    found, total = Counter[str](), Counter[str]()
    for view, card, loss in islice(_bad_moves(name), amount):
        flagged = judge(view, card) is not None
        for measure, cost in vars(loss).items():
            if cost >= THRESHOLDS[name] - _SLACK:
                total[measure] += 1
                found[measure] += flagged
    return {measure: (found[measure], total[measure]) for measure in total}


def expert_flags(name: str, amount: int) -> tuple[int, int]:
    """Of so many decisions of an `expert` among three `hard`, how many are called mistakes."""
    table = ["expert", "hard", "hard", "hard"]
    steps = (step for game in games(name, [table], 200_000) for step in decisions(game))
    own = islice((step for step in steps if step.seat == 0), amount)
    return sum(judge(step.view, step.move) is not None for step in own), amount
