from secondsource.reports.subject_history import load_subject_history
from secondsource.reports.timeline import build_timeline
from support import make_claim, make_corroborate_field


def test_simultaneous_claims_of_one_value_are_one_event(store):
    store.apply_policy({"city": make_corroborate_field()})
    store.run_pipeline([make_claim("user:1", "city", "Oslo", f"site:{index}") for index in range(6)])
    store.run_pipeline([make_claim("user:1", "city", "Rome", "site:7")])
    with store.connect("auditor") as auditor:
        events = build_timeline(load_subject_history(auditor, "user:1").keys)

    assert [(event.kind, event.value) for event in events if event.kind != "decision"] == [
        ("draft", "Oslo"),
        ("fact", "Oslo"),
        ("draft", "Rome"),
    ]
    assert len(events[0].rows) == 6
    assert "by site:0, site:1, site:2, site:3, and 2 more" in store.run_command("explain", "user:1").stdout
