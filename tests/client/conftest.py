import asyncio
from contextlib import ExitStack

import pytest

import secondsource
from support.inputs import make_authoritative_field, make_check_field, make_corroborate_field

FIELDS = {
    "plan": make_check_field(
        "enum", values=["free", "pro"], owners=["billing"], description="What the customer pays for."
    ),
    "city": make_corroborate_field(owners=["billing"]),
    "weight": make_corroborate_field("decimal", decimal_mark=","),
    "born": make_corroborate_field("date"),
    "active": make_corroborate_field("boolean"),
    "refund": make_authoritative_field("billing", type="decimal"),
}


class BlockingAdapter:
    """An asyncio client behind blocking calls, so that one test covers both kinds."""

    def __init__(self, client, runner):
        self._client, self._runner = client, runner

    def __getattr__(self, name):
        return lambda *args, **kwargs: self._runner.run(getattr(self._client, name)(*args, **kwargs))


@pytest.fixture
def client_store(store):
    store.apply_policy(FIELDS)
    store.fields = FIELDS
    store.urls = {
        "Writer": store.home.get_url("writer"),
        "Memory": store.home.get_url("answer"),
        "Owner": store.home.get_url("owner", owner="billing"),
    }
    return store


@pytest.fixture(params=["blocking", "asyncio"])
def open_client(request, client_store):
    """Yield a function that opens a client by class name: blocking in one run of a test, and asyncio in the other."""
    with asyncio.Runner() as runner, ExitStack() as stack:

        def open_client(name, url=None, **options):
            url = url or client_store.urls[name]
            if request.param == "asyncio":
                client = BlockingAdapter(getattr(secondsource, f"Async{name}")(url, **options), runner)
            else:
                client = getattr(secondsource, name)(url, **options)
            stack.callback(client.close)
            return client

        yield open_client


@pytest.fixture
def clients(client_store):
    """A blocking Writer, Memory and Owner."""
    with ExitStack() as stack:
        yield [stack.enter_context(getattr(secondsource, name)(url)) for name, url in client_store.urls.items()]
