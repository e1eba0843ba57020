"""A WebSocket client light enough to hold 10,000 sockets beside the server that it measures."""

import asyncio
from collections.abc import Callable
from typing import cast

from websockets.client import ClientProtocol
from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri


class Wire(asyncio.Protocol):
    """Like a browser, it offers compression and answers pings."""

    def __init__(self, url: str, on_text: Callable[[bytes], None]) -> None:
        self._socket = ClientProtocol(parse_uri(url), extensions=[ClientPerMessageDeflateFactory()])
        self._on_text = on_text
        self._opened = asyncio.get_running_loop().create_future()
        self.bytes_received = 0

    async def open(self) -> None:
        uri = self._socket.uri
        await asyncio.get_running_loop().create_connection(lambda: self, uri.host, uri.port)
        await self._opened

    def send(self, text: bytes) -> None:
        self._socket.send_text(text)
        self._flush()

    def close(self) -> None:
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._socket.send_request(self._socket.connect())
        self._flush()

    def data_received(self, data: bytes) -> None:
        self.bytes_received += len(data)
        self._socket.receive_data(data)
        for event in self._socket.events_received():
            if not isinstance(event, Frame):
                self._opened.set_result(None)
            elif event.opcode is Opcode.TEXT:
                self._on_text(bytes(event.data))
        self._flush()

    def _flush(self) -> None:
        for data in self._socket.data_to_send():
            self._transport.write(data)
