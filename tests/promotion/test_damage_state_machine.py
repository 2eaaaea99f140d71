"""Seeded histories of export damage and repair, mixed with adoption, expiry, requests, merges, rulings and a worker."""

import random
import time
from contextlib import contextmanager

import pytest

from secondsource import Writer
from secondsource.promotion.expiry import expire_facts
from support import get_time_ago, make_check_field, make_claim
from support.cases import approve_case, get_open_cases, reject_case
from support.elapsed_time import end_backoff

SEEDS = range(3)
ROUND_COUNT = 2
STEP_COUNT = 30
USER_IDS = range(30)
# Only these get false claims and isolated wrong values, which are too few to keep a hold from opening.
NOISY_USER_IDS = range(3)
MIN_SAMPLE_SIZE = 20
ON_CHANGE = {"email": "adopt", "billing_email": "demote"}
DAMAGED_DOMAIN = "damaged.example"

# Each returns the cell of `user_id`, from its true `value` and the one that a wholly wrong export has.
DAMAGES = {
    "wholly wrong": lambda user_id, value, wrong_value: wrong_value,
    "wholly blank": lambda user_id, value, wrong_value: "",
    "wholly invalid": lambda user_id, value, wrong_value: "invalid",
    "partly wrong": lambda user_id, value, wrong_value: "x@isolated.example" if user_id in NOISY_USER_IDS else value,
    "partly blank": lambda user_id, value, wrong_value: "" if user_id < 9 else value,
}
STEP_WEIGHTS = {
    "damage_export": 5,
    "repair_export": 2,
    "change_value": 2,
    "record_claims": 3,
    "request_facts": 3,
    "expire_facts": 1,
    "merge_or_split_visitor": 3,
    "resolve_hold": 3,
    "run_worker_pass": 5,
    "start_run": 2,
    "finish_run": 2,
    "reverify_facts": 3,
}


class StateMachine:
    """The history `seed` on `store`. Without `has_damage`, it is the same history with every export intact."""

    def __init__(self, store, seed, has_damage):
        self.store, self.has_damage, self.generator = store, has_damage, random.Random(seed)
        self.on_missing = ["review", "demote", "keep"][seed % 3]
        self.truth = {(n, field): f"u{n}@{field.replace('_', '')}.example" for n in USER_IDS for field in ON_CHANGE}
        self.version, self.damage_name, self.steps, self.has_visitor = 0, None, [], False
        # The latest version that a reviewer may have approved, and whether one was since the last recovery.
        self.approved_version, self.has_approval = 0, False
        self.apply_policy()

    def apply_policy(self, **settings):
        self.store.apply_policy(
            {
                name: make_check_field("email", on_change=on_change, on_missing=self.on_missing, **settings)
                for name, on_change in ON_CHANGE.items()
            }
        )

    def get_facts(self):
        rows = self.store.execute_sql("select subject, field, value from memory_readonly")
        return {(int(row["subject"].removeprefix("user:")), row["field"]): row["value"] for row in rows}

    def get_wrong_value(self, user_id):
        return f"u{user_id}@{self.version}.{DAMAGED_DOMAIN}"

    def publish_export(self):
        self.version += 1
        damage = DAMAGES[self.damage_name] if self.damage_name and self.has_damage else lambda _, value, __: value
        rows = {
            n: {name: damage(n, self.truth[n, name], self.get_wrong_value(n)) for name in ON_CHANGE} for n in USER_IDS
        }
        self.store.write_export(rows, as_of=get_time_ago(seconds=0))

    def claim_values(self, values):
        self.store.record_claims([make_claim(f"user:{n}", field, value) for (n, field), value in values.items()])

    def damage_export(self):
        self.damage_name = self.generator.choice(["wholly wrong"] * 3 + list(DAMAGES))
        self.publish_export()

    def repair_export(self):
        self.damage_name = None
        self.publish_export()

    def change_value(self):
        key = self.generator.choice(list(self.truth))
        self.truth[key] = f"u{key[0]}.{self.version}@changed.example"
        if ON_CHANGE[key[1]] == "demote":
            self.claim_values({key: self.truth[key]})
        self.publish_export()

    def record_claims(self):
        values = {key: self.truth[key] for key in self.generator.sample(list(self.truth), 3)}
        user_id, field = self.generator.choice(NOISY_USER_IDS), self.generator.choice(list(ON_CHANGE))
        self.claim_values(values | {(user_id, field): self.get_wrong_value(user_id)})

    def request_facts(self):
        for user_id in self.generator.sample(USER_IDS, self.generator.choice([1, 5])):
            assert self.writer.request_reverification(f"user:{user_id}")

    def merge_or_split_visitor(self):
        if self.has_visitor:
            self.store.run_command("subjects", "split", "visitor:1")
        else:
            user_id, field = self.generator.choice(list(self.truth))
            self.store.run_command("subjects", "merge", "visitor:1", f"user:{user_id}")
            self.store.record_claims([make_claim("visitor:1", field, self.truth[user_id, field])])
        self.has_visitor = not self.has_visitor

    def expire_facts(self):
        self.apply_policy(reverify_every="1s", expires_after="1s")
        time.sleep(1)
        expire_facts(self.worker.connection)
        assert not self.get_facts()
        self.apply_policy()

    def resolve_hold(self):
        is_approval = self.generator.random() < 0.4
        if case := get_open_cases(self.store).get(""):
            (approve_case if is_approval else reject_case)(self.store, case["case_id"])
            if is_approval:
                self.approved_version, self.has_approval = self.version, True

    def run_worker_pass(self):
        self.worker.probe_systems(is_scheduled=False)
        self.worker.run_small_pass()
        self.worker.reverify_requested_facts()

    def start_run(self):
        self.run.plan_drafts()
        self.run.read_batches()

    def finish_run(self):
        self.run.evaluate_batches()
        self.run.apply_ledger_rows()

    def reverify_facts(self):
        self.run.reverify_facts(force=self.generator.random() < 0.5)

    def run_step(self):
        """Run a random step, and assert that it makes no fact from a wholly wrong export that nobody has approved."""
        self.steps += self.generator.choices(list(STEP_WEIGHTS), list(STEP_WEIGHTS.values()))
        earlier_facts = self.get_facts()
        getattr(self, self.steps[-1])()
        for (_, field), value in self.get_facts().items() - earlier_facts.items():
            # Facts that have expired are sampled too, so only an approval can leave a field with too few.
            is_sampled = not self.has_approval or sum(name == field for _, name in earlier_facts) >= MIN_SAMPLE_SIZE
            if is_sampled and value.endswith(DAMAGED_DOMAIN):
                assert int(value.split("@")[1].split(".")[0]) <= self.approved_version, self.steps

    def recover(self):
        """Repair the export, run each job, and return the facts."""
        self.finish_run()
        self.repair_export()
        end_backoff(self.store)
        for _ in range(2):
            self.start_run()
            self.finish_run()
            self.run.reverify_facts()
        self.has_approval = False
        self.steps.append("recover")
        return self.get_facts()


@contextmanager
def open_machine(store, seed, *, has_damage):
    machine = StateMachine(store, seed, has_damage)
    with (
        store.open_pipeline() as machine.run,
        store.open_pipeline() as machine.worker,
        Writer(store.home.get_url("writer")) as machine.writer,
    ):
        machine.claim_values(machine.truth)
        assert machine.recover() == machine.truth
        yield machine


@pytest.mark.parametrize("seed", SEEDS)
def test_damage_makes_no_fact_and_a_repair_yields_the_facts_of_an_undisturbed_store(store, new_store, seed):
    with (
        new_store() as undisturbed_store,
        open_machine(store, seed, has_damage=True) as machine,
        open_machine(undisturbed_store, seed, has_damage=False) as undisturbed,
    ):
        for _ in range(ROUND_COUNT):
            for _ in range(STEP_COUNT):
                machine.run_step()
                undisturbed.run_step()
            assert machine.recover() == undisturbed.recover() == machine.truth, machine.steps
            assert "" not in get_open_cases(store)
    store.run_command("audit", "verify")
