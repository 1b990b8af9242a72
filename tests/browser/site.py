"""Serving a built site as GitHub Pages does: under a sub-path, with no special headers."""

import os
import sys
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

ROOT = Path(__file__).parents[2]
PREFIX = "/someone/puzzles/"
LAUNCH = {
    "executable_path": os.environ.get("CHROMIUM") or None,
    "args": [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-quic",
        "--disable-gpu",
    ],
}


class Site(ThreadingHTTPServer):
    folder = ROOT / "dist"

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}{PREFIX}"
        self.requests = []
        self.before_serving = lambda path: (
            True
        )  # may wait; False fails the request, and text is sent as a page

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):  # a closed page leaves its downloads unread
            super().handle_error(request, client_address)


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        if not self.path.startswith(PREFIX):
            return self.send_error(404)
        if not (allowed := self.server.before_serving(self.path)):
            return self.send_error(503)
        if isinstance(allowed, str):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            return self.wfile.write(allowed.encode())
        self.directory = str(self.server.folder)
        self.path = self.path[len(PREFIX) - 1 :]
        return super().do_GET()

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    with Site() as site:
        threading.Thread(target=site.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield site
        finally:
            site.shutdown()
