"""A loopback relay between a browser and the server, which can be as bad as a line on a train."""

import asyncio
import contextlib
import threading
import time
from urllib.parse import urlsplit


class Line:
    """Open `url` instead of the server's own, and set the attributes at any time."""

    def __init__(self, server_url):
        self.delay = 0.0
        """Seconds, each way."""
        self.stalled = False
        """While true, all that is on its way waits."""
        self.blocks_sockets = False
        self.received = bytearray()
        """Every byte that went to the browser."""
        self.bytes_sent = 0
        self._cut = False
        self._cuts = 0
        self._server = urlsplit(server_url)
        started = threading.Event()
        self._thread = threading.Thread(
            target=asyncio.run, args=[self._serve(started)], daemon=True
        )
        self._thread.start()
        started.wait()

    def cut(self):
        """Swallow everything without a word. Connections that exist meanwhile stay dead."""
        self._cut = True
        self._cuts += 1

    def mend(self):
        """New connections work again. A dead one is reset when the browser next speaks on it."""
        self._cut = False

    def close(self):
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()

    async def _serve(self, started):
        self._loop, self._closing = asyncio.get_running_loop(), asyncio.Event()
        listener = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}{self._server.path}"
        started.set()
        await self._closing.wait()
        listener.close()

    async def _relay(self, browser_in, browser_out):
        with contextlib.closing(browser_out), contextlib.suppress(OSError, asyncio.CancelledError):
            server_in, server_out = await asyncio.open_connection("127.0.0.1", self._server.port)
            born = -1 if self._cut else self._cuts
            with contextlib.closing(server_out):
                await asyncio.gather(
                    self._carry(browser_in, server_out, born, upwards=True),
                    self._carry(server_in, browser_out, born, upwards=False),
                )

    async def _carry(self, source, sink, born, upwards):
        on_the_way = asyncio.Queue()

        async def deliver():
            while True:
                due, data = await on_the_way.get()
                await asyncio.sleep(due - time.monotonic())
                while self.stalled:  # noqa: ASYNC110 (another thread sets it)
                    await asyncio.sleep(0.02)
                if born != self._cuts:
                    continue
                if not data:
                    sink.close()
                elif not sink.is_closing():
                    sink.write(data)

        delivery = asyncio.create_task(deliver())
        while data := await source.read(65536):
            refused = self.blocks_sockets and b"upgrade: websocket" in data.lower()
            if upwards and (refused or (born != self._cuts and not self._cut)):
                delivery.cancel()
                raise ConnectionResetError
            if upwards:
                self.bytes_sent += len(data)
            else:
                self.received += data
            on_the_way.put_nowait((time.monotonic() + self.delay, data))
        on_the_way.put_nowait((time.monotonic() + self.delay, b""))
        await asyncio.sleep(self.delay + 0.1)
        delivery.cancel()
