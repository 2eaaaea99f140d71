"""`doctor` normalizes names as intake does."""

import pytest

from secondsource.monitoring.doctor import diagnose_systems
from support import Harness, make_check_field, make_export_system


@pytest.mark.parametrize(("subject_type", "subject"), [("User", "user:1"), ("user", " USER: 1 "), ("User", "User:1")])
def test_subject_matches_its_system_in_any_letter_case(tmp_path, subject_type, subject):
    harness = Harness(tmp_path)
    system = make_export_system(subject_type=subject_type)
    harness.write_policy({"seats": make_check_field("integer")}, systems={"crm": system})
    harness.write_export({1: {"seats": "many"}, 2: {"seats": 2}})
    (diagnosis,) = diagnose_systems(harness.home, subject=subject)
    (error,) = diagnosis.problems
    assert error.startswith("field seats: the value is not a number")
