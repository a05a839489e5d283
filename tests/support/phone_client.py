"""A bare client of the phones' server, on loopback."""

import json
import time
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 10  # Seconds.


class Client:
    def __init__(self, link, **options):
        self.host, self.code = urlsplit(link).netloc, urlsplit(link).fragment
        assert self.host.startswith("127.0.0.1:")
        options = {"origin": f"http://{self.host}", "close_timeout": 0.2, **options}
        self.socket = connect(f"ws://{self.host}/seat", proxy=None, max_queue=None, **options)
        self.socket.__enter__()

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def hear(self, kind, wanted=lambda message: True):
        """The next message of this kind that is wanted. Others do not put off the deadline."""
        deadline = time.monotonic() + PATIENCE
        while (left := deadline - time.monotonic()) > 0:
            message = json.loads(self.socket.recv(timeout=left))
            if message["type"] == kind and wanted(message):
                return message
        raise TimeoutError(f"no such {kind} message")

    def hear_counted(self, taps):
        self.hear("done", lambda done: done["taps"] >= taps)

    def hello(self, **fields):
        self.send("hello", **fields)
        return self.hear("welcome")

    def join(self):
        self.key = self.hello(code=self.code)["key"]
        return self

    def close_code(self):
        try:
            self.hear("nothing")
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code

    def close(self):
        self.socket.close()
