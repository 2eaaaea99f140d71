"""Control samples of a system that is no export."""

from collections import Counter

import pytest

from secondsource import Writer
from secondsource.checkers import Read
from support import get_time_ago, make_check_field, make_claim
from support.cases import approve_case, get_case_id, get_open_cases, reject_case
from support.elapsed_time import end_backoff, start_budget_period
from support.systems import make_system, serve_http

USER_COUNT = 30
SAMPLE_SIZE = 20
MATCH, CONTRADICTED = "PROMOTE_INDEPENDENT_MATCH", "DROP_CONTRADICTED"


class Api:
    """A system in which each user's `plan` and `tier` is pro, and a store that has those facts."""

    def __init__(self, store):
        self.store, self.request_count, self.lag_minutes = store, 0, 0
        self.set_values("pro")

    def answer(self, request):
        self.request_count += 1
        value = self.values.get(int(request.path.lstrip("/")))
        row = {"plan": value, "tier": value, "as_of": str(get_time_ago(minutes=self.lag_minutes))}
        return (200, row) if value else (404, {})

    def set_values(self, value):
        self.values = dict.fromkeys(range(USER_COUNT), value)

    def create_facts(self, budget="1000/day", fields=("plan",), **settings):
        self._apply_policy("none", fields, settings)
        self.store.run_pipeline([make_claim(f"user:{n}", field, "pro") for n in self.values for field in fields])
        self._apply_policy(budget, fields, settings)
        self.request_count = 0

    def _apply_policy(self, budget, fields, settings):
        system = make_system("http", url=self.url + "/{id}", budget=budget)
        self.store.apply_policy({name: make_check_field(**settings) for name in fields}, systems={"crm": system})

    def reverify_users(self, *user_ids):
        """Request the facts of `user_ids`, and run a worker's pass. Return its verdicts and its number of requests."""
        with Writer(self.store.home.get_url("writer")) as writer:
            assert all(writer.request_reverification(f"user:{n}") for n in user_ids)
        initial_count = self.request_count
        with self.store.open_pipeline() as service:
            return service.reverify_requested_facts(), self.request_count - initial_count

    def count_facts(self, field="plan"):
        return Counter(self.store.get_facts(field).values())

    def get_charged_count(self):
        return self.store.execute_sql("select sum(keys) from budget_use where used_at > now() - interval '1 day'")[0][
            "sum"
        ]


@pytest.fixture
def api(store):
    api = Api(store)
    with serve_http(api.answer) as api.url:
        yield api


@pytest.fixture
def held_api(api):
    api.create_facts(on_change="adopt")
    api.set_values("wrong")
    assert api.reverify_users(0) == ({}, 1 + SAMPLE_SIZE)
    return api


def age_samples(store, minutes):
    store.execute_sql("update control_sample set sampled_at = sampled_at - make_interval(mins => %s)", [minutes])


def is_held(store):
    return bool(store.execute_sql("select from incident where kind = 'hold'"))


def test_confirming_reads_need_no_sample(api):
    api.create_facts()
    assert api.reverify_users(0, 1) == ({MATCH: 2}, 2)


@pytest.mark.parametrize(("budget", "sample_size"), [("1000/day", SAMPLE_SIZE), ("none", USER_COUNT)])
def test_demotion_follows_a_sample_that_is_charged_to_the_budget(api, budget, sample_size):
    api.create_facts(budget)
    api.values[0] = "free"
    assert api.reverify_users(0) == ({CONTRADICTED: 1}, 1 + sample_size)
    assert api.count_facts() == {"pro": USER_COUNT - 1}
    assert api.get_charged_count() == (None if budget == "none" else api.request_count)


@pytest.mark.parametrize(
    ("settings", "value"),
    [({}, "wrong"), ({"on_change": "adopt"}, "wrong"), ({"on_missing": "demote"}, None), ({}, None)],
    ids=["demotion", "adoption", "missing fact that is demoted", "missing fact that is reviewed"],
)
def test_one_read_of_damaged_data_opens_a_hold(api, store, settings, value):
    api.create_facts(**settings)
    api.set_values(value)
    assert api.reverify_users(0) == ({}, 1 + SAMPLE_SIZE)
    assert api.count_facts() == {"pro": USER_COUNT}
    assert [case["reason_code"] for case in get_open_cases(store).values()] == ["NEEDS_REVIEW_MASS_DEMOTION"]


@pytest.mark.parametrize("is_damaged", [False, True])
@pytest.mark.parametrize("cause", ["restoration", "recheck"])
def test_later_promotion_follows_a_sample(api, store, cause, is_damaged):
    api.create_facts()
    user_id, value = (0, "pro") if cause == "restoration" else (USER_COUNT, "team")
    api.values[user_id] = "free"
    if cause == "restoration":
        assert api.reverify_users(user_id)[0] == {CONTRADICTED: 1}
    else:
        assert store.run_pipeline([make_claim(f"user:{user_id}", "plan", value)]) == {CONTRADICTED: 1}
    age_samples(store, 11)
    api.set_values("wrong" if is_damaged else "pro")
    api.values[user_id], api.request_count = value, 0
    store.run_pipeline()
    assert api.request_count > SAMPLE_SIZE
    assert store.get_facts().get(f"user:{user_id}") == (None if is_damaged else value)
    assert is_held(store) == is_damaged


@pytest.mark.parametrize(("age_minutes", "request_count"), [(9, 1), (11, 1 + SAMPLE_SIZE)])
def test_sample_serves_for_ten_minutes(api, store, age_minutes, request_count):
    api.create_facts()
    api.values |= {0: "free", 1: "free"}
    api.reverify_users(0)
    age_samples(store, age_minutes)
    assert api.reverify_users(1) == ({CONTRADICTED: 1}, request_count)


def test_sample_serves_until_later_reads_cross_a_threshold(api, store):
    api.values |= dict.fromkeys(range(50), "pro")
    api.create_facts()
    api.values[0] = "free"
    api.reverify_users(0)
    api.values = dict.fromkeys(api.values, "wrong")
    assert api.reverify_users(*range(1, 20)) == ({CONTRADICTED: 19}, 19)
    assert api.reverify_users(20) == ({}, 1 + SAMPLE_SIZE)
    assert is_held(store)


def test_large_pass_is_its_own_sample(api):
    api.create_facts()
    api.values[0] = "free"
    assert api.reverify_users(*range(25)) == ({CONTRADICTED: 1, MATCH: 24}, 25)


def test_sample_waits_for_room_in_the_budget(api, store):
    api.create_facts("40/day")
    api.reverify_users(*range(25))
    api.values[0] = "free"
    assert api.reverify_users(0) == ({}, 1)
    assert not store.run_pipeline([make_claim("user:1", "plan", "pro")])
    assert api.request_count == api.get_charged_count() == 26 and api.count_facts() == {"pro": USER_COUNT}
    start_budget_period(store)
    assert store.reverify_facts() == {CONTRADICTED: 1}
    assert api.get_charged_count() == 1 + SAMPLE_SIZE


def test_waiting_sample_that_is_no_longer_needed_releases_the_budget(api, store):
    api.create_facts("40/day")
    api.reverify_users(*range(25))
    api.values[0] = "free"
    api.reverify_users(0)
    api.values[0] = "pro"
    start_budget_period(store)
    store.reverify_facts()
    start_budget_period(store)
    assert store.reverify_facts(force=True) == {MATCH: USER_COUNT}


def test_waiting_samples_that_reserve_the_whole_budget_are_taken(api, store):
    api.create_facts("40/day", fields=("plan", "tier"))
    api.reverify_users(*range(1, 16))
    api.reverify_users(*range(16, 26))
    api.values[0] = "free"
    assert api.reverify_users(0)[0] == {}
    for _ in range(3):
        start_budget_period(store)
        age_samples(store, 24 * 60)
        store.reverify_facts()
        assert (api.get_charged_count() or 0) <= 40
    assert api.count_facts("plan") == api.count_facts("tier") == {"pro": USER_COUNT - 1}


@pytest.mark.parametrize(("budget_count", "requested_count"), [(21, 1), (30, 1), (30, 15)])
def test_budget_of_less_than_two_samples_still_opens_a_hold(api, store, budget_count, requested_count):
    api.create_facts(f"{budget_count}/day", on_change="adopt")
    api.set_values("wrong")
    api.reverify_users(*range(requested_count))
    assert api.get_charged_count() <= budget_count
    start_budget_period(store)
    store.reverify_facts()
    assert is_held(store) and api.count_facts() == {"pro": USER_COUNT}


def test_drafts_wait_until_newer_data_passes_a_sample(held_api, store):
    assert not store.run_pipeline([make_claim("user:1", "plan", "wrong"), make_claim("user:2", "plan", "pro")])
    held_api.set_values("pro")
    assert store.run_pipeline() == {CONTRADICTED: 1, MATCH: 1}
    assert not get_open_cases(store) and held_api.count_facts() == {"pro": USER_COUNT}
    store.run_command("audit", "verify")


@pytest.mark.parametrize(("age_minutes", "request_count"), [(9, 0), (11, SAMPLE_SIZE)])
def test_worker_samples_a_held_system_once_in_ten_minutes(held_api, store, age_minutes, request_count):
    held_api.request_count = 0
    age_samples(store, age_minutes)
    with store.open_pipeline() as service:
        service.probe_systems(is_scheduled=False)
    assert held_api.request_count == request_count


def test_rejected_hold_decides_nothing_and_gets_a_new_case_after_a_day(held_api, store):
    reject_case(store, first_case_id := get_case_id(store, ""))
    assert not store.run_pipeline([make_claim("user:1", "plan", "wrong")])
    store.reverify_facts(force=True)
    assert not get_open_cases(store) and held_api.count_facts() == {"pro": USER_COUNT}
    store.execute_sql("update incident set ruled_at = ruled_at - interval '25 hours'")
    store.run_pipeline()
    assert get_case_id(store, "") > first_case_id


def test_no_sample_follows_an_approval_until_its_facts_are_read(held_api, store):
    approve_case(store, get_case_id(store, ""))
    unread_count, held_api.request_count = held_api.count_facts()["pro"], 0
    assert unread_count in (USER_COUNT - SAMPLE_SIZE - 1, USER_COUNT - SAMPLE_SIZE)
    store.reverify_facts()
    assert held_api.request_count <= unread_count + 1
    assert held_api.count_facts() == {"wrong": USER_COUNT} and not is_held(store)
    held_api.set_values("other")
    assert held_api.reverify_users(0) == ({}, 1 + SAMPLE_SIZE)
    store.run_command("audit", "verify")


def test_repair_undoes_an_approval(held_api, store):
    approve_case(store, get_case_id(store, ""))
    store.reverify_facts()
    held_api.set_values("pro")
    end_backoff(store)
    store.run_pipeline()
    assert held_api.count_facts() == {"pro": USER_COUNT} and not is_held(store)


def test_reads_from_before_the_end_of_a_hold_are_repeated(api, store):
    api.create_facts(on_change="adopt")
    api.set_values("wrong")
    store.record_claims([make_claim("user:1", "plan", "pro")])
    with store.open_pipeline() as run, store.open_pipeline() as other_run:
        run.plan_drafts(), run.read_batches()
        api.reverify_users(0)
        api.set_values("pro")
        other_run.probe_systems()
        assert not run.evaluate_batches()
    assert store.run_pipeline() == {MATCH: 1} and api.count_facts() == {"pro": USER_COUNT}


@pytest.mark.parametrize("budget", ["1000/day", "none"])
def test_damaged_reads_are_repeated_if_the_repair_precedes_their_sample(api, store, budget):
    api.create_facts(budget, on_change="adopt")
    api.set_values("wrong")
    store.record_claims([make_claim(f"user:{n}", "plan", "pro") for n in range(USER_COUNT)])
    with store.open_pipeline() as run:
        run.plan_drafts(), run.read_batches()
        api.set_values("pro")
        assert not run.evaluate_batches()
    assert store.run_pipeline() == {MATCH: USER_COUNT}


def test_pass_of_only_changed_facts_takes_effect_if_the_sample_passes(api):
    api.values = dict.fromkeys(range(100), "pro")
    api.create_facts()
    api.values |= dict.fromkeys(range(20), "free")
    assert api.reverify_users(*range(20)) == ({CONTRADICTED: 20}, 20 + SAMPLE_SIZE + 1)


def test_request_outlasts_a_lagging_replica(api, store):
    api.create_facts()
    api.lag_minutes = 5
    api.reverify_users(0)
    api.values[0], api.lag_minutes = "free", 0
    assert store.reverify_facts() == {CONTRADICTED: 1}
    assert not store.execute_sql("select from pending_read where cause = 'request'")


def test_python_checker_that_raises_for_one_key_serves_the_others(store):
    def read(keys):
        return [Read({"ann": "pro", "eve": "pro"}[key.id], get_time_ago(seconds=0)) for key in keys]

    store.apply_policy({"plan": make_check_field()}, systems={"crm": make_system("python", callable="crm:read")})
    claims = [make_claim(f"user:{name}", "plan", "pro") for name in ("ann", "bob", "eve")]
    reason_counts = store.run_pipeline(claims, reader_factories={"crm": lambda: read})
    assert reason_counts == {MATCH: 2, "NEEDS_REVIEW_CHECKER_ERROR": 1}
