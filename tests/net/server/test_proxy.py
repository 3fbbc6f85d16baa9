"""Behind Caddy and TLS, as docs/network.md describes."""

import os
import shutil
import socket
import subprocess
from contextlib import closing, suppress

import pytest

from game.model.guests import Ticket
from game.net.client.remote_link import RemoteLink
from tests.e2e.window import until
from tests.net.served import served
from tests.samples import set_up
from tests.web.phones import Handset, at, chromium, require

pytestmark = pytest.mark.browser

CADDYFILE = """{
    admin off
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
}
%s {
    tls internal
    reverse_proxy 127.0.0.1:%d
}
"""


def is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


def test_a_browser_and_a_copy_play_through_tls(tmp_path, monkeypatch):
    caddy = require(shutil.which("caddy"), "Caddy on the PATH")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    public = f"https://localhost:{port}"
    env = os.environ | dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
    record = set_up(["8C", "5S"], people=(0, 1))
    with chromium() as browser, served(record, public_url=f"{public}/") as hosting:
        (tmp_path / "Caddyfile").write_text(CADDYFILE % (public, hosting.server.port))
        with subprocess.Popen([caddy, "run"], cwd=tmp_path, env=env) as proxy:
            try:
                until(lambda: list(tmp_path.rglob("localhost.crt")), "Caddy's certificate")
                until(lambda: is_listening(port), "Caddy")
                phone = Handset(browser, ignore_https_errors=True)
                phone.join(hosting.link())
                ticket = Ticket(f"{public}/", hosting.room.guests.invitation, "Bob")
                with closing(RemoteLink(ticket)) as link:
                    until(lambda: link.listen() or "certificate" in link.progress, "the reason")
                monkeypatch.setenv("SSL_CERT_FILE", str(next(tmp_path.rglob("root.crt"))))
                with closing(RemoteLink(ticket)) as link:
                    phone.tap(at("stock"))
                    until(
                        lambda: link.listen() or (link.snapshot and link.snapshot.version == 1),
                        "the draw to reach the other copy",
                    )
            finally:
                proxy.kill()
