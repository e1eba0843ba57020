"""Starting a game, moving in it, and ending it."""

import re
from typing import Any, Literal

from pydantic import StrictInt

from stich.rules import Move, from_record, new_game, parse_move
from stich.tables.errors import conflict
from stich.tables.online.lobby import Choosing, require_host_in_lobby
from stich.tables.online.table import GameCommand, GameTable
from stich.tables.table import Event, Member, Situation

_TURN = re.compile(r"([1-9][0-9]{0,8})\.([0-9])\.([0-9]{1,4})")


def _dealing(table: GameTable, game: str, options: dict[str, Any]) -> Event:
    record = new_game(game, len(table.seats), **options).to_record()
    return {"type": "start", "options": options, "record": record}


class Start(GameCommand):
    """Deal the first round."""

    type: Literal["start"]

    def decide(self, table: GameTable, by: Member, situation: Situation) -> Event:
        require_host_in_lobby(table, by)
        return _dealing(table, table.game_name, table.options)


class Rematch(Choosing):
    """Start another game with the same seats."""

    type: Literal["rematch"]

    def decide(self, table: GameTable, by: Member, situation: Situation) -> Event:
        if not table.has_host_rights(by):
            table.require_place(by)
        table.require_next_game_possible()
        return _dealing(table, **self.choice(table))


@GameTable.on("start")
def _started(table: GameTable, event: Event) -> None:
    table.options = event["options"]
    table.begin(from_record(event["record"]))


class MakeMove(GameCommand):
    """Bid, lay a pain card or play a card. `turn` comes from the snapshot."""

    type: Literal["move"]
    move: str
    turn: str | StrictInt | None

    def decide(self, table: GameTable, by: Member, situation: Situation) -> Event | None:
        place = table.require_place(by)
        if not (table.sitting and self.turn == table.sitting.turn(place)):
            if (made := self._made_in_turn(table, by)) is None:
                table.require_running()
                raise conflict("not_your_turn", "That is not a turn of yours.")
            if made is parse_move(self.move):
                return None
            raise conflict("turn_passed", "That turn has passed, with another move.")
        game = table.require_running().game
        if table.seats[place].bot:
            raise conflict("stand_in_playing", "A stand-in has your seat. Take it back first.")
        if place not in game.round.to_move:
            raise conflict("not_your_turn", "It is not your turn.")
        return {"type": "move", "seat": place, "move": game.check(place, self.move)}

    def _made_in_turn(self, table: GameTable, by: Member) -> Move | None:
        """The move that was made, if `turn` is a past one of this member's."""
        if not (parts := _TURN.fullmatch(str(self.turn))):
            return None
        number, place, count = map(int, parts.groups())
        try:
            sitting = table.sittings[number - 1]
            return sitting.moves[place][count] if sitting.seats[place].member is by else None
        except IndexError:
            return None


def bot_moving(table: GameTable, place: int, turn: str, move: str) -> Event | None:
    """A bot's move, or nothing if the position or the seat has changed while it thought."""
    sitting = table.sitting
    if not sitting or place not in table.bots_to_move() or sitting.turn(place) != turn:
        return None
    move = sitting.scripted(place) or move
    return {"type": "move", "seat": place, "move": sitting.game.check(place, move)}


@GameTable.on("move")
def _moved(table: GameTable, event: Event) -> None:
    assert table.sitting
    sitting, place, move = table.sitting, event["seat"], parse_move(event["move"])
    before, sitting.game = sitting.game, sitting.game.play(place, move)
    if "by" not in event:
        sitting.by_bots.add((place, len(sitting.moves[place])))
    sitting.moves[place].append(move)
    if len(before.round.to_move) == 1:
        table.waiting_since = table.changed_at
    if sitting.game.past is not before.past:
        table.round_ended()


class End(GameCommand):
    """Stop the game after its last finished round."""

    type: Literal["end"]

    def decide(self, table: GameTable, by: Member, situation: Situation) -> Event:
        table.require_host(by)
        table.require_running()
        return {"type": "end"}


@GameTable.on("end")
def _ended(table: GameTable, event: Event) -> None:
    assert table.sitting
    table.sitting.game = table.sitting.game.ended()
    table.announce("ended", table.actor(event))
    table.round_ended()


Commands = Start | Rematch | MakeMove | End
