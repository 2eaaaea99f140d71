from contextlib import ExitStack

import pytest
from fastapi.testclient import TestClient

from secondsource.web.app import create_app


@pytest.fixture
def make_client(store):
    """Return a factory of in-process clients. With a `name`, a client signs in with a token that has `options`."""
    with ExitStack() as stack:

        def create_client(name=None, *options, address="127.0.0.1"):
            app = create_app(store.home.get_url("reviewer"), store.path)
            client = stack.enter_context(TestClient(app, base_url="http://127.0.0.1:8700", client=(address, 50000)))
            if name:
                token = store.run_command("review", "token", "issue", name, *options).stdout
                assert client.post("/sign-in", data={"token": token}).url.path == "/"
            return client

        yield create_client
