"""Loads extractors' track records. They are derived from the ledger on each use, so no table can disagree with it."""

from secondsource.rules.trust.extractors import ExtractorRecord, ExtractorRuling, assess_extractor, find_last_back_off
from secondsource.store.connection import Connection
from secondsource.store.repositories import extractors


def load_extractor_record(connection: Connection, extractor: str, max_false_rate: float | None) -> ExtractorRecord:
    """Return the current record of `extractor` under the limit `max_false_rate`."""
    rulings = [ExtractorRuling(*row) for row in extractors.list_rulings(connection, extractor)]
    back_off = find_last_back_off(rulings, max_false_rate)
    open_cases = extractors.list_unproven_cases(connection, extractor, back_off.ended_at, limit=1) if rulings else []
    return assess_extractor(rulings, back_off, open_cases[0].case_id if open_cases else None, max_false_rate)
