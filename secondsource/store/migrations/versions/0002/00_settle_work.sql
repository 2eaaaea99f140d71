-- Waits for running passes, applies every ledger row, and returns the drafts of unfinished batches to the queue.
select lock_store();
