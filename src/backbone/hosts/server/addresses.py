"""Finding a port, and this machine's addresses. Quick to import, unlike the server."""

import os
import re
import socket
import subprocess
import sys
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Interface
from pathlib import Path

USUAL_PORT = 8642
_NEARBY_PORTS = 10  # tried first, so that a second copy's address stays the same too
_EVERYWHERE, _LOOPBACK = "0.0.0.0", "127.0.0.1"
_LINUX_ROUTES = Path("/proc/net/route")


def listen(port: int | None, lan: bool) -> socket.socket:
    """A listening socket on the port asked for or, with none asked for, on a free one."""
    if port is None:
        for usual in range(USUAL_PORT, USUAL_PORT + _NEARBY_PORTS):
            with suppress(OSError):
                return listen(usual, lan)
    host, other_host = (_EVERYWHERE, _LOOPBACK) if lan else (_LOOPBACK, _EVERYWHERE)
    if port and sys.platform != "linux":
        # Windows and macOS let these two hold one port, and a browser then reaches the wrong one.
        _bound(other_host, port).close()
    listener = _bound(host, port or 0)
    listener.listen()
    return listener


def _bound(host: str, port: int) -> socket.socket:
    # Only when the protocol is named does asyncio turn off Nagle's 40 ms delay.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # elsewhere this option would share a port that is in use
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
    except OSError:
        listener.close()
        raise
    return listener


def lan_hosts() -> list[str]:
    """This machine's addresses: first on its router's network, then on the likeliest home one."""
    import ifaddr  # only wanted with --lan

    found = [
        IPv4Interface((ip.ip, ip.network_prefix))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    routers = _routers()

    def sort_key(address: IPv4Interface) -> list[bool]:
        unlike_a_home = [not str(address).startswith(start) for start in ("192.168.", "10.")]
        return [router not in address.network for router in routers] + unlike_a_home

    usable = [each for each in found if not (each.ip.is_loopback or each.ip.is_link_local)]
    return [str(each.ip) for each in sorted(usable, key=sort_key)]


def _routers() -> list[IPv4Address]:
    """The default routes' gateways, best first, read from the routing table. Nothing is sent.

    A VPN's default route usually has no gateway, and no tablet could reach its address.
    """
    try:
        if sys.platform == "linux":
            rows = [line.split() for line in _LINUX_ROUTES.read_text().splitlines()]
            routes = [
                (int(row[6]), IPv4Address(socket.ntohl(int(row[2], 16))))
                for row in rows
                if row[1] == row[7] == "00000000"
            ]
        else:
            table = subprocess.run(
                ["netstat", "-rn"],
                capture_output=True,
                timeout=5,
                check=False,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            ).stdout.decode("ascii", "replace")
            # Windows gives each a metric. The BSDs list the best first.
            windows = re.findall(r"^ *0\.0\.0\.0 +0\.0\.0\.0 +([\d.]+) +[\d.]+ +(\d+)", table, re.M)
            bsd = re.findall(r"^default +([\d.]+) ", table, re.M)
            routes = [(int(metric), IPv4Address(router)) for router, metric in windows]
            routes += enumerate(map(IPv4Address, bsd))
    except (OSError, ValueError, IndexError, subprocess.SubprocessError):
        return []
    return [router for _, router in sorted(routes) if not router.is_unspecified]
