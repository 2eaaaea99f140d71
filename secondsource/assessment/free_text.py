"""Turns free-text memories into typed ones, with the policy's extractor."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from secondsource.client.recording import describe_fields
from secondsource.extraction.extractor import Conversation, ExtractionCall, ExtractionCounts
from secondsource.extraction.message_files import convert_to_message
from secondsource.extraction.models import load_model
from secondsource.files.memory_exports import ExportedMemory
from secondsource.policy import Policy
from secondsource.progress import OnProgress
from secondsource.store.repositories.intake import Catalog


def extract_typed_memories(
    memories: Sequence[ExportedMemory], policy: Policy, home: Path, on_progress: OnProgress
) -> Iterator[ExportedMemory]:
    """Yield the values of checked fields in the text of each of `memories`, or else the memory with an `error`."""
    settings = policy.extraction
    definitions = {
        name: field.model_dump(mode="json") | {"subject_type": policy.systems[field.system].subject_type}
        for name, field in policy.fields.items()
        if field.system and name in (settings.fields or [name])
    }
    catalog = Catalog(0, definitions, {name: policy.fields[name].value_type for name in definitions})
    fields, call = describe_fields(catalog), ExtractionCall(load_model(settings, home), ExtractionCounts())
    conversations = (Conversation([convert_to_message(memory)], fields, catalog.types) for memory in memories)
    with ThreadPoolExecutor(settings.concurrency) as executor:
        results = executor.map(call.extract_conversation, conversations)
        for done_count, (memory, result) in enumerate(zip(memories, results, strict=True), 1):
            on_progress("Extracting", done_count, len(memories))
            claims = [claim for claim, is_retraction, _ in result.claims if not is_retraction]
            yield from (memory._replace(field=claim.field, value=str(claim.value)) for claim in claims)
            if not claims:
                yield memory._replace(error=result.error or "the extractor found no value of a checked field")
