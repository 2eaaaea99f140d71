"""The counters of the writers' rate limits."""

import random

from secondsource.store.connection import Connection

INITIAL_ROW_LIMIT = 100
MAX_ROW_LIMIT = 10_000
MIN_EXPIRED_SHARE = 0.1


def delete_expired_counters(promoter: Connection) -> int:
    """Delete rate limit counters whose window has ended, and return their number.

    An index on the window's end would slow every claim. Accounts are hashes, so any range of them is a random sample:
    this reads consecutive ranges until under MIN_EXPIRED_SHARE of one has expired. Its cost therefore depends on the
    rows that it deletes, and not on the table's size. Each range commits alone, so a writer waits for one at most.
    """
    start_account, row_limit, total_count = random.randrange(-(2**63), 2**63), INITIAL_ROW_LIMIT, 0
    while True:
        statement = "select * from delete_expired_counters(%s::bigint, %s::integer)"
        ((deleted_count, start_account),) = promoter.execute(statement, [start_account, row_limit])
        total_count += deleted_count
        if deleted_count < MIN_EXPIRED_SHARE * row_limit:
            return total_count
        row_limit = min(2 * row_limit, MAX_ROW_LIMIT)
