"""What every kind of table has: members, a host, a feed, and a state that events alone change.

A change has three steps. A command *decides* on an event, or refuses, and alters nothing. The
event is committed. Then the table *applies* it, just as it does when it is read back later.
"""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self

import orjson

from stich.tables.errors import Fault, Refusal, conflict
from stich.tables.identity import key_of
from stich.tables.limits import Limits

Event = dict[str, Any]
"""Stored for good, so a type's meaning never changes. It has `type` and often `by`, a member."""
FEED_LENGTH = 100


@dataclass(eq=False, slots=True)
class Member:
    """Whoever holds one token."""

    id: int
    name: str | None
    state: str = "watching"
    used_ids: set[str | int] = field(default_factory=set)


@dataclass(slots=True)
class Situation:
    """What a decision may depend on besides the table."""

    now: float
    online: Collection[int]
    limits: Limits


def encode_fields(fields: dict[str, Any]) -> bytes:
    """A JSON object without its braces, to be joined with others."""
    return orjson.dumps(fields)[1:-1]


class Table(ABC):
    kind: ClassVar[str]
    _effects: ClassVar[dict[tuple[type, str], Callable[[Any, Event], None]]] = {}

    def __init__(self, code: str) -> None:
        self.code = code
        self.version = 0
        self.changed_at = 0.0
        self.members: list[Member] = []
        self.host: Member | None = None
        self.feed: deque[dict[str, Any]] = deque(maxlen=FEED_LENGTH)
        self._by_key: dict[str, Member] = {}

    @classmethod
    def on(cls, event_type: str) -> Callable[[Callable[[Self, Event], None]], None]:
        """Register what an event of this type does to a table of this kind."""

        def register(effect: Callable[[Self, Event], None]) -> None:
            cls._effects[cls, event_type] = effect

        return register

    def apply(self, event: Event, at: float) -> None:
        effect = self._effects[type(self), event["type"]]
        self.version += 1
        self.changed_at = at
        effect(self, event)
        if "id" in event:
            self.actor(event).used_ids.add(event["id"])

    @abstractmethod
    def snapshot(self, member: Member | None) -> bytes:
        """The table as this member, or a spectator, may see it, in JSON."""

    @abstractmethod
    def expected(self) -> list[Member]:
        """The members who count as away when they are not online."""

    def may_wake_bots(self, event: Event) -> bool:
        """Whether a bot might be to move after this event. Yes is the safe answer."""
        return False

    # Members

    def actor(self, event: Event) -> Member:
        member: Member = self.members[event["by"]]
        return member

    def add_member(self, key: str, name: str | None) -> Member:
        member = self._by_key[key] = Member(len(self.members), name)
        self.members.append(member)
        return member

    def knows(self, key: str) -> bool:
        return key in self._by_key

    def identify(self, token: str | None) -> Member | None:
        """The token's member, or `None` for a spectator, who has no token."""
        if token is None:
            return None
        if member := self._by_key.get(key_of(token)):
            return member
        raise Refusal(Fault.STRANGER, "bad_token", "This token does not belong to this table.")

    def has_host_rights(self, member: Member) -> bool:
        return member is self.host

    def require_host(self, member: Member) -> None:
        if not self.has_host_rights(member):
            raise Refusal(Fault.FORBIDDEN, "host_only", "Only the host can do this.")

    def require_room_for_member(self, limits: Limits) -> None:
        if len(self.members) >= limits.members_per_table:
            raise conflict(
                "too_many_members", "Too many have come and gone here. Open a new table."
            )

    # What watchers are told

    def announce(self, news: str, member: Member, **facts: Any) -> None:
        self.feed.append(
            {"version": self.version, "at": self.changed_at, "type": news}
            | {"member": member.id, "name": member.name}
            | facts
        )

    def common_fields(self) -> dict[str, Any]:
        """The part of the snapshot that all kinds of table have, apart from `version` and `you`."""
        return {
            "type": "snapshot",
            "table": self.code,
            "kind": self.kind,
            "host": self.host and self.host.id,
            "feed": self.feed[-1]["version"] if self.feed else 0,
        }

    def you(self, member: Member | None) -> dict[str, Any] | None:
        if member is None:
            return None
        return {"member": member.id, "host": self.has_host_rights(member), "state": member.state}
