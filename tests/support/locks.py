"""Observes an admin's wait for open transactions."""


def is_waiting_for_lock_holders(store, role="admin"):
    """Return whether a lock request by `role` has timed out, and its session is polling the lock holders."""
    return store.execute_sql(
        "select from pg_stat_activity where datname = current_database() and query like 'select distinct virtualtr%'",
        role=role,
    )
