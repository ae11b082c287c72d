"""Ports and addresses, on pretended sockets, adapters and routing tables. Nothing is sent."""

import errno
from types import SimpleNamespace
from unittest.mock import Mock

import ifaddr
import pytest

from backbone.hosts.server import addresses

ADAPTERS = [
    *(("127.0.0.1", 8), ("169.254.1.1", 16), ("172.17.0.1", 16), ("10.8.0.2", 32)),
    *(("192.168.56.1", 24), ("172.20.10.3", 28), ("10.0.0.23", 24)),
]
# Each has a VPN with no gateway, the best route by 10.0.0.1, and a worse one by 172.20.10.1.
TABLES = {
    "linux": """Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT
wlan0 00000000 010A14AC 0003 0 0 600 00000000 0 0 0
tun0 00000000 00000000 0001 0 0 50 00000000 0 0 0
vboxnet0 0039A8C0 0238A8C0 0003 0 0 0 00FFFFFF 0 0 0
eth0 00000000 0100000A 0003 0 0 100 00000000 0 0 0
""",
    "darwin": """Routing tables

Internet:
Destination        Gateway            Flags               Netif Expire
default            link#22            UCSg                utun4
default            10.0.0.1           UGScIg                en0
default            172.20.10.1        UGScIg                en7
192.168.57         192.168.56.2       UGSc            bridge100

Internet6:
default                                 fe80::%utun0                    UGcIg               utun0
""",
    "win32": """IPv4-Routentabelle
Aktive Routen:\r
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik\r
          0.0.0.0          0.0.0.0      172.20.10.1      172.20.10.3    100\r
          0.0.0.0          0.0.0.0   Auf Verbindung         10.8.0.2      5\r
          0.0.0.0          0.0.0.0         10.0.0.1        10.0.0.23     25\r
     192.168.57.0    255.255.255.0     192.168.56.2     192.168.56.1      1\r
Ständige Routen:\r
""",
}


@pytest.fixture
def hosts_on(monkeypatch, tmp_path):
    def hosts(system, table):
        ips = [ifaddr.IP(ip, prefix, "") for ip, prefix in ADAPTERS]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: [SimpleNamespace(ips=ips)])
        monkeypatch.setattr(addresses, "sys", SimpleNamespace(platform=system))
        monkeypatch.setattr(addresses.socket, "socket", None)
        monkeypatch.setattr(addresses, "_LINUX_ROUTES", tmp_path / "route")
        netstat = Mock(side_effect=FileNotFoundError)
        if table is not None:
            (tmp_path / "route").write_text(table)
            netstat = Mock(return_value=SimpleNamespace(stdout=table.encode("cp850")))
        monkeypatch.setattr(addresses.subprocess, "run", netstat)
        return addresses.lan_hosts()

    return hosts


@pytest.mark.parametrize("system", TABLES)
def test_the_default_routes_address_comes_first(hosts_on, system):
    assert hosts_on(system, TABLES[system]) == [
        *("10.0.0.23", "172.20.10.3", "192.168.56.1", "10.8.0.2", "172.17.0.1")
    ]


@pytest.mark.parametrize("system", TABLES)
@pytest.mark.parametrize("table", [None, "", "nonsense\n", "default 1.2 x\n"])
def test_without_a_routing_table_a_home_network_comes_first(hosts_on, system, table):
    assert hosts_on(system, table)[0] == "192.168.56.1"


@pytest.mark.parametrize("system", ["win32", "darwin"])
@pytest.mark.parametrize("lan", [False, True])
def test_loopback_and_the_network_never_share_a_port(monkeypatch, system, lan):
    held = {}

    def lenient_socket(*_):
        """As on those systems, only the very same address is refused."""

        def bind(address):
            if address in held:
                raise OSError(errno.EADDRINUSE, "Address already in use")
            held[address], it.address = it, address

        it = Mock(bind=bind, address=None, close=lambda: held.pop(it.address, None))
        return it

    monkeypatch.setattr(addresses, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(addresses.socket, "socket", lenient_socket)
    first, second = addresses.listen(None, lan), addresses.listen(None, not lan)
    assert (first.address[1], second.address[1]) == (8642, 8643)
    with pytest.raises(OSError, match="in use"):
        addresses.listen(8642, not lan)
    assert list(held.values()) == [first, second]
