"""The base of all commands, and the one that every kind of table takes."""

from abc import abstractmethod
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BaseModel, Field, StrictInt, StrictStr

from stich.tables.table import Event, Member, Situation, Table

CommandId = (
    Annotated[StrictStr, Field(max_length=64)] | Annotated[StrictInt, Field(ge=-(2**53), le=2**53)]
)


class Command(BaseModel):
    table_kind: ClassVar[type] = Table
    reads_presence: ClassVar[bool] = False
    """Whether the decision depends on who is online."""
    is_talk: ClassVar[bool] = False
    """Whether it counts against the lower limit for chat."""

    id: CommandId | None = None

    @abstractmethod
    def decide(self, table: Any, by: Member, situation: Situation) -> Event | None:
        """The event to store, `None` if nothing is to change, or a `Refusal`."""


class Delete(Command):
    """Delete the table and all its games."""

    type: Literal["delete"]

    def decide(self, table: Table, by: Member, situation: Situation) -> Event:
        table.require_host(by)
        return {"type": "delete"}
