"""uvicorn's WebSocket protocol, tuned for many sockets with small frames."""

from collections.abc import Sequence
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.base import Extension
from websockets.extensions.permessage_deflate import (
    PerMessageDeflate,
    ServerPerMessageDeflateFactory,
)
from websockets.frames import Frame
from websockets.typing import ExtensionParameter

SMALL_FRAME_BYTES = 2_600
"""Up to here, a move with its snapshot and its ack stays under 3 KB uncompressed."""
MOST_UNSENT_BYTES = 1_048_576


class _DeflateWhenLarge(PerMessageDeflate):
    """Compression costs more time than all the rest of a frame, so small ones go as they are."""

    def encode(self, frame: Frame) -> Frame:
        return frame if len(frame.data) <= SMALL_FRAME_BYTES else super().encode(frame)


class _DeflateFactory(ServerPerMessageDeflateFactory):
    def process_request_params(
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], PerMessageDeflate]:
        answer, agreed = super().process_request_params(params, accepted_extensions)
        return answer, _DeflateWhenLarge(
            agreed.remote_no_context_takeover,
            agreed.local_no_context_takeover,
            agreed.remote_max_window_bits,
            agreed.local_max_window_bits,
            agreed.compress_settings,
        )


# With no context kept between frames, an open socket holds no memory of zlib's.
_DEFLATE = _DeflateFactory(
    server_no_context_takeover=True,
    client_no_context_takeover=True,
    server_max_window_bits=12,
    compress_settings={"level": 1, "memLevel": 4},
)


class SocketProtocol(WebSocketsSansIOProtocol):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.conn.available_extensions = [_DEFLATE]

    def handle_ping(self) -> None:
        """Pongs skip flow control, so a client that pings and never reads is cut off."""
        if self.transport.get_write_buffer_size() > MOST_UNSENT_BYTES:
            self.transport.abort()
        if not self.transport.is_closing():
            super().handle_ping()

    def keepalive_timeout(self) -> None:
        """A polite close would wait for ever for a client that has stopped reading."""
        super().keepalive_timeout()
        self.transport.abort()
