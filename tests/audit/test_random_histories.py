"""No sequence of commands makes the audit fail, or lets a rule undo a retraction."""

import random

import pytest

from secondsource import Owner, Writer
from secondsource.audit.incremental import verify_incrementally
from support import get_time_ago, make_check_field, make_claim, make_corroborate_field
from support.cases import get_open_cases, make_conflicting_claims
from support.faults import assert_nothing_lost_or_repeated

VALUES = ["pro", "Pro", "team", "free"]
SOURCES = ["site:a", "site:b", "site:c", "site:d", "user:0", "user:1"]
SUBJECT_COUNT = 4
LIST_UNDONE_RETRACTIONS = """
    select subject, field, scope, value from memory_readonly as fact
    join ledger as retraction using (subject, field, scope)
    where reason_code = 'DROP_RETRACTED' and tombstone_at is not null and asserted_value = value and not exists (
        select from ledger as approval
        where (subject, field, scope, lower(asserted_value)) = (fact.subject, fact.field, fact.scope, lower(value))
          and ledger_id > retraction.ledger_id and is_promotion(reason_code)
          and (actor ~ '^(reviewer|owner):' or retraction.is_retraction and actor ~ '^rule.(self_attested|replay)')
    )"""


class RandomHistory:
    """Actions on `store`. Each asserts that it took effect, so that a history of refusals cannot pass."""

    def __init__(self, store, seed):
        self.store, self.random = store, random.Random(seed)
        self.choose = self.random.choice
        self.field_names, self.blocked_names, self.edges = [], set(), []
        self.scopes = ["", "", "acme"]
        self.names_to_erase, self.names_to_revoke = ["user:3", "site:d", "user:1"], ["site:c", "user:0"]

    def edit_policy(self):
        plan_type = self.choose([{}, {"type": "enum", "values": ["PRO", "team", "free"]}])
        fields = {
            "plan": make_check_field(owners=["app"], on_missing=self.choose(["review", "demote", "keep"]), **plan_type),
            "city": make_corroborate_field(owners=["app"], high_impact=self.choose([False, False, True])),
            "name": make_corroborate_field(self_attested=self.choose([True, True, False])),
        }
        self.field_names = [name for name in fields if name == "plan" or self.random.random() < 0.8]
        self.store.apply_policy({name: fields[name] for name in self.field_names})

    def write_export(self):
        rows = {n: {"plan": self.choose([*VALUES, "pro", ""])} for n in range(SUBJECT_COUNT)}
        self.store.write_export(rows, as_of=get_time_ago(hours=self.choose([0, 0, 0, 30])))

    def list_unblocked_names(self, names):
        return [name for name in names if name not in self.blocked_names]

    def make_claims(self, count, field_names):
        subjects = self.list_unblocked_names(f"user:{n}" for n in range(SUBJECT_COUNT))
        sources = self.list_unblocked_names(SOURCES)
        columns = (subjects, field_names, VALUES, sources)
        return [make_claim(*map(self.choose, columns), scope=self.choose(self.scopes)) for _ in range(count)]

    def run_pipeline(self):
        self.store.run_pipeline(self.make_claims(20, self.field_names))

    def reverify_facts(self):
        self.write_export()
        self.store.reverify_facts(force=True)

    def write_as_owner(self):
        self.store.record_claims(
            self.make_claims(3, [name for name in self.field_names if name != "name"]), owner="app"
        )

    def resolve_cases(self):
        for case in get_open_cases(self.store).values():
            rulings = [["reject"], ["reject", "--retract"], ["approve"], ["approve", "--value", self.choose(VALUES)]]
            verb, *options = self.choose(rulings)
            if self.store.run_command("review", verb, case["case_id"], *options, "--as", "dana", status=None).status:
                # A second read can contradict an approval, and a case with several candidates needs --value.
                assert verb == "approve" or "--retract" in options
                self.store.run_command("review", "reject", case["case_id"], "--as", "dana", status=None)

    def sample_facts(self, field_names, count):
        """Return up to `count` served facts of `field_names`, after serving at least one."""
        self.write_as_owner()
        facts = [fact for fact in self.store.run_command("facts", "--json").rows if fact["field"] in field_names]
        facts = [fact for fact in facts if fact["subject"] not in self.blocked_names]
        return self.random.sample(facts, min(count, len(facts)))

    def retract_facts(self):
        for fact in self.sample_facts(self.field_names, 2):
            self.store.run_command("retract", fact["subject"], fact["field"], "--scope", fact["scope"], "--as", "lee")

    def clear_values(self):
        with Owner(self.store.home.get_url("owner", owner="app")) as owner:
            for fact in self.sample_facts(["plan", "city"], 2):
                assert owner.clear_value(fact["subject"], fact["field"], scope=fact["scope"])

    def record_retractions(self):
        with Writer(self.store.home.get_url("writer")) as writer:
            for fact in self.sample_facts(self.field_names, 6):
                subject, field, value, scope = (fact[name] for name in ("subject", "field", "value", "scope"))
                for source_id in self.choose([[subject], ["site:a"], ["site:a", "site:b"]]):
                    assert writer.record_retraction(subject, field, value, source_id, scope=scope)
        self.run_pipeline()

    def reopen_cases(self):
        """Resolve at least one new case. Then reopen every case with a ruling, unless its key has changed."""
        while "city" not in self.field_names:
            self.edit_policy()
        self.store.run_pipeline(make_conflicting_claims(f"user:case{self.random.getrandbits(32)}"))
        self.resolve_cases()
        results = [
            self.store.run_command("review", "reopen", row["case_id"], "--as", "lee", status=None)
            for row in self.store.execute_sql("select case_id from case_resolution order by 1")
        ]
        assert all(result.status == 0 or "cannot be reopened" in result.stderr for result in results)
        assert any(result.status == 0 for result in results)

    def restore_source(self):
        source_id = self.choose(["site:a", "site:b"])
        self.store.run_command("sources", "revoke", source_id)
        self.store.run_command("sources", "restore", source_id)

    def link_sources(self):
        edge = self.random.sample(self.list_unblocked_names(SOURCES), 2)
        self.store.run_command("sources", "link", *edge)
        self.edges.append(edge)

    def unlink_sources(self):
        self.link_sources()
        edge = self.choose(self.edges)
        self.store.run_command("sources", "unlink", *edge)
        self.edges = [other for other in self.edges if other != edge]

    def block_name(self, name, *command):
        # A claim from a descendant of a blocked source would be refused.
        for edge in {tuple(edge) for edge in self.edges if edge[1] == name}:
            self.store.run_command("sources", "unlink", *edge)
        self.store.run_command(*command, name)
        self.blocked_names.add(name)
        self.edges = [edge for edge in self.edges if name not in edge]

    def revoke_source(self):
        self.block_name(self.names_to_revoke.pop(0), "sources", "revoke")

    def forget_name(self):
        self.block_name(self.names_to_erase.pop(0), "forget", "--all-scopes")

    def forget_in_tenant(self):
        """Give a new tenant lineage, a revocation and an erasure. Then erase the tenant."""
        scope = f"tenant{self.random.getrandbits(32)}"
        self.store.run_pipeline(
            [make_claim("user:2", "plan", "pro", f"email:{n}", parents="user:9", scope=scope) for n in range(3)]
            + [
                make_claim("user:9", "plan", "pro", "user:9", scope=scope),
                make_claim("user:9", "plan", "pro", "user:9"),
            ]
        )
        self.store.run_command("sources", "link", "email:0", "site:z", "--scope", scope)
        self.store.run_command("sources", "unlink", "email:1", "user:9", "--scope", scope)
        self.store.run_command("sources", "revoke", "email:2", "--scope", scope)
        for name in ("user:9", "email:2"):
            self.store.run_command("forget", name, "--scope", scope)
        assert_nothing_lost_or_repeated(self.store)
        self.store.run_command("forget", "--scope", scope, "--all-subjects")

    def requeue_demotions(self):
        self.store.run_command("requeue", "--since", "2020-01-01")

    def list_actions(self):
        """Return every action at least once, in random order."""
        actions = [self.run_pipeline] * 8 + [self.resolve_cases, self.reverify_facts, self.edit_policy] * 3
        actions += [self.write_export, self.write_as_owner, self.forget_name] * 2
        actions += [self.link_sources, self.unlink_sources, self.revoke_source, self.requeue_demotions]
        actions += [self.retract_facts, self.record_retractions, self.reopen_cases] * 2
        actions += [self.forget_in_tenant, self.clear_values, self.restore_source]
        self.random.shuffle(actions)
        return [self.edit_policy, self.write_export, self.run_pipeline, *actions]


@pytest.mark.parametrize("seed", range(2))
def test_random_valid_history_has_no_findings(store, seed):
    history, promoter, populated_tables = RandomHistory(store, seed), None, set()
    tables = {
        "memory_readonly",
        "memory_quarantine",
        "tombstone",
        "review_case",
        "lineage",
        "erased_subject",
        "draft_awaiting_quorum",
    }
    for action in history.list_actions():
        action()
        promoter = promoter or store.connect("promoter")
        assert_nothing_lost_or_repeated(store)
        assert not store.execute_sql(LIST_UNDONE_RETRACTIONS), action.__name__
        assert not verify_incrementally(
            promoter, advance_checkpoint=True, row_limit=history.choose([10, 1000])
        ).findings, action.__name__
        populated_tables |= {table for table in tables if promoter.execute(f"select from {table} limit 1").rowcount}

    assert populated_tables == tables
    assert {row["kind"] for row in store.execute_sql("select distinct kind from ledger")} >= {
        *(
            "evaluation",
            "assertion",
            "demotion",
            "review",
            "policy",
            "lineage",
            "revocation",
            "revocation_ended",
            "reopening",
            "requeue",
            "erasure",
            "seal",
        )
    }
