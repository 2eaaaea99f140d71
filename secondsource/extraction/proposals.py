"""Gets one conversation's proposals from a model, and filters them. It needs no store and no writer."""

import hashlib
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from secondsource.client.messages import Message
from secondsource.client.records import Claim, FieldInfo
from secondsource.extraction.interface import (
    EndpointUnavailableError,
    Fields,
    InvalidReplyError,
    Model,
    Proposal,
    Proposer,
)
from secondsource.extraction.quoting import contains_quote, fold_text, is_in_quoted_part
from secondsource.values import InvalidValueError, ValueType

MAX_QUOTE_LENGTH = 2000


class ExtractedClaim(NamedTuple):
    """A proposal that was not discarded, as a `claim`."""

    claim: Claim
    is_retraction: bool
    is_confirmed: bool


@dataclass
class ConversationResult:
    """What a conversation yielded. With an `error`, which quotes no text, it has no claims."""

    claims: list[ExtractedClaim] = field(default_factory=list)
    discarded_count: int = 0
    refused_count: int = 0
    token_count: int = 0
    error: str | None = None
    is_outage: bool = False


def extract_claims(
    model: Model, messages: Sequence[Message], fields: Fields, value_types: Mapping[str, ValueType]
) -> ConversationResult:
    """Return the claims on `fields` that `model` finds in the conversation `messages`.

    A message with no `subject` is context only. `value_types` has the parser of each field.
    """
    subjects = {message.subject for message in messages}
    fields = {name: info for name, info in fields.items() if any(_can_have_field(s, info) for s in subjects)}
    if not fields:
        return ConversationResult()
    proposer = model.get_proposer()
    try:
        result = _filter_proposals(proposer, messages, fields, value_types)
    except (InvalidReplyError, EndpointUnavailableError) as error:
        result = ConversationResult(error=str(error), is_outage=isinstance(error, EndpointUnavailableError))
    except Exception as error:  # Its message may quote the text.
        is_outage = isinstance(error, ConnectionError)
        result = ConversationResult(error=f"the extractor raised {type(error).__name__}", is_outage=is_outage)
    result.token_count = getattr(proposer, "token_count", 0)
    return result


def _can_have_field(subject: str | None, field: FieldInfo) -> bool:
    return bool(subject and field.route != "authoritative" and field.subject_type in (None, subject.partition(":")[0]))


def _filter_proposals(
    proposer: Proposer, messages: Sequence[Message], fields: Fields, value_types: Mapping[str, ValueType]
) -> ConversationResult:
    indexes = {message.message_id: index for index, message in enumerate(messages)}
    result = ConversationResult()
    valid_proposals: dict[tuple[int, str, bool, str], Proposal] = {}
    for proposal in proposer.propose(messages, fields):
        index, field = indexes.get(proposal.message_id), fields.get(proposal.field)
        if index is None or not field or not (value := _parse_value(proposal, messages[index], field, value_types)):
            result.discarded_count += 1
        else:
            valid_proposals.setdefault((index, proposal.field, bool(proposal.is_retraction), value), proposal)

    ordinals = Counter[tuple[int, str, bool]]()
    for (index, name, is_retraction, value), proposal in sorted(valid_proposals.items(), key=lambda item: item[0][0]):
        message = messages[index]
        ordinals[index, name, is_retraction] += 1
        # Outside a set the value is no part of the id, so a model that reads a message differently adds no draft.
        member = value if fields[name].cardinality == "many" else ordinals[index, name, is_retraction]
        claim_id = hashlib.sha256(json.dumps([message.subject, name, is_retraction, member]).encode()).hexdigest()[:32]
        claim = Claim(
            subject=message.subject or "",
            field=name,
            value=proposal.value,
            source_id=message.message_id,
            parent_source_id=[message.author],
            scope=message.scope,
            observed_at=message.sent_at,
            claim_id=claim_id,
            evidence=proposal.quote,
        )
        is_confirmed = fields[name].route == "check" or _confirm_proposal(proposer, messages, index, proposal)
        result.claims.append(ExtractedClaim(claim, is_retraction, is_confirmed))
    return result


def _parse_value(
    proposal: Proposal, message: Message, field: FieldInfo, value_types: Mapping[str, ValueType]
) -> str | None:
    """Return the canonical value of `proposal` on `message`, or None if it is to be discarded."""
    value, quote = proposal.value, proposal.quote
    if value is None or not (isinstance(quote, str) and _can_have_field(message.subject, field)):
        return None
    if len(quote) > MAX_QUOTE_LENGTH or not contains_quote(message.text, quote):
        return None
    if field.type == "text" and fold_text(str(value)) not in fold_text(quote):
        return None
    try:
        return value_types[proposal.field].canonicalize_claim(str(value))
    except InvalidValueError:
        return None


def _confirm_proposal(proposer: Proposer, messages: Sequence[Message], index: int, proposal: Proposal) -> bool:
    # A later message that quotes this one, as a reply does, takes nothing from its author's word.
    if any(is_in_quoted_part(message.text, proposal.quote) for message in messages[: index + 1]):
        return False
    return hasattr(proposer, "confirm") and proposer.confirm(messages, proposal) in (True,)
