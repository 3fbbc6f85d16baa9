"""Where a host can be reached, and how a link says so."""

from contextlib import suppress
from ipaddress import IPv4Address
from urllib.parse import unquote, urlsplit, urlunsplit

import ifaddr

from game.storage.guests import USUAL_PORT

EVERYWHERE = "0.0.0.0"
LOOPBACK = "127.0.0.1"


class NetworkError(Exception):
    """Worded for a player."""


def page_addresses(listen: str, port: int) -> list[str]:
    """The likeliest to be a home's network comes first."""
    if listen not in (EVERYWHERE, "::"):
        return [f"http://{f'[{listen}]' if ':' in listen else listen}:{port}/"]
    found = {ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips}
    ours = [IPv4Address(each) for each in found if isinstance(each, str)]
    usable = [each for each in ours if not (each.is_loopback or each.is_link_local)]
    usable.sort(key=lambda each: (not each.is_private, each.packed[0] != 192, each))
    return [f"http://{each}:{port}/" for each in usable] or page_addresses(LOOPBACK, port)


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
    raise NetworkError("That is no address. It should look like 192.168.1.7:5500, or be a link.")


def spoken(address: str) -> str:
    """As short as a browser will take it."""
    return address.removeprefix("http://").removesuffix("/")


def socket_address(address: str) -> str:
    return f"ws{address.removeprefix('http')}play"
