"""Finding a port and serving the table until Ctrl-C."""

import os
import socket
from contextlib import suppress
from ipaddress import IPv4Address
from types import FrameType

import uvicorn

from backbone.web.app import create_app
from backbone.web.house import House

USUAL_PORT = 8642
_NEARBY_PORTS = 10  # tried first, so that a second copy's address is steady too


def listen(port: int | None, lan: bool) -> socket.socket:
    """A listening socket on the port asked for or, with none asked for, on a free one."""
    host = "0.0.0.0" if lan else "127.0.0.1"
    if port is None:
        for usual in range(USUAL_PORT, USUAL_PORT + _NEARBY_PORTS):
            with suppress(OSError):
                return _bound(host, usual)
    return _bound(host, port or 0)


def _bound(host: str, port: int) -> socket.socket:
    # Only when the protocol is named does asyncio turn off Nagle's 40 ms delay.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # elsewhere this option would share a port that is in use
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener


def lan_hosts() -> list[str]:
    """This machine's addresses on its networks, the likeliest home network first."""
    import ifaddr  # only wanted with --lan

    found = [
        IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4
    ]
    usable = [str(ip) for ip in found if not (ip.is_loopback or ip.is_link_local)]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))


class _Server(uvicorn.Server):
    def __init__(self, house: House) -> None:
        config = uvicorn.Config(
            create_app(house),
            log_level="error",
            lifespan="off",
            ws="none",
            server_header=False,
            proxy_headers=False,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        self._house = house

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.should_exit = True  # uvicorn would raise the signal again, past our clean-up

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._house.coach.close()  # so that no request is left waiting on it
        await super().shutdown(sockets)


def serve(house: House, listener: socket.socket) -> None:
    try:
        with suppress(KeyboardInterrupt):
            _Server(house).run([listener])
    finally:
        house.coach.close()
        house.database.close()
