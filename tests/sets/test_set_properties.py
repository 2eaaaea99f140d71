"""Random histories on sets, compared with a model that is a Python set."""

import random
from collections import defaultdict

import pytest

from support import make_check_field, make_claim, make_corroborate_field
from support.elapsed_time import end_backoff

MEMBERS = "abcde"  # no more than the guessing rule allows
FIELDS = {
    "product": make_check_field(cardinality="many", separator=";"),
    "topic": make_corroborate_field(cardinality="many"),
}
IDS = range(8)
SOURCES = ("site:a", "site:b")


def build_rows(generator, id, members):
    """Return the rows that give `members` in a random one of the forms that a system may use."""
    forms = [[str(members).replace("'", '"')], ["{" + ",".join(members) + "}"]]
    if members:
        forms += [members, [";".join(members)]]
    return [{"id": id, "product": cell} for cell in generator.choice(forms)]


@pytest.mark.parametrize(("seed", "chunk_size"), [(1, 25), (2, 1000)])
def test_members_are_the_claimed_values_that_a_second_source_confirms(store, seed, chunk_size):
    generator, sources_by_key = random.Random(seed), defaultdict(set)
    store.apply_policy(FIELDS)
    for _ in range(4):
        system_sets = {id: generator.sample(MEMBERS, generator.randint(0, 5)) for id in IDS}
        store.write_export([row for item in system_sets.items() for row in build_rows(generator, *item)])
        drafts = [tuple(map(generator.choice, (IDS, sorted(FIELDS), MEMBERS, SOURCES))) for _ in range(50)]
        end_backoff(store)
        store.run_pipeline([make_claim(f"user:{id}", *claim) for id, *claim in drafts], chunk_size=chunk_size)
        store.reverify_facts(force=True)

        for *key, source in drafts:
            sources_by_key[tuple(key)].add(source)
        expected = [
            (f"user:{id}", field, value)
            for (id, field, value), sources in sources_by_key.items()
            if (value in system_sets[id] if field == "product" else len(sources) == 2)
        ]
        rows = store.execute_sql("select subject, field, value from memory_readonly")
        assert sorted(tuple(row.values()) for row in rows) == sorted(expected)
