"""Answers HTTP: serves the page's own files, and lets through to /play only those who may be."""

import socket
from http import HTTPStatus
from ipaddress import ip_address
from urllib.parse import SplitResult, urlsplit

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from game.net.addresses import is_nearby, is_on_a_vpn
from game.net.languages import catalogue_asked_for
from game.resources import ASSETS
from game.web import PAGE, catalogue_script
from game.words import _, translate

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".wav": "audio/wav",
}
_SAFEGUARDS = {
    # Older Safaris don't count a WebSocket as 'self'.
    "Content-Security-Policy": "default-src 'self'; connect-src 'self' ws: wss:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
    "Connection": "close",
}
_UNKNOWN_NAME = _(
    "This game is not served under that name. Its host can give it as the public URL."
)
_TAILSCALE = ".ts.net"  # no stranger can point a name there at this computer


class HttpHandler:
    def __init__(self, listen: str, is_everywhere: bool, public_url: str | None) -> None:
        """`listen` is the address as it was given, which may be a name."""
        self.public_url, self._is_everywhere = public_url, is_everywhere
        own = socket.gethostname().lower()
        short = own.partition(".")[0]
        self._names = {"localhost", own, short, f"{short}.local", listen.lower()}
        # A request picks one of these by name, and never reaches the disk.
        self._files = {
            f"/{path.relative_to(root).as_posix()}": (_TYPES[path.suffix], path.read_bytes())
            for root, pattern in ((PAGE, "**/*"), (ASSETS, "sounds/*"))
            for path in root.glob(pattern)
            if path.suffix in _TYPES
        }
        self._files["/"] = self._files["/index.html"]

    @property
    def _public(self) -> SplitResult:
        return urlsplit((self.public_url or "").lower())

    def hears(self, peer: str) -> bool:
        """The whole internet only if the host has named an address or a public URL."""
        return bool(self.public_url) or not self._is_everywhere or is_nearby(peer)

    def answer(self, request: Request, peer: str) -> Response | None:
        """None lets the WebSocket open."""
        hosts, origins = request.headers.get_all("Host"), request.headers.get_all("Origin")
        if len(hosts) != 1 or not self._is_ours(hosts[0], peer):
            return _refusal(request, HTTPStatus.FORBIDDEN, _UNKNOWN_NAME)
        if getattr(request, "method", "GET") != "GET":
            return _refusal(
                request, HTTPStatus.METHOD_NOT_ALLOWED, _("Pages here can only be fetched.")
            )
        path = request.path.partition("?")[0]
        if path == "/play":
            ours = {f"{scheme}://{hosts[0].lower()}" for scheme in ("http", "https")}
            if self._public.netloc:
                ours.add(f"{self._public.scheme}://{self._public.netloc}")
            if ours.issuperset(origin.lower() for origin in origins):
                return None
            return _refusal(
                request, HTTPStatus.FORBIDDEN, _("Another site's page may not join this game.")
            )
        if path == "/catalogue.js":
            script = catalogue_script(catalogue_asked_for(request.headers))
            return _response(HTTPStatus.OK, _TYPES[".js"], script.encode())
        if path in self._files:
            return _response(HTTPStatus.OK, *self._files[path])
        return _refusal(request, HTTPStatus.NOT_FOUND, _("There is no such page."))

    def _is_ours(self, host: str, peer: str) -> bool:
        """A name that we don't know may be a stranger's, pointed at us to get round the browser."""
        try:
            name = (urlsplit(f"//{host}").hostname or "").removesuffix(".")
            is_vpns = name.endswith(_TAILSCALE) or ("." not in name and is_on_a_vpn(peer))
            return (
                is_vpns or name in (*self._names, self._public.hostname) or bool(ip_address(name))
            )
        except ValueError:
            return False


def _refusal(request: Request, status: HTTPStatus, reason: str) -> Response:
    said = translate(reason, catalogue_asked_for(request.headers))
    return _response(status, "text/plain; charset=utf-8", f"{said}\n".encode())


def _response(status: HTTPStatus, kind: str, body: bytes) -> Response:
    headers = Headers({"Content-Type": kind, "Content-Length": str(len(body)), **_SAFEGUARDS})
    return Response(status.value, status.phrase, headers, body)
