"""A scripted extractor, and a mock of an OpenAI-compatible endpoint that reads messages in the same way."""

import json
import re
from contextlib import contextmanager
from dataclasses import dataclass, field

from secondsource import Message, Writer
from secondsource.extraction import Extractor, Proposal
from support.inputs import get_time_ago, make_corroborate_field
from support.systems import serve_http

CITY_FIELDS = {"city": make_corroborate_field(self_attested=True)}
PATTERNS = {
    "plan": r"on the (?P<retraction>)(?P<value>\w+) plan",
    "city": r"(?P<retraction>no longer )?lives? in (?P<value>\w+)",
    "pet": r"(?P<retraction>)pet (?P<value>\w+)",
}


def find_statements(text, field_names):
    for name in PATTERNS.keys() & field_names:
        for match in re.finditer(PATTERNS[name], text):
            yield {
                "field": name,
                "value": match["value"],
                "quote": match[0],
                "is_retraction": bool(match["retraction"]),
            }


class ScriptedProposer:
    def __init__(self):
        self.conversations = []

    def propose(self, messages, fields):
        self.conversations.append(messages)
        return [Proposal(item.message_id, **found) for item in messages for found in find_statements(item.text, fields)]

    def confirm(self, messages, proposal):
        return all("sister" not in item.text for item in messages if item.message_id == proposal.message_id)


def make_message(number, text, author=None, days_ago=0, **attributes):
    sent_at = get_time_ago(days=days_ago, minutes=1)
    return Message(f"chat:{number}", author or f"user:{number}", text, sent_at, **attributes)


def record_messages(store, messages, proposer=None, **options):
    with Writer(store.home.get_url("writer")) as writer:
        return Extractor(writer, proposer or ScriptedProposer(), **options).record_messages(messages)


@dataclass
class MockEndpoint:
    """`replies` has the status and the choice for a request that contains its key."""

    url: str = ""
    requests: list = field(default_factory=list)
    replies: dict = field(default_factory=dict)

    def handle_request(self, request):
        body = json.loads(request.rfile.read(int(request.headers["Content-Length"])))
        self.requests.append(body | {"authorization": request.headers["Authorization"]})
        prompt, content = (message["content"] for message in body["messages"])
        if "is_stated" in prompt:
            reply = {"is_stated": "sister" not in content}
        else:
            lines, names = map(json.loads, content.splitlines()), re.findall(r"^- (\w+)", prompt, re.MULTILINE)
            reply = {
                "facts": [
                    statement | {"id": line["id"]}
                    for line in lines
                    for statement in find_statements(line["text"], names)
                    if "id" in line
                ]
            }
        default = 200, {"finish_reason": "stop", "message": {"content": json.dumps(reply)}}
        status, choice = next((value for key, value in self.replies.items() if key in content), default)
        headers = {"Content-Type": "application/json", "Retry-After-Ms": "1", "Location": f"{self.url}/moved"}
        return status, {"choices": [choice], "usage": {"total_tokens": 10}}, headers


@contextmanager
def serve_endpoint():
    endpoint = MockEndpoint()
    with serve_http(endpoint.handle_request) as endpoint.url:
        yield endpoint
