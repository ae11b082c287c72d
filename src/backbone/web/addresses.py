"""Finding a port, and this machine's addresses. Quick to import, unlike the server."""

import os
import socket
from contextlib import suppress
from ipaddress import IPv4Address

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
