"""Runs `secondsource serve` for a test."""

import json
from contextlib import contextmanager

import pytest

from secondsource import Binding
from secondsource.client.binding_tokens import KEY_VARIABLE, sign_binding

TOKEN_KEY = "0123456789abcdef" * 4


@contextmanager
def run_server(store, *arguments):
    """Run the command `arguments` on a free port, and yield its URL. Its log must have no subject or traceback."""
    log_path = store.path / "server.log"
    options = {"env": {KEY_VARIABLE: TOKEN_KEY}}
    with (
        log_path.open("w") as log,
        store.spawn_command(*arguments, "--port", 0, "--json", stderr=log, **options) as process,
    ):
        try:
            yield json.loads(process.stdout.readline() or pytest.fail(log_path.read_text()))["url"]
        finally:
            process.terminate()
    assert "user:" not in (log_text := log_path.read_text()) and "Traceback" not in log_text, log_text


def make_headers(subject, scope="", **options):
    """Return the Authorization header of a conversation with `subject`."""
    binding = Binding(f"chat:{subject.partition(':')[2]}", subject, scope, [subject], **options)
    return {"Authorization": f"Bearer {sign_binding(binding, TOKEN_KEY)}"}
