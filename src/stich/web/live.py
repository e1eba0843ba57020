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
from stich.tables.kinds import AnyCommand
from stich.tables.presence import RELOAD_SECONDS
from stich.web.access import Visit, door_of, hall_of, require_member
from stich.web.api import presence_frame
from stich.web.errors import internal_error, invalid_request
from stich.web.parsing import parse_json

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
        await socket.accept()
        line = Line(socket)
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

    __slots__ = ("_ended", "_socket", "hall")

    def __init__(self, socket: WebSocket) -> None:
        self.hall = hall_of(socket)
        self._socket = socket
        self._ended = False

    async def receive(self) -> Any:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            self._ended = True
            raise WebSocketDisconnect
        data = message.get("bytes") or (message.get("text") or "").encode()
        return parse_json(data, self.hall.limits.nesting)

    async def send(self, frame: bytes) -> None:
        await self._send({"type": "websocket.send", "text": frame.decode()})

    async def refuse(self, refusal: Refusal, command_id: object = None) -> None:
        self.hall.stats.refusals[refusal.code] += 1
        frame = {"type": "error", "id": command_id, "status": refusal.fault}
        await self.send(orjson.dumps(frame | {"error": refusal.to_dict()}))

    async def hang_up(self, refusal: Refusal) -> None:
        await self.refuse(refusal)
        await self._send({"type": "websocket.close", "code": 4000 + refusal.fault})
        self._ended = True

    async def _send(self, message: dict[str, Any]) -> None:
        if self._ended:
            raise WebSocketDisconnect
        try:
            await self._socket.send(message)
        except (WebSocketDisconnect, RuntimeError):  # uvicorn's word for a socket it has closed
            self._ended = True
            raise WebSocketDisconnect from None


class Conversation:
    """One client at one table. Its commands are answered in order, one at a time."""

    __slots__ = ("_away", "_line", "_member", "_room", "_version", "_watcher")

    def __init__(self, line: Line, visit: Visit) -> None:
        self._line, self._room, self._member = line, visit.room, visit.member
        self._version = 0
        self._away: list[int] | None = None
        self._watcher = visit.room.watch(visit.member)

    async def run(self) -> None:
        telling = asyncio.create_task(self._keep_telling())
        self._line.hall.spawn(self._room.sync_presence())
        try:
            while True:
                await self._answer_next()
        finally:
            telling.cancel()
            self._room.unwatch(self._watcher, RELOAD_SECONDS)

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
            await self._line.refuse(_as_refusal(error), _id_in(frame))
        else:
            version = self._room.table.version
            await self._tell_news()
            await self._line.send(
                orjson.dumps({"type": "ack", "id": command.id, "version": version})
            )

    async def _keep_telling(self) -> None:
        woken = self._watcher.woken
        with suppress(WebSocketDisconnect):
            while not self._room.closed:
                await self._tell_news()
                await woken.wait()
                woken.clear()
            await self._line.hang_up(self._room.closed)

    async def _tell_news(self) -> None:
        room, send = self._room, self._line.send
        if self._version != room.table.version and not room.closed:
            self._version = room.table.version
            await send(room.table.snapshot(self._member))
        if self._away is not room.away:
            self._away = room.away
            await send(orjson.dumps(presence_frame(room)))
        if self._watcher.ping_due:
            self._watcher.ping_due = False
            await send(b'{"type":"ping"}')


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
