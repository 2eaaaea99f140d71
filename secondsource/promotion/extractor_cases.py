"""Applies each extractor's track record to its past drafts: it closes open cases, and withdraws promotions."""

import logging
from collections import Counter, defaultdict

from secondsource.promotion.trust_cases import CASE_BATCH_SIZE, reevaluate_batch
from secondsource.reports.extractors import load_extractor_record
from secondsource.rules.trust.extractors import MIN_TIME
from secondsource.store.connection import Connection
from secondsource.store.locks import SHARDS, apply_ledger
from secondsource.store.repositories import batches, extractors
from secondsource.store.repositories.policy import get_current_policy

logger = logging.getLogger(__name__)


def apply_extractor_records(promoter: Connection) -> Counter[str]:
    """Return the numbers of `closed_cases` and `withdrawn_facts`, after applying every extractor's record."""
    counts = Counter[str]()
    for extractor in extractors.list_extractors(promoter):
        max_false_rate = get_current_policy(promoter).policy.extraction.max_false_rate
        record = load_extractor_record(promoter, extractor, max_false_rate)
        for start, end in record.withdrawals:
            with batches.open_pipeline_transaction(promoter):
                apply_ledger(promoter, list(SHARDS), None)
                if fact_count := extractors.withdraw_promotions(promoter, extractor, start, end):
                    apply_ledger(promoter, list(SHARDS), None)
                    counts["withdrawn_facts"] += fact_count
                    logger.warning("Returned %d facts to review: spot checks of %s failed", fact_count, extractor)
        cases_by_field = defaultdict(list)
        for case in extractors.list_unproven_cases(promoter, extractor, MIN_TIME) if record.is_proven else ():
            cases_by_field[case.field].append((case.case_id, case.shard))
        for field, cases in cases_by_field.items():
            for index in range(0, len(cases), CASE_BATCH_SIZE):
                counts["closed_cases"] += reevaluate_batch(promoter, field, cases[index : index + CASE_BATCH_SIZE])
    return counts
