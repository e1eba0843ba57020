"""Running the application: the port, the database, uvicorn, and a clean end."""

import errno
import logging
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import uvicorn

from stich.tables.hall import Hall
from stich.tables.storage.database import StorageError
from stich.tables.storage.location import locate
from stich.web.app import create_app
from stich.web.garbage import take_over_collection
from stich.web.protocol import SocketProtocol
from stich.web.settings import Settings

log = logging.getLogger("stich.web")


class CannotStart(Exception):
    """The message is one line that names the cause."""


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, hall: Hall, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._hall, self._on_ready = hall, on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        take_over_collection(self._hall)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._hall.announce_closing()
        await super().shutdown(sockets)


def serve(settings: Settings, on_ready: Callable[[Settings], None]) -> None:
    """Serve until SIGTERM or Ctrl-C. `on_ready` gets the settings with the port that was taken."""
    _allow_many_sockets()
    with _listen(settings.host, settings.port) as listener:
        settings = replace(settings, port=listener.getsockname()[1])
        hall = _open_hall(settings)
        config = uvicorn.Config(
            create_app(hall, settings),
            ws=SocketProtocol,
            ws_max_size=settings.limits.frame_bytes,
            ws_per_message_deflate=False,
            ws_ping_interval=10,
            ws_ping_timeout=15,
            proxy_headers=bool(settings.trusted_proxies),
            forwarded_allow_ips=[*settings.trusted_proxies],
            timeout_keep_alive=30,
            timeout_graceful_shutdown=5,
            log_config=None,
            log_level="warning",
            access_log=False,
            server_header=False,
        )
        for ending in (signal.SIGTERM, signal.SIGINT):
            signal.signal(ending, lambda *_: None)  # uvicorn raises it again when it has stopped.
        _Server(config, hall, lambda: on_ready(settings)).run([listener])
    log.info("Stopped. Every confirmed move is saved.")


def _open_hall(settings: Settings) -> Hall:
    try:
        database = locate(settings.database)
        database.prepare()
        durability = ", ".join(f"{name}={value}" for name, value in database.durability().items())
        hall = Hall(database, settings.limits, settings.bot_workers)
    except StorageError as error:
        raise CannotStart(error) from None
    log.info("Database %s (%s)", database.name, durability)
    if "=off" in durability:
        log.warning("The database does not sync to disk, so a power cut can lose confirmed moves.")
    return hall


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, ValueError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE:
            raise CannotStart(
                f"Port {port} is already in use. Choose another with --port."
            ) from None
        cause = os.strerror(number) if number > 0 else error
        raise CannotStart(f"Can't listen on {host} port {port}: {cause}") from None
    # Connections inherit both. Left alone, the kernel keeps megabytes for a client that won't read.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 65_536)
    return listener


def _allow_many_sockets() -> None:
    """The usual limit of 1,024 open files would be reached at 250 tables."""
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
            wanted = 65_536 if most == resource.RLIM_INFINITY else most
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
