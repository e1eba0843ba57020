"""A review in the terminal."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from stich.bots.coach.report import Mistake, SeatReview
from stich.bots.coach.words import Words
from stich.cli.play.faces import WITHOUT_SYMBOLS, card_face
from stich.rules import Bid, Card, Move, View

_MARGIN = 1.96
"""Standard errors in half a 95% interval."""


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """On standard error, and only if that is a terminal."""
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


class ReviewText:
    """Names are only ever put into `Text`, so none is read as markup."""

    def __init__(self, names: Sequence[str | None], say: Words) -> None:
        self._names = [name or say("seat", seat=seat) for seat, name in enumerate(names)]
        self._say, self._console = say, Console(highlight=False, emoji=False, markup=False)

    def show(self, review: SeatReview, most: int | None) -> None:
        say, console, mistakes = self._say, self._console, review.mistakes
        console.rule(Text(self._names[review.seat], "bold"), align="left", style="dim")
        counts = {"decisions": review.decisions, "mistakes": len(mistakes)}
        key = "summary" if mistakes else "flawless"
        console.print(say(key, **counts, cost=say.number(review.cost)), end="\n\n")
        for mistake in mistakes[:most]:
            self._show_mistake(mistake)
        if left := len(mistakes) - len(mistakes[:most]):
            console.print(say("more", count=left), style="dim", end="\n\n")
        console.print(self._luck(review))
        console.print()

    def _show_mistake(self, mistake: Mistake) -> None:
        say, round_ = self._say, mistake.view.round
        where = say(f"at_{round_.phase}", round=round_.index + 1, trick=len(round_.tricks) + 1)
        cost, margin = (say.number(n, "0.0#") for n in (mistake.cost, _MARGIN * mistake.error))
        self._console.print(f"{where}: {say('costs', cost=cost, margin=margin)}", style="bold")
        grid = Table.grid(padding=(0, 2))
        grid.add_column(style="dim")
        for label, content in self._position(mistake.view):
            grid.add_row(say(label), content)
        grid.add_row(say("played"), self._move(mistake.played.move))
        grid.add_row(say("better"), self._move(mistake.better.move))
        self._console.print(Padding(grid, (0, 0, 0, 2), expand=False))
        self._console.print(f"  {mistake.sentence(say.language)}", end="\n\n")

    def _position(self, view: View) -> Iterator[tuple[str, Text]]:
        fields, trick, players = view.to_dict(), view.round.trick, view.rules.players
        if bids := [(s, bid) for s, bid in enumerate(fields.get("bids", ())) if bid is not None]:
            won = view.round.tricks_won
            yield "bids", self._by_seat((seat, Text(f"{won[seat]}/{bid}")) for seat, bid in bids)
        if pain_cards := fields.get("pain_cards"):
            yield "pain_cards", self._by_seat(enumerate(map(self._move, pain_cards)))
        if trick.cards:
            cards = enumerate(map(self._move, trick.cards), trick.leader)
            yield "trick", self._by_seat((seat % players, card) for seat, card in cards)
        yield "hand", Text(" ").join(map(self._move, view.hand))

    def _by_seat(self, entries: Iterable[tuple[int, Text]]) -> Text:
        return Text(", ").join(Text.assemble(self._names[seat], " ", it) for seat, it in entries)

    def _move(self, move: Move) -> Text:
        if isinstance(move, Bid):
            return Text(self._say("bid", tricks=move.tricks))
        assert isinstance(move, Card)
        face = card_face(move)
        if self._console.options.ascii_only:
            return Text.from_markup(face.translate(WITHOUT_SYMBOLS))
        text = Text.from_markup(face)
        text.plain = text.plain.replace(" ", "\xa0")  # A card is never split between two lines.
        return text

    def _luck(self, review: SeatReview) -> Table:
        say, table = self._say, Table(box=box.SIMPLE, show_edge=False, show_footer=True)
        score = sum(luck.score for luck in review.rounds)
        par = sum(luck.par for luck in review.rounds)
        table.add_column(say("round"), say("total"))
        table.add_column(say("score"), str(score), justify="right")
        table.add_column(say("par"), say.number(par, "0.0"), justify="right")
        for number, luck in enumerate(review.rounds, 1):
            table.add_row(str(number), str(luck.score), say.number(luck.par, "0.0"))
        return table
