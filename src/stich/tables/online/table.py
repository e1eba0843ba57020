"""The state of a table that plays online, and its snapshot."""

from dataclasses import replace
from operator import attrgetter
from typing import Any, ClassVar

import orjson

from stich.rules import Game
from stich.tables.command import Command
from stich.tables.errors import Fault, Refusal, conflict
from stich.tables.names import likeness
from stich.tables.online.seats import Seat, SeatRequest, Sitting
from stich.tables.table import Event, Member, Table, encode_fields

_STATUS_REFUSALS = {
    "lobby": ("not_in_lobby", "The game has already begun."),
    "playing": ("not_playing", "No game is running."),
    "finished": ("not_finished", "This is possible only after a game."),
}
_bot_in = attrgetter("bot")


class GameTable(Table):
    kind = "game"

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.game_name = ""
        self.options: dict[str, Any] = {}
        self.hints_chosen: bool | None = None
        self.practice: dict[str, Any] | None = None
        self.screen: Member | None = None
        """A creator who took no seat."""
        self.seats: list[Seat] = []
        self.seats_made = 0
        self.requests: list[SeatRequest] = []
        self.sittings: list[Sitting] = []
        self.sitting: Sitting | None = None
        """The game on the table, running or finished. `None` in the lobby."""
        self.waiting_since = 0.0
        self._shared: bytes | None = None
        self._settled: bytes | None = None
        self._tricks: tuple[object, bytes] | None = None
        self._waiting: dict[Member | None, bytes] = {}
        """The own part of a reader who is not to move, until they are or the phase ends."""
        self._phase = ""

    @property
    def status(self) -> str:
        if self.sitting is None:
            return "lobby"
        return "finished" if self.sitting.game.over else "playing"

    @property
    def hints(self) -> bool:
        return len(self.expected()) <= 1 if self.hints_chosen is None else self.hints_chosen

    def expected(self) -> list[Member]:
        return [seat.member for seat in self.seats if seat.member]

    def has_host_rights(self, member: Member) -> bool:
        return member is self.host or member is self.screen

    def may_wake_bots(self, event: Event) -> bool:
        if event["type"] == "move":
            return any(map(_bot_in, self.seats))
        return self.status == "playing" or "record" in event

    def bots_to_move(self) -> list[int]:
        if not (self.sitting and any(map(_bot_in, self.seats))):
            return []
        return [place for place in self.sitting.game.to_move if self.seats[place].bot]

    def place_of(self, member: Member | None) -> int | None:
        if member is not None:
            for place, seat in enumerate(self.seats):
                if seat.member is member:
                    return place
        return None

    # Checks that commands share

    def require_status(self, status: str) -> None:
        if self.status != status:
            raise conflict(*_STATUS_REFUSALS[status])

    def require_running(self) -> Sitting:
        self.require_status("playing")
        assert self.sitting
        return self.sitting

    def require_place(self, member: Member) -> int:
        if (place := self.place_of(member)) is None:
            raise Refusal(Fault.FORBIDDEN, "no_seat", "You have no seat at this table.")
        return place

    def require_seat(self, place: int) -> Seat:
        if not 0 <= place < len(self.seats):
            raise Refusal(Fault.INVALID, "no_such_seat", "There is no such seat at this table.")
        return self.seats[place]

    def require_sitting(self, number: int | None) -> Sitting:
        """The game with this number, or the latest."""
        number = len(self.sittings) if number is None else number
        if not 1 <= number <= len(self.sittings):
            message = f"There is no such game here. Games started so far: {len(self.sittings)}."
            raise Refusal(Fault.MISSING, "no_such_game", message)
        return self.sittings[number - 1]

    def require_company_allowed(self) -> None:
        if self.practice:
            raise conflict("practice_table", "A practice table is for one person alone.")

    def require_next_game_possible(self) -> None:
        self.require_status("finished")
        if self.practice and self.practice["kind"] == "record":
            raise conflict("practice_table", "This table only holds a record. Nobody plays here.")

    def name_is_free(self, name: str) -> bool:
        askers = [request.asker.name or "" for request in self.requests]
        return likeness(name) not in map(likeness, [seat.name for seat in self.seats] + askers)

    def require_free_name(self, name: str) -> None:
        if not self.name_is_free(name):
            raise conflict("name_taken", "Someone at this table has that name. Choose another.")

    # Changes that events share

    def apply(self, event: Event, at: float) -> None:
        self._shared = None
        if event["type"] != "move":
            self._settled = None
        super().apply(event, at)
        if self._waiting and self.sitting:
            for place in self.sitting.game.round.to_move:
                self._waiting.pop(self.seats[place].member, None)

    def round_ended(self) -> None:
        self._settled = None
        for request in [request for request in self.requests if request.granted]:
            self.hand_over(request)

    def add_seat(self, name: str, member: Member | None = None, bot: str | None = None) -> None:
        self.seats.append(Seat(self.seats_made, name, bot=bot))
        self.seats_made += 1
        if member:
            self.seat_member(self.seats[-1], member)

    def seat_member(self, seat: Seat, member: Member) -> None:
        """Give the seat to this member, with the host's role if that went with it."""
        if self.host is None or self.host is seat.member:
            self.host = member
        seat.member, seat.bot, member.state = member, None, "seated"
        seat.name = member.name or seat.name
        self.waiting_since = self.changed_at

    def hand_over(self, request: SeatRequest) -> None:
        seat = request.seat
        self.requests.remove(request)
        if seat.member:
            seat.member.state = "displaced"
            seat.displaced += (seat.member,)
        self.announce_about(seat, "seat_taken", request.asker)
        self.seat_member(seat, request.asker)

    def decline_requests_for(self, seat: Seat) -> None:
        for request in [request for request in self.requests if request.seat is seat]:
            self.requests.remove(request)
            request.asker.state = "declined"

    def vacate(self, seat: Seat, state: str) -> None:
        """The seat's member, if any, is gone for good. The next player hosts if they did."""
        self.decline_requests_for(seat)
        for member in (*seat.displaced, seat.member):
            if member:
                member.state = state
        was_host = self.host is seat.member
        seat.member, seat.displaced = None, ()
        if was_host:
            self.host = next(iter(self.expected()), None)

    def begin(self, game: Game) -> None:
        self.clear_table()
        self.game_name = game.rules.name
        self.sitting = Sitting.of(len(self.sittings) + 1, game, self.seats)
        self.sittings.append(self.sitting)
        self.waiting_since = self.changed_at

    def clear_table(self) -> None:
        if self.sitting:
            self.sitting.seats = [replace(seat) for seat in self.seats]
        self.sitting = None
        self.practice = None  # From here on the deals are secret, as at any other table.

    def announce_about(self, seat: Seat, news: str, member: Member) -> None:
        self.announce(news, member, seat=self.seats.index(seat), seat_name=seat.name)

    # The snapshot: parts encoded once a round, once a trick and once a move, and the reader's own

    def snapshot(self, member: Member | None) -> bytes:
        if self._shared is None:
            self._shared = self._encode_shared()
        return self._shared + (self._waiting.get(member) or self._encode_own(member))

    def _encode_own(self, member: Member | None) -> bytes:
        """It begins inside `view`, which the shared part leaves open."""
        place = self.place_of(member)
        own: dict[str, Any] = {"view": None, "you": self.you(member), "seat": place, "turn": None}
        if not self.sitting:
            return orjson.dumps(own).removeprefix(b'{"view":null')
        own["view"] = private = self.sitting.game.view(place).private_fields()
        if place is not None and private["legal_moves"]:
            own["turn"] = self.sitting.turn(place)
        encoded = b"," + orjson.dumps(own).removeprefix(b'{"view":{')
        if own["turn"] is None:
            self._waiting[member] = encoded
        return encoded

    def _encode_shared(self) -> bytes:
        view = self.sitting.game.view(None) if self.sitting else None
        if self._settled is None:
            self._waiting.clear()
            self._tricks = None
            opening = b"{" + encode_fields(view.standing_fields()) if view else b"null"
            self._settled = b'%b,"view":%b' % (encode_fields(self._settled_fields()), opening)
        head = b'{"version":%d,"waiting_since":%d,' % (self.version, self.waiting_since)
        if not view:
            return head + self._settled
        if self._phase != view.round.phase:
            self._phase = view.round.phase
            self._waiting.clear()
        if self._tricks is None or self._tricks[0] is not view.round.tricks:
            self._tricks = (view.round.tricks, encode_fields(view.trick_fields()))
        moving = encode_fields(view.round_fields())
        return b"%b%b,%b,%b" % (head, self._settled, self._tricks[1], moving)

    def _settled_fields(self) -> dict[str, Any]:
        return self.common_fields() | {
            "status": self.status,
            "game": self.game_name,
            "options": self.options,
            "hints": self.hints,
            "practice": self.practice,
            "game_number": len(self.sittings),
            "seats": [seat.to_dict() for seat in self.seats],
            "requests": [self._request_fields(request) for request in self.requests],
        }

    def _request_fields(self, request: SeatRequest) -> dict[str, Any]:
        return {
            "id": request.id,
            "member": request.asker.id,
            "seat": self.seats.index(request.seat),
            "name": request.asker.name,
            "lost": request.lost,
            "allowed": sorted(request.allowed),
            "not_before": request.not_before,
            "granted": request.granted,
        }


class GameCommand(Command):
    table_kind: ClassVar[type] = GameTable
