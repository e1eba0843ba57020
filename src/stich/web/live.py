"""The socket: commands in, snapshots out."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError

from stich.tables.command import Command
from stich.tables.errors import Fault, Refusal
from stich.tables.hall import Hall
from stich.tables.kinds import AnyCommand
from stich.tables.presence import RELOAD_SECONDS
from stich.web.access import Visit, door_of, hall_of, require_member
from stich.web.api import presence_frame
from stich.web.errors import internal_error, invalid_request
from stich.web.parsing import parse_json
from stich.web.protocol import IN_SCOPE, SocketProtocol

log = logging.getLogger("stich.web")
router = APIRouter()
GREETING_PATIENCE_SECONDS = 30
_COMMAND: TypeAdapter[Command] = TypeAdapter(AnyCommand)


@router.websocket("/api/tables/{table}/live")
async def live(socket: WebSocket, table: str) -> None:
    door = door_of(socket)
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            door.require_own_origin(socket)
        except Refusal as refusal:
            hall_of(socket).stats.refusals[refusal.code] += 1
            await socket.close()  # Before the handshake, this is a 403.
            return
        if not (protocol := socket.scope["state"].get(IN_SCOPE)):
            return  # The client has gone already.
        await socket.accept()
        line = Line(protocol, hall_of(socket))
        try:
            with door.socket_from(socket):
                async with asyncio.timeout(GREETING_PATIENCE_SECONDS):
                    token = _token_in(await line.receive())
                await Conversation(line, await door.enter(socket, table, token)).run()
        except Refusal as refusal:
            await line.hang_up(refusal)


def _token_in(greeting: Any) -> str | None:
    match greeting:
        case {"token": str() | None as token}:
            return token
    message = 'The first frame must be {"token": "..."} or {"token": null}.'
    raise Refusal(Fault.INVALID, "invalid_request", message)


class Line:
    """JSON frames to and from one client."""

    __slots__ = ("hall", "protocol")

    def __init__(self, protocol: SocketProtocol, hall: Hall) -> None:
        self.protocol, self.hall = protocol, hall

    async def receive(self) -> Any:
        """The next frame, once the client has read enough of what it was sent."""
        if not self.protocol.writable.is_set():
            await self.protocol.writable.wait()
        message = await self.protocol.receive()
        if message["type"] != "websocket.receive":
            raise WebSocketDisconnect
        data = message.get("bytes") or (message.get("text") or "").encode()
        return parse_json(data, self.hall.limits.nesting)

    def refuse(self, refusal: Refusal, command_id: object = None) -> None:
        self.hall.stats.refusals[refusal.code] += 1
        frame = {"type": "error", "id": command_id, "status": refusal.fault}
        self.protocol.write([orjson.dumps(frame | {"error": refusal.to_dict()})])

    async def hang_up(self, refusal: Refusal) -> None:
        self.refuse(refusal)
        with suppress(OSError, RuntimeError):  # uvicorn's words for a socket that is closed
            await self.protocol.send({"type": "websocket.close", "code": 4000 + refusal.fault})


class Conversation:
    """One client at one table. Its commands are answered in order, one at a time."""

    __slots__ = ("_away", "_ending", "_line", "_member", "_room", "_version", "_watcher")

    def __init__(self, line: Line, visit: Visit) -> None:
        self._line, self._room, self._member = line, visit.room, visit.member
        self._version = 0
        self._away: list[int] | None = None
        self._ending = False
        self._watcher = visit.room.watch(visit.member, self._tell_news)

    async def run(self) -> None:
        try:
            self._line.protocol.on_writable = self._tell_news
            self._line.hall.spawn(self._room.sync_presence())
            self._tell_news()
            while True:
                await self._answer_next()
        finally:
            self._room.unwatch(self._watcher, RELOAD_SECONDS)
            self._line.protocol.on_writable = None
            del self._watcher  # It refers back to us.

    async def _answer_next(self) -> None:
        frame = None
        try:
            frame = await self._line.receive()
            member = require_member(self._member)
            command = _COMMAND.validate_python(frame)
            await self._line.hall.run(self._room, member, command)
        except WebSocketDisconnect:
            raise
        except Exception as error:
            self._line.refuse(_as_refusal(error), _id_in(frame))
        else:
            ack = {"type": "ack", "id": command.id, "version": self._room.table.version}
            self._line.protocol.write([*self._news(), orjson.dumps(ack)])

    def _tell_news(self) -> None:
        """A client that is behind with reading gets nothing now, and the newest state later."""
        line, closed = self._line, self._room.closed
        if closed and not self._ending:
            self._ending = True
            line.hall.spawn(line.hang_up(closed))
        elif line.protocol.writable.is_set() and (news := self._news()):
            line.protocol.write(news)

    def _news(self) -> list[bytes]:
        room, frames = self._room, []
        if self._version != room.table.version and not room.closed:
            self._version = room.table.version
            frames.append(room.table.snapshot(self._member))
        if self._away is not room.away:
            self._away = room.away
            frames.append(orjson.dumps(presence_frame(room)))
        if self._watcher.ping_due:
            self._watcher.ping_due = False
            frames.append(b'{"type":"ping"}')
        return frames


def _as_refusal(error: Exception) -> Refusal:
    if isinstance(error, ValidationError):
        return invalid_request(error.errors())
    if isinstance(error, Refusal):
        return error
    log.error("A command failed", exc_info=error)
    return internal_error()


def _id_in(frame: Any) -> object:
    command_id = frame.get("id") if isinstance(frame, dict) else None
    return command_id if isinstance(command_id, str | int | float) else None
