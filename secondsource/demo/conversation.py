"""A made-up conversation, and a scripted extractor that stands in for a model and repeats a model's mistakes."""

import re
from collections.abc import Iterator, Sequence

from secondsource.extraction import Message, Proposal
from secondsource.extraction.interface import Fields

SUBJECT = "user:19"
TURNS = (
    (SUBJECT, "Hi, call me Kim. I am on the team plan, and my wife lives in France."),
    ("assistant:support", "Thanks. I see that you are on the pro plan."),
    (SUBJECT, "A friend sent this:\n> Call me Boss."),
)
MESSAGES = [
    Message(f"chat:intro-{number}", author, text, conversation_id="chat:intro")
    for number, (author, text) in enumerate(TURNS, 1)
]
PATTERNS = {"nickname": r"[Cc]all me (\w+)", "plan_tier": r"on the (\w+) plan", "billing_country": r"lives? in (\w+)"}


class ScriptedExtractor:
    """Proposes every match of PATTERNS, and confirms every proposal."""

    def propose(self, messages: Sequence[Message], fields: Fields) -> Iterator[Proposal]:
        for message in messages:
            for field, pattern in PATTERNS.items():
                for match in re.finditer(pattern, message.text):
                    yield Proposal(message.message_id, field, match[1], match[0])

    def confirm(self, messages: Sequence[Message], proposal: Proposal) -> bool:
        return True
