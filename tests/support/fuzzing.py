"""Settings and strategies for property tests of parsers. $FUZZ_EXAMPLES sets the number of examples."""

import os

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

fuzz_settings = settings(
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", "60")),
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)


def joined_fragments(fragments):
    """Return a strategy that joins the `|`-separated `fragments`. Such texts are valid more often than random ones."""
    return st.lists(st.sampled_from(fragments.split("|")), min_size=1, max_size=7).map("".join)
