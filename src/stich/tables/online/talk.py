"""Chat and reactions."""

from typing import ClassVar, Literal

from stich.tables.names import read_text
from stich.tables.online.table import GameCommand, GameTable
from stich.tables.table import Event, Member, Situation


class Say(GameCommand):
    """Write a line in the table's chat."""

    is_talk: ClassVar[bool] = True
    type: Literal["say"]
    text: str

    def decide(self, table: GameTable, by: Member, situation: Situation) -> Event:
        table.require_place(by)
        return {"type": "say", "text": read_text(self.text, situation.limits.chat_length)}


@GameTable.on("say")
def _said(table: GameTable, event: Event) -> None:
    table.announce("say", table.actor(event), text=event["text"])


class React(GameCommand):
    """Show a reaction at your seat."""

    is_talk: ClassVar[bool] = True
    type: Literal["react"]
    reaction: Literal["thumbs_up", "clap", "laugh", "wow", "ouch", "think"]

    def decide(self, table: GameTable, by: Member, situation: Situation) -> Event:
        table.require_place(by)
        return {"type": "react", "reaction": self.reaction}


@GameTable.on("react")
def _reacted(table: GameTable, event: Event) -> None:
    table.announce("react", table.actor(event), reaction=event["reaction"])


Commands = Say | React
