"""Where a host can be reached, and how a link says so."""

import re
import socket
import time
from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from urllib.parse import unquote, urlsplit, urlunsplit

import ifaddr

from game.model.guests import USUAL_PORT
from game.words import _

EVERYWHERE = "0.0.0.0"
LOOPBACK = "127.0.0.1"

_VPNS = tuple(map(ip_network, ("100.64.0.0/10", "fd7a:115c:a1e0::/48")))  # Tailscale's, and others'
# Python's `is_private` also counts ranges that are merely reserved.
_PRIVATE = tuple(map(ip_network, (
    "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "127.0.0.0/8", "169.254.0.0/16",
    "fc00::/7", "fe80::/10", "::1",
)))  # fmt: skip
# Adapters that lead only to containers and virtual machines.
_VIRTUAL = re.compile("docker|podman|lx[cd]br|virbr|br-|veth|vbox|vmnet|vmware|virtual", re.I)
_FAR_AWAY = ("192.0.2.1", 9)  # kept for examples, so no network has a route of its own to it
_SUBNETS_KEPT_SECONDS = 5


class NetworkError(Exception):
    """Worded for a player."""


def page_addresses(listen: str, port: int) -> list[str]:
    """The default route's comes first, and then the likeliest to be a home's network."""
    if listen not in (EVERYWHERE, "::"):
        return [f"http://{f'[{listen}]' if ':' in listen else listen}:{port}/"]
    is_virtual = {
        IPv4Address(each.ip): bool(_VIRTUAL.search(adapter.nice_name))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    }
    usable = [each for each in is_virtual if not (each.is_loopback or each.is_link_local)]
    main = _on_the_default_route()
    usable.sort(
        key=lambda ip: (ip != main, is_virtual[ip], not ip.is_private, ip.packed[0] != 192, ip)
    )
    return [f"http://{each}:{port}/" for each in usable] or page_addresses(LOOPBACK, port)


def _on_the_default_route() -> IPv4Address | None:
    """Connecting a UDP socket sends nothing: the system only picks the address to send from."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(_FAR_AWAY)
        return IPv4Address(probe.getsockname()[0])
    return None


def is_nearby(peer: str) -> bool:
    """Whether it is on a private network, a VPN or one of this computer's own subnets."""
    address = _plain(peer)
    if any(address in network for network in (*_PRIVATE, *_VPNS)):
        return True
    return any(address in each for each in _own_subnets(time.monotonic() // _SUBNETS_KEPT_SECONDS))


def is_on_a_vpn(peer: str) -> bool:
    return any(_plain(peer) in network for network in _VPNS)


def _plain(peer: str) -> IPv4Address | IPv6Address:
    address = ip_address(peer)
    return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address


@lru_cache(maxsize=1)
def _own_subnets(_period: float) -> list[IPv4Network | IPv6Network]:
    return [
        ip_network(
            (each.ip if isinstance(each.ip, str) else each.ip[0], each.network_prefix), False
        )
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if each.network_prefix
    ]


def read_link(typed: str) -> tuple[str, str]:
    """The page's address and any invitation, from a whole link or from "192.168.1.7"."""
    text = typed.strip()
    with suppress(ValueError):
        parts = urlsplit(text if "://" in text else f"http://{text}")
        is_sound = parts.scheme in ("http", "https") and parts.port != 0 and " " not in text
        if is_sound and parts.hostname and parts.hostname.encode("idna"):
            place = parts.netloc if parts.port or "://" in text else f"{parts.netloc}:{USUAL_PORT}"
            path = parts.path.rstrip("/") + "/"
            return urlunsplit((parts.scheme, place, path, "", "")), unquote(parts.fragment)
    raise NetworkError(_("That is no address. It should look like 192.168.1.7:5500, or be a link."))


def seat_link(link: str, token: str) -> str:
    """Whoever opens it has that token's seat."""
    return f"{link}.{token}"


def read_secrets(fragment: str) -> tuple[str, str]:
    """The invitation in a link, and the token if it is a seat's."""
    invitation, _dot, token = fragment.partition(".")
    return invitation, token


def spoken(address: str) -> str:
    """As short as a browser will take it."""
    return address.removeprefix("http://").removesuffix("/")


def socket_address(address: str) -> str:
    return f"ws{address.removeprefix('http')}play"
