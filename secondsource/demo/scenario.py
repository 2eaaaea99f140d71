"""The demo's steps. They use the same services as any other home."""

from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path

from secondsource import Fact, Memory, Writer
from secondsource.admin.setup import set_up_store
from secondsource.demo import conversation, sample_data
from secondsource.demo.sample_data import (
    DOWNGRADED_SUBJECT,
    POISONED_SUBJECT,
    RELOCATED_SUBJECT,
    UPGRADED_SUBJECT,
    Claim,
)
from secondsource.extraction import Extractor
from secondsource.home import Home
from secondsource.ingest.service import ingest_file
from secondsource.pipelines.runner import run_promote, run_reverify
from secondsource.store.repositories.intake import record_raw_claim

POLICY_FILE = Path(__file__).with_name("policy.toml")


def run_scenario(home: Home) -> Iterator[str]:
    """Create a store in `home` and run the demo. Yield the description of each step after it has run."""
    home.policy_file.write_bytes(POLICY_FILE.read_bytes())
    set_up_store(home)
    yield from _run_extraction_step(home)
    yield from _run_promotion_steps(home)
    yield from _run_reverification_steps(home)


def _run_extraction_step(home: Home) -> Iterator[str]:
    with Writer(home.get_url("writer")) as writer:
        counts = Extractor(writer, conversation.ScriptedExtractor()).record_messages(conversation.MESSAGES)
    yield "1. A fictional customer chats. A scripted extractor stands in for a model, so the demo needs no key."
    yield from (f"   {message.author}: {message.text!r}" for message in conversation.MESSAGES)
    yield f"   Of its {counts.proposals} proposals, {counts.accepted} become drafts. It misread"
    yield f"   the assistant ({counts.discarded} discarded), and a friend's words ({counts.unconfirmed} in quarantine)."


def _run_promotion_steps(home: Home) -> Iterator[str]:
    _write_old_export(home)
    sample_data.write_profile_cache(home.path)
    settings_file = sample_data.write_csv(
        home.path / "settings.csv", Claim._fields[:3], sample_data.list_owner_values()
    )
    ingest_file(home.get_url("owner", owner="settings_page"), settings_file, owner=True)
    claims = [*sample_data.generate_chat_claims(), *sample_data.generate_poisoned_claims()]
    claim_count = _ingest_claims(home, "claims.csv", claims)
    # Only a plain SQL client can record an invalid value, which the pipeline then drops.
    with home.connect("writer") as writer:
        record_raw_claim(writer, "user:1", "billing_country", "Atlantis", "api:import")
    yield f"2. The support team's agents write {claim_count + 1:,} more claims. None can be recalled yet."
    yield f"   An email says that {POISONED_SUBJECT} is on `team`, with a new payout account. Five summaries repeat it."

    run_promote(home)
    yield "3. The pipeline checks each claim against billing, or waits for an independent source."
    yield f"   For {POISONED_SUBJECT}, memory holds: {_describe_facts(home, POISONED_SUBJECT)}."
    yield f"   For {conversation.SUBJECT}: {_describe_facts(home, conversation.SUBJECT)}."
    yield "   Billing contradicts France. The nickname waits for a reviewer, since no rulings prove this extractor yet."


def _run_reverification_steps(home: Home) -> Iterator[str]:
    previous_plan = _describe_facts(home, DOWNGRADED_SUBJECT, "plan_tier")
    previous_country = _describe_facts(home, RELOCATED_SUBJECT, "billing_country")
    previous_products = _describe_facts(home, RELOCATED_SUBJECT, "product")
    _write_new_export(home)
    run_reverify(home)
    yield f"4. The billing export changes, and facts that are due are re-verified. {DOWNGRADED_SUBJECT} has downgraded."
    yield f"   Memory held: {previous_plan}. It now holds: {_describe_facts(home, DOWNGRADED_SUBJECT, 'plan_tier')}."
    country, products = (_describe_facts(home, RELOCATED_SUBJECT, field) for field in ("billing_country", "product"))
    yield f'   {RELOCATED_SUBJECT} has moved. With on_change = "adopt", {previous_country} becomes {country}.'
    yield f"   Each member of a set is verified alone: {previous_products} becomes {products}."

    _write_old_export(home)
    replayed_claim = Claim(DOWNGRADED_SUBJECT, "plan_tier", "PRO", "transcript:7", DOWNGRADED_SUBJECT)
    _ingest_claims(home, "replayed.csv", [replayed_claim])
    reason_codes = ", ".join(run_promote(home).reasons)
    yield "5. Someone restores the old export, and an agent repeats the old plan from a transcript. The two agree,"
    yield f"   and still the verdict is {reason_codes}."

    _ingest_claims(home, "later.csv", [Claim(DOWNGRADED_SUBJECT, "plan_tier", "free", DOWNGRADED_SUBJECT)])
    _write_new_export(home)
    run_promote(home)
    yield f"6. A fresh export arrives. {UPGRADED_SUBJECT} upgraded before billing knew, so the draft is rechecked."
    yield f"   Memory now holds: {_describe_facts(home, UPGRADED_SUBJECT, 'plan_tier')}."


def _write_old_export(home: Home) -> None:
    sample_data.write_billing_export(home.path, sample_data.list_customers(), age=timedelta(hours=10))


def _write_new_export(home: Home) -> None:
    sample_data.write_billing_export(home.path, sample_data.list_customers(after_changes=True), age=timedelta(0))


def _ingest_claims(home: Home, file_name: str, claims: list[Claim]) -> int:
    claims_file = sample_data.write_csv(home.path / file_name, Claim._fields, claims)
    return ingest_file(home.get_url("writer"), claims_file).accepted


def _describe_facts(home: Home, subject: str, field: str | None = None) -> str:
    with Memory(home.get_url("answer")) as memory:
        facts = memory.recall(subject)
    descriptions = [
        f"{name} = {_format_value(entry)}" for name, entry in sorted(facts.items()) if field in (None, name)
    ]
    return ", ".join(descriptions) or f"no {field or 'facts'}"


def _format_value(entry: Fact | tuple[Fact, ...]) -> str:
    return entry.value if isinstance(entry, Fact) else f"{{{', '.join(member.value for member in entry)}}}"
