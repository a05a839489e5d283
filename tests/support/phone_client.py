"""A bare client of the phones' server, on loopback."""

import json
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect


class Client:
    def __init__(self, link, **options):
        self.host, self.code = urlsplit(link).netloc, urlsplit(link).fragment
        assert self.host.startswith("127.0.0.1:")
        options = {"origin": f"http://{self.host}", "close_timeout": 0.2, **options}
        self.socket = connect(f"ws://{self.host}/seat", proxy=None, max_queue=None, **options)
        self.socket.__enter__()

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def hear(self, kind):
        """The next message of this kind."""
        while (message := json.loads(self.socket.recv(timeout=10)))["type"] != kind:
            pass
        return message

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
