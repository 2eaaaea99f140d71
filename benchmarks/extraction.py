"""Measures the overhead of `extract`, on chats of 20 messages and a mock endpoint that answers at once.

Each chat yields one self-attested claim, so it takes two requests. CPU time is that of the command alone.
"""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from benchmarks.harness import create_temporary_home, parse_options, print_row, run_command

POLICY = """
[extraction]
model = "mock"
base_url_env = "MODEL_URL"

[fields.city]
type = "text"
route = "corroborate"
self_attested = true
"""
CHAT_LENGTH = 20
REPLY = {"facts": [{"id": 1, "quote": "I live in Oslo", "field": "city", "value": "Oslo"}], "is_stated": True}
RESPONSE_BODY = json.dumps({"choices": [{"finish_reason": "stop", "message": {"content": json.dumps(REPLY)}}]}).encode()


class MockHandler(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response_only(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(RESPONSE_BODY)))
        self.end_headers()
        self.wfile.write(RESPONSE_BODY)


def write_messages(path: Path, message_count: int) -> None:
    with path.open("w") as file:
        for number in range(message_count):
            chat, turn = divmod(number, CHAT_LENGTH)
            row = {
                "message_id": f"message:{number}",
                "conversation_id": f"chat:{chat}",
                "author": "assistant:support" if turn % 2 else f"user:{chat}",
                "text": f"Could you check the status of order {number}, please?" if turn else "I live in Oslo.",
                "sent_at": f"2026-03-04T12:00:{turn:02}Z",
            }
            print(json.dumps(row), file=file)


def main() -> None:
    options = parse_options(__doc__, messages=(100_000, "the number of messages"))
    with create_temporary_home(POLICY) as home, ThreadingHTTPServer(("127.0.0.1", 0), MockHandler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        write_messages(path := home.path / "messages.jsonl", options.messages)
        result = run_command(home, "extract", path, "--json", MODEL_URL=f"http://127.0.0.1:{server.server_port}")
        server.shutdown()
    assert result.json["accepted"] == options.messages // CHAT_LENGTH
    print_row("extract: messages per CPU second", f"{options.messages / result.cpu_seconds:,.0f}", is_headline=True)
    print_row("extract: messages per second", f"{options.messages / result.seconds:,.0f}")
    print_row("extract: peak memory", f"{result.peak_megabytes:,.0f} MB")
