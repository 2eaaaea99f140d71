"""Bad data from a system may delay a fact, and never costs one."""

import random
from contextlib import contextmanager
from functools import cache

import pytest

from support import get_time_ago, make_check_field, make_claim, make_export_system
from support.cases import approve_case, reject_case
from support.elapsed_time import end_backoff
from support.systems import make_system, serve_http

USER_COUNT = 30
DAMAGED_RUN_COUNT = 4
SEEDS = (1, 2)
FIELDS = {
    "plan": make_check_field("enum", values=["free", "pro", "team"]),
    "seats": make_check_field("integer"),
    "city": make_check_field(),
}
VALUES = {"plan": ["free", "pro", "team"], "seats": ["15", "1500", "900"], "city": ["Oslo", "Rome", "Lima"]}


def change_cells(change, share=1.0):
    def damage(rows, generator):
        return [
            row | {name: change(name, row) for name in FIELDS} if generator.random() < share else row for row in rows
        ]

    return damage


ROW_DAMAGES = {
    "no rows": lambda rows, _: [],
    "truncated": lambda rows, _: rows[:5],
    "wholly wrong": change_cells(lambda name, row: next(value for value in VALUES[name] if value != row[name])),
    "shifted columns": change_cells(lambda name, row: row["city" if name != "city" else "plan"]),
    "cut values": change_cells(lambda name, row: row[name][:2], share=0.3),
    "close values": change_cells(lambda name, row: f"{row[name]}.2" if name == "seats" else row[name].upper()),
    "blank values": change_cells(lambda name, row: "", share=0.5),
    "unlisted values": change_cells(lambda name, row: "suspended", share=0.3),
    "other ids": lambda rows, _: [row | {"id": f"u{row['id']}"} for row in rows],
    "missing column": lambda rows, _: [{name: row[name] for name in row if name != "seats"} for row in rows],
    "stale": lambda rows, _: [row | {"as_of": str(get_time_ago(days=3))} for row in rows],
    "ahead": lambda rows, _: [row | {"as_of": str(get_time_ago(hours=-2)), "plan": "free"} for row in rows],
}
# The status for a request, by the user's id and the number of requests so far.
STATUS_DAMAGES = {
    "down": lambda user_id, count: 401,
    "some 400": lambda user_id, count: 400 if user_id % 4 == 0 else 200,
    "one 500": lambda user_id, count: 500 if user_id == 3 else 200,
    "quota": lambda user_id, count: 403 if count > 10 else 200,
}


class FileSystem:
    damage_names = (*ROW_DAMAGES, "absent")

    def __init__(self, store):
        self.store, self.settings = store, make_export_system()

    def publish(self, rows, damage_name):
        path = self.store.path / "crm.csv"
        if damage_name == "absent":
            path.unlink(missing_ok=True)
        elif rows:
            self.store.write_csv(path.name, rows)
        else:
            path.write_text("id,as_of,plan,seats,city\n")


class HttpSystem:
    damage_names = (*ROW_DAMAGES, *STATUS_DAMAGES)

    def publish(self, rows, damage_name):
        self.rows, self.request_count = {row["id"]: row for row in rows}, 0
        self.get_status = STATUS_DAMAGES.get(damage_name, lambda *_: 200)

    def answer(self, request):
        user_id = request.path.lstrip("/")
        self.request_count += 1
        status = self.get_status(int(user_id), self.request_count)
        return (status, self.rows[user_id]) if user_id in self.rows else (404, {})


@contextmanager
def open_system(kind, store):
    if kind == "file":
        yield FileSystem(store)
        return
    system = HttpSystem()
    with serve_http(system.answer) as url:
        system.settings = make_system("http", url=url + "/{id}")
        yield system


def settle_system_cases(store, generator):
    for case in store.run_command("review", "list", "--json").rows:
        if not case["subject"] and case["reason_code"] != "NEEDS_REVIEW_CHECKER_ERROR":
            generator.choice([approve_case, reject_case])(store, case["case_id"])


def run_history(store, kind, seed, damage_names):
    """Return the final facts, and the claims that the system's final values confirm."""
    history, damage_generator = random.Random(seed), random.Random(-seed)
    truth = {str(index): {name: history.choice(VALUES[name]) for name in FIELDS} for index in range(USER_COUNT)}
    claimed = set()
    with open_system(kind, store) as system:
        on_missing = history.choice(["review", "demote", "keep"])
        store.apply_policy(
            {name: field | {"on_missing": on_missing} for name, field in FIELDS.items()},
            systems={"crm": system.settings},
        )

        def run_step(damage_name, claim_share):
            claims = [
                (f"user:{user_id}", name, value if history.random() < 0.8 else history.choice(VALUES[name]))
                for user_id, values in truth.items()
                for name, value in values.items()
                if history.random() < claim_share
            ]
            claimed.update(claims)
            if claims:
                store.record_claims([make_claim(*entry) for entry in claims])
            rows = [
                {"id": user_id, "as_of": str(get_time_ago(seconds=0)), **values} for user_id, values in truth.items()
            ]
            system.publish(ROW_DAMAGES.get(damage_name, lambda rows, _: rows)(rows, damage_generator), damage_name)
            store.run_pipeline()
            store.reverify_facts(force=True)

        run_step(None, claim_share=0.8)
        for damage_name in damage_names:
            truth[history.choice(list(truth))]["plan"] = history.choice(VALUES["plan"])
            run_step(damage_name, claim_share=0.3)
            if damage_generator.random() < 0.5:
                settle_system_cases(store, damage_generator)
        settle_system_cases(store, damage_generator)
        for _ in range(2):
            end_backoff(store)
            run_step(None, claim_share=0)
    facts = {tuple(row.values()) for row in store.execute_sql("select subject, field, value from memory_readonly")}
    return facts, {entry for entry in claimed if truth[entry[0].removeprefix("user:")][entry[1]] == entry[2]}


def list_scenarios():
    """Every damage, of both kinds of system, in seeded groups."""
    for kind, system in (("file", FileSystem), ("http", HttpSystem)):
        names = random.Random(kind).sample(system.damage_names, len(system.damage_names))
        for index, start in enumerate(range(0, len(names), DAMAGED_RUN_COUNT)):
            group = (names * 2)[start : start + DAMAGED_RUN_COUNT]
            yield pytest.param(kind, SEEDS[index % len(SEEDS)], group, id=f"{kind}: {', '.join(group)}")


@pytest.fixture(scope="module")
def get_undisturbed_facts(new_store):
    @cache
    def get_undisturbed_facts(seed):
        with new_store() as store:
            facts, true_claims = run_history(store, "file", seed, [None] * DAMAGED_RUN_COUNT)
        assert facts == true_claims and len(facts) > USER_COUNT
        return facts

    return get_undisturbed_facts


@pytest.mark.parametrize(("kind", "seed", "damage_names"), list(list_scenarios()))
def test_repaired_system_yields_the_facts_of_an_undisturbed_store(
    store, get_undisturbed_facts, kind, seed, damage_names
):
    assert run_history(store, kind, seed, damage_names)[0] == get_undisturbed_facts(seed)
    assert not store.run_command("review", "list", "--json").rows
    store.run_command("audit", "verify")
