"""Players who behave as the page does: they send a command again until it is answered."""

import asyncio
import json
from contextlib import asynccontextmanager

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

LINE_FAULTS = (ConnectionError, httpx.NetworkError, httpx.RemoteProtocolError, WebSocketException)


class HttpLine:
    def __init__(self, http, path, token):
        self._http, self._path = http, path
        self._headers = {"Authorization": f"Bearer {token}"}
        self.snapshot = {"version": 0}

    async def _request(self, method, route, **more):
        answer = await self._http.request(method, self._path + route, headers=self._headers, **more)
        assert answer.status_code == 200, answer.text
        self.snapshot = answer.json()

    async def hear_news(self):
        await self._request("GET", "", params={"after": self.snapshot["version"]})

    async def send(self, command):
        await self._request("POST", "/commands", json=command)


class SocketLine:
    def __init__(self, socket):
        self._socket = socket
        self.snapshot = None

    async def _until(self, type):
        while True:
            frame = json.loads(await self._socket.recv())
            assert frame["type"] != "error", frame
            if frame["type"] == "snapshot":
                self.snapshot = frame
            if frame["type"] == type:
                return

    async def hear_news(self):
        await self._until("snapshot")

    async def send(self, command):
        await self._socket.send(json.dumps(command))
        await self._until("ack")


class Player:
    """Plays one game at random, and notes which commands were confirmed."""

    def __init__(self, http, table, token, chance):
        self.confirmed = []
        self.unanswered = None
        self.seen = 0
        """The highest version that the server has shown."""
        self.seat = None
        self._http, self._path, self._token = http, f"/api/tables/{table}", token
        self._chance, self._by_socket = chance, chance.random() < 0.75

    def intend(self, **command):
        self.unanswered = command | {"id": f"{self._chance.getrandbits(64):x}"}

    @asynccontextmanager
    async def _line(self):
        if not self._by_socket:
            yield HttpLine(self._http, self._path, self._token)
            return
        url = self._http.base_url.copy_with(scheme="ws", path=f"{self._path}/live")
        async with connect(str(url), proxy=None, open_timeout=None) as socket:
            await socket.send(json.dumps({"token": self._token}))
            yield SocketLine(socket)

    async def play_on(self):
        """Until the game is over or the line fails."""
        async with self._line() as line:
            await line.hear_news()
            while self.unanswered or line.snapshot["status"] != "finished":
                self._note(line.snapshot)
                if self.unanswered:
                    await line.send(self.unanswered)
                    self.confirmed.append(self.unanswered)
                    self.unanswered = None
                elif not line.snapshot["turn"]:
                    await line.hear_news()
                elif self._chance.random() < 0.1:
                    self.intend(type="say", text="Hmm")  # Only its id keeps this from doubling.
                else:
                    move = self._chance.choice(line.snapshot["view"]["legal_moves"])
                    self.intend(type="move", move=move, turn=line.snapshot["turn"])
            self._note(line.snapshot)

    def _note(self, snapshot):
        assert snapshot["version"] >= self.seen, "the table went back to an earlier version"
        self.seen, self.seat = snapshot["version"], snapshot["seat"]


async def persist(attempt, server_is_up):
    """The result of the first attempt that the server lives to answer."""
    while True:
        await server_is_up.wait()
        try:
            return await attempt()
        except LINE_FAULTS:
            await asyncio.sleep(0.01)
