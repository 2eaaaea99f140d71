"""Checkers fetch what a system of record holds: claims in, reads out. They judge nothing."""

from secondsource.checkers.guarded import GuardedChecker, open_checker
from secondsource.checkers.interface import Checker, Outage, ReadContext, Reads
from secondsource.checkers.python import Key, Read

__all__ = ["Checker", "GuardedChecker", "Key", "Outage", "Read", "ReadContext", "Reads", "open_checker"]
