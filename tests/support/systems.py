"""Opens checkers and serves test systems, without a store."""

import json
import threading
from contextlib import closing, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pandas as pd

from secondsource.checkers import open_checker
from secondsource.policy import Policy
from support.inputs import make_check_field, make_export_system


def make_system(kind, **settings):
    unused_by_kind = {"file": (), "sql": ("path",), "http": ("path", "subject_column")}
    unused = unused_by_kind.get(kind, ("path", "subject_column", "read_time"))
    return {key: value for key, value in make_export_system(kind=kind).items() if key not in unused} | settings


def open_test_checker(home, kind="file", *, fields=None, **settings):
    """Return a context manager for a checker of `kind`. `fields` defaults to one text field, `plan`."""
    document = {"systems": {"crm": make_system(kind, **settings)}, "fields": fields or {"plan": make_check_field()}}
    return closing(open_checker("crm", Policy.from_document(document), home))


def make_keys(*ids, field="plan", scope=""):
    """Return a frame of keys. Each of `ids` is a user's id, or a tuple of subject, field and scope."""
    rows = [id if isinstance(id, tuple) else (f"user:{id}", field, scope) for id in ids]
    return pd.DataFrame(rows, columns=["subject", "field", "scope"], dtype="str")


def get_read_outcomes(reads):
    """Return for each key of `reads` its value, None, "other scope" or "invalid value"."""
    return [
        "invalid value" if pd.notna(error) else "other scope" if other_scope else value if pd.notna(value) else None
        for value, other_scope, error in reads.frame[["value", "other_scope", "error"]].itertuples(index=False)
    ]


def get_read_sets(reads):
    """Like `get_read_outcomes`, with a sorted list of members in place of a set's summary."""
    members = reads.members.groupby("key").read_value.agg(sorted)
    return [
        members.get(index, []) if outcome and outcome.startswith("[") else outcome
        for index, outcome in enumerate(get_read_outcomes(reads))
    ]


@contextmanager
def serve_http(handle_request):
    """Yield a server's URL. `handle_request(request)` returns a status, a body (bytes or JSON) and optional headers."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            status, body, *headers = handle_request(self)
            body = body if isinstance(body, bytes) else json.dumps(body).encode()
            self.send_response_only(status)
            for name, value in (
                {"Date": self.date_time_string(), "Content-Length": len(body)} | dict(*headers)
            ).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        def do_POST(self):
            self.do_GET()

    class Server(ThreadingHTTPServer):
        request_queue_size = 64

        def handle_error(self, request, client_address):
            """Ignore the error: a checker disconnects from a response that is too large or too slow."""

    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
