"""Which address is handed out, and whom the host answers."""

from ipaddress import IPv4Address

import ifaddr
import pytest
from websockets.datastructures import Headers
from websockets.http11 import Request

from game.net import addresses
from game.net.addresses import EVERYWHERE, page_addresses
from game.net.server.http import HttpHandler

ADAPTERS = {
    "lo": "127.0.0.1",
    "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
    "virbr0": "192.168.122.1",
    "docker0": "172.17.0.1",
    "wlan0": "10.0.0.7",
    "eth0": "203.0.113.9",
}


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in ADAPTERS.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    addresses._own_subnets.cache_clear()
    yield
    addresses._own_subnets.cache_clear()


@pytest.mark.parametrize(
    ("route", "first"),
    [("203.0.113.9", ["203.0.113.9", "10.0.0.7"]), (None, ["10.0.0.7", "203.0.113.9"])],
)
def test_the_default_routes_address_is_first_and_virtual_ones_are_last(monkeypatch, route, first):
    monkeypatch.setattr(addresses, "_on_the_default_route", lambda: route and IPv4Address(route))
    found = page_addresses(EVERYWHERE, 1)
    assert (found[:2], len(found)) == ([f"http://{each}:1/" for each in first], 5)


NEARBY = [
    "192.168.3.4",
    "172.31.0.1",
    "100.101.1.2",
    "203.0.113.77",
    "::ffff:10.1.1.1",
    "fe80::1%2",
]
FAR_AWAY = ["8.8.8.8", "198.51.100.7", "203.0.114.1", "172.32.0.1", "::ffff:8.8.8.8", "2001:db8::1"]


def test_only_nearby_peers_are_heard_unless_an_address_or_a_url_was_named():
    def heard(*options):
        return list(filter(HttpHandler(*options).hears, NEARBY + FAR_AWAY))

    assert heard(EVERYWHERE, True, None) == NEARBY
    assert heard(EVERYWHERE, True, "https://cards.example/") == NEARBY + FAR_AWAY
    assert heard("203.0.113.9", False, None) == NEARBY + FAR_AWAY


@pytest.mark.parametrize(("peer", "status"), [("100.101.1.2", 200), ("192.168.3.4", 403)])
def test_a_vpns_short_name_is_known_only_over_that_vpn(peer, status):
    request = Request("/", Headers(Host="den:5500"))
    assert HttpHandler(EVERYWHERE, True, None).answer(request, peer).status_code == status
