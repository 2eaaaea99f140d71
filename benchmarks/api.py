"""Compares `GET /v1/facts` with `GET /healthz`, an empty FastAPI route, on one `serve` process.

Each caller has its own connection, token and subject. The two routes alternate, and the ratio is the rounds' median.
"""

import asyncio
import json
import os
import re
import secrets
import statistics
import subprocess
import time
from urllib.parse import urlsplit

from benchmarks.harness import EXECUTABLE, create_temporary_home, parse_options, print_row
from secondsource import Binding, OwnedValue, Owner
from secondsource.client.binding_tokens import KEY_VARIABLE, sign_binding

FIELD_NAMES = ("city", "company", "name")
POLICY = "".join(f'[fields.{name}]\ntype = "text"\nroute = "authoritative"\nowners = ["app"]\n' for name in FIELD_NAMES)


async def send_requests(port: int, request: str, request_count: int) -> None:
    """Send `request` repeatedly on one connection. An HTTP client library would use more CPU than the server."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    for _ in range(request_count):
        writer.write(request.encode())
        head = await reader.readuntil(b"\r\n\r\n")
        assert head.startswith(b"HTTP/1.1 200"), head
        await reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
    writer.close()


async def measure_rate(port: int, path: str, tokens: dict[str, str], request_count: int) -> float:
    """Return the requests per second for `path`, with one caller for each subject in `tokens`."""
    template = "GET {}?subject={} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {}\r\n\r\n"
    started_at = time.perf_counter()
    await asyncio.gather(*(send_requests(port, template.format(path, *item), request_count) for item in tokens.items()))
    return len(tokens) * request_count / (time.perf_counter() - started_at)


def main() -> None:
    options = parse_options(
        __doc__,
        callers=(32, "concurrent callers"),
        requests=(100, "a caller's requests in a round"),
        rounds=(7, "rounds"),
    )
    key, subjects = secrets.token_hex(32), [f"user:{number}" for number in range(options.callers)]
    tokens = {subject: sign_binding(Binding("chat:1", subjects=[subject]), key) for subject in subjects}
    with create_temporary_home(POLICY) as home:
        with Owner(home.get_url("owner", owner="app")) as owner:
            assert all(
                owner.record_values([OwnedValue(subject, name, "Oslo") for subject in subjects for name in FIELD_NAMES])
            )
        command = [EXECUTABLE, "serve", "--home", home.path, "--port", "0", "--json"]
        with subprocess.Popen(command, env=os.environ | {KEY_VARIABLE: key}, stdout=subprocess.PIPE) as server:
            try:
                port = urlsplit(json.loads(server.stdout.readline())["url"]).port
                _warm_up, *rates = [
                    [
                        asyncio.run(measure_rate(port, path, tokens, options.requests))
                        for path in ("/v1/facts", "/healthz")
                    ]
                    for _ in range(options.rounds + 1)
                ]
            finally:
                server.terminate()
    print_row(
        f"GET /v1/facts, {options.callers} callers",
        f"{statistics.median(rate for rate, _ in rates):,.0f}/s",
        statistics.median(rate / baseline_rate for rate, baseline_rate in rates),
        "an empty route",
        is_headline=True,
    )
