"""A network between a guest and a host on loopback, which can go dead as Wi-Fi does."""

import socket
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread


class Relay(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), _Pipe)
        self.port, self.era, self.is_up = port, 0, True
        self.address = f"http://127.0.0.1:{self.server_address[1]}/"
        Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def server_close(self):
        self.shutdown()
        super().server_close()

    def cut(self):
        """Nothing is closed: all that is sent on today's connections vanishes, for good."""
        self.is_up, self.era = False, self.era + 1

    def mend(self):
        self.is_up, self.era = True, self.era + 1


class _Pipe(BaseRequestHandler):
    def handle(self):
        self.era = self.server.era if self.server.is_up else None
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.server.port)) as host:
            Thread(target=self.pour, args=(host, self.request), daemon=True).start()
            self.pour(self.request, host)

    def pour(self, source, sink):
        with suppress(OSError):
            while data := source.recv(2**16):
                if self.era == self.server.era:
                    sink.sendall(data)
        if self.era == self.server.era:
            with suppress(OSError):
                sink.shutdown(socket.SHUT_RDWR)
