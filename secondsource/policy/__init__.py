"""The policy file, `secondsource.toml`, as typed models."""

from pathlib import Path

from secondsource.policy.fields import Field
from secondsource.policy.loading import load_policy
from secondsource.policy.model import Alerts, Policy, Sources
from secondsource.policy.systems import ReadTime, System
from secondsource.values.durations import Rate

__all__ = ["TEMPLATE", "Alerts", "Field", "Policy", "Rate", "ReadTime", "Sources", "System", "load_policy"]

TEMPLATE = Path(__file__).with_name("template.toml").read_text("utf-8")
