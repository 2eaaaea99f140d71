"""Invariants over any claims, in any order, and through any history."""

from collections import Counter
from contextlib import ExitStack

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from support import get_time_ago, make_check_field, make_claim, make_corroborate_field

FIELDS = {
    "plan": make_check_field(owners=["app"], reverify_every="1s", on_missing="demote"),
    "city": make_corroborate_field(owners=["app"]),
    "role": make_corroborate_field(high_impact=True),
    "product": make_check_field(cardinality="many", separator=";", owners=["app"], on_missing="demote"),
    "topic": make_corroborate_field(cardinality="many"),
}
PARENTS = {"site:a": [], "site:b": [], "site:c": [], "page:1": ["site:a"], "memo:1": ["site:b", "site:c"]}
HYPOTHESIS_SETTINGS = {
    "derandomize": True,
    "deadline": None,
    "database": None,
    "suppress_health_check": list(HealthCheck),
}

ids = st.integers(1, 3)
values = st.sampled_from(["x", "X", "y"])
sources = st.sampled_from(sorted(PARENTS))
exports = st.dictionaries(
    ids, st.fixed_dictionaries({"plan": values, "product": st.lists(values).map(";".join)}), min_size=1
)
claims = st.builds(
    lambda id, field, value, source: make_claim(f"user:{id}", field, value, source, parents=PARENTS[source]),
    ids,
    st.sampled_from(sorted(FIELDS)),
    values,
    sources,
)


@settings(max_examples=8, **HYPOTHESIS_SETTINGS)
@given(st.lists(st.tuples(exports, st.lists(claims, min_size=40, max_size=60)), min_size=2, max_size=2), st.randoms())
def test_outcome_is_independent_of_draft_order_and_batch_size(new_store, passes, shuffler):
    def get_outcome(arrange, chunk_size):
        with new_store() as store:
            store.apply_policy(FIELDS)
            for hours, (export, drafts) in zip((2, 1), passes, strict=True):
                store.write_export(export, as_of=get_time_ago(hours=hours))
                store.run_pipeline(arrange(drafts), chunk_size=chunk_size)
            queries = (
                "select kind, subject, field, asserted_value, reason_code, source_id from ledger where draft_id > 0",
                "select subject, field, asserted_value from ledger where kind = 'demotion'",
                "select subject, field, value from memory_readonly",
                "select subject, field, candidates::text from review_case",
            )
            return [Counter(tuple(row.values()) for row in store.execute_sql(query)) for query in queries]

    assert get_outcome(list, 1000) == get_outcome(lambda drafts: shuffler.sample(drafts, len(drafts)), 1)


INVARIANT_VIOLATIONS = """
select 'two facts for a key' from memory_readonly
group by subject, field, scope, member having count(*) > 1
union all
select 'a fact that is not the last promotion in the ledger'
from memory_readonly as fact full join (
    select distinct on (subject, field, member) subject, field, member, kind, asserted_value
    from (select *, case when field = any (list_set_fields()) then asserted_value else '' end as member
          from ledger) as entry
    where kind = 'demotion' or is_promotion(reason_code) order by subject, field, member, ledger_id desc
) as last using (subject, field, member)
where fact.value is distinct from case when kind <> 'demotion' then asserted_value end
union all
select 'a tombstoned value is served' from memory_readonly join tombstone using (subject, field, scope, value)
union all
select 'a draft is lost or counted twice' from pending_count
where drafts <> (select count(*) from memory_draft) - (select count(*) from ledger where kind = 'evaluation')
"""
VERIFICATION_TIMES = """
select array[subject, field, member]::text, verified_at from memory_readonly
"""


def test_invariants_hold_through_any_history(new_store):
    ledger_kind_counts = Counter()

    class History(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.cleanup = ExitStack()
            self.store = self.cleanup.enter_context(new_store())
            self.store.apply_policy(FIELDS)
            self.store.write_export(
                {n: {"plan": "x", "product": "x;y"} for n in (1, 2, 3)}, as_of=get_time_ago(hours=2)
            )
            self.admin, self.verified = self.store.connect("admin"), {}

        def teardown(self):
            ledger_kind_counts.update(row["kind"] for row in self.store.execute_sql("select kind from ledger"))
            self.cleanup.close()

        @rule(drafts=st.lists(claims, min_size=5, max_size=15), then_run=st.booleans())
        def record_claims(self, drafts, then_run):
            self.store.record_claims(drafts, refused=None)
            if then_run:
                self.store.run_pipeline()

        @rule(id=ids, field=st.sampled_from(["plan", "city", "product"]), value=values)
        def write_as_owner(self, id, field, value):
            self.store.record_claims([make_claim(f"user:{id}", field, value)], owner="app")

        @rule(rows=exports, hours=st.sampled_from([0, 0, 1, 3, 30]))
        def write_export(self, rows, hours):
            self.store.write_export(rows, as_of=get_time_ago(hours=hours))

        @rule()
        def run_pipeline(self):
            self.store.run_pipeline()

        @rule()
        def reverify_facts(self):
            self.store.reverify_facts(force=True)

        @rule(source=st.sampled_from(["site:c", "page:1"]))
        def revoke_source(self, source):
            self.store.run_command("sources", "revoke", source)

        @invariant()
        def assert_store_is_consistent(self):
            assert not self.admin.execute(INVARIANT_VIOLATIONS).fetchall()
            now = dict(self.admin.execute(VERIFICATION_TIMES))
            assert all(now[key] >= before for key, before in self.verified.items() if key in now)
            self.verified = now

    run_state_machine_as_test(
        History, settings=settings(max_examples=12, stateful_step_count=25, **HYPOTHESIS_SETTINGS)
    )
    assert {
        "evaluation",
        "recheck",
        "reverification",
        "assertion",
        "demotion",
        "revocation",
    } <= ledger_kind_counts.keys()
