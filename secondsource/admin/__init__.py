"""What the admin does: set up the store, apply the policy, correct lineage, requeue and erase."""
