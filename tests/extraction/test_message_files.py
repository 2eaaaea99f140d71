import gzip
import io
import json

import pytest

from secondsource import UsageError
from secondsource.extraction.conversations import group_conversations
from secondsource.extraction.message_files import read_messages

HEADER = "Message ID,author,text,sent_at,conversation_id\n"
EMAIL = """From: Ann <{sender}>
Date: Mon, 4 Jan 2027 10:00:00 +0100
Message-ID: <2@example.org>
References: <0@example.org> <1@example.org>
Content-Type: text/html; charset=iso-8859-1
Content-Transfer-Encoding: quoted-printable

<p>Malm=F6</p>"""


def read_content(content, name="messages.csv"):
    errors = {}
    stream = io.BytesIO(content.encode() if isinstance(content, str) else content)
    return list(read_messages(stream, name, errors.__setitem__)), errors


def test_table_is_grouped_into_sorted_conversations_and_invalid_rows_are_reported():
    messages, errors = read_content(
        f"{HEADER}m:1,user:1,b,2027-01-04T10:00Z,a\nm:2,user:2,c,2027-01-04,\nm:3,user:1,a,2027-01-04T10:30+01:00,a\n"
        "m:1,user:9,repeated,2027-01-05,a\nm:4,user:1,d,,a\nm:5,user:1,d,soon,a\n6,user:1,d,2027-01-04,a\n"
    )
    assert [[message.text for message in group] for group in group_conversations(messages)] == [["a", "b"], ["c"]]
    assert {line: reason.split(",")[0].split(":")[0] for line, reason in errors.items()} == {
        6: "sent_at is empty",
        7: "sent_at is not a time",
        8: "message_id has no kind",
    }


@pytest.mark.parametrize(
    ("content", "expected_error"),
    [("message_id,author,text\nm:1,user:1,a\n", "sent_at"), (f"tenant_id,{HEADER}", "no column scope")],
)
def test_missing_or_misnamed_column_fails_the_file(content, expected_error):
    with pytest.raises(UsageError, match=expected_error):
        read_content(content)


@pytest.mark.parametrize("encode", [bytes, gzip.compress])
def test_openai_style_lines_attribute_only_the_role_user(encode):
    turns = [
        {"role": "assistant", "content": None},
        {"role": "user", "content": [{"type": "text", "text": "Hi"}, {"type": "image_url", "image_url": {}}]},
    ]
    chat = {"conversation_id": "c", "user": 7, "sent_at": 1799000000, "scope": "acme", "messages": turns}
    lines = [chat, chat | {"user": None}, chat | {"messages": [3]}, []]
    messages, errors = read_content(encode("\n".join(map(json.dumps, lines)).encode()), "chats.jsonl")
    assert [(item.message_id, item.author, item.text, item.scope) for item in messages] == [
        ("message:c-1", "assistant:assistant", "", "acme"),
        ("message:c-2", "user:7", "Hi", "acme"),
    ]
    assert list(errors) == [2, 3, 4]


def test_email_cannot_take_the_source_name_of_another_sender():
    (first,), _ = read_content(EMAIL.format(sender="Ann@example.org"), "1.eml")
    (second,), _ = read_content(EMAIL.format(sender="eve@example.org"), "2.EML")
    assert (first.author, first.text, first.sent_at) == (
        "user:ann@example.org",
        "<p>Malmö</p>",
        "2027-01-04T10:00:00+01:00",
    )
    assert first.conversation_id == "<0@example.org>" and first.message_id != second.message_id
    assert list(read_content("Subject: no sender\n\nHi", "3.eml")[1]) == [1]
