"""Simulates elapsed time by moving a store's timestamps."""


def end_backoff(store):
    """Make every scheduled recheck due now."""
    store.execute_sql("update pending_read set due_at = now() where due_at is not null")


def start_budget_period(store):
    store.execute_sql("update budget_use set used_at = used_at - interval '1 day'")
