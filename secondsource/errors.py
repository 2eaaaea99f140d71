"""The public exceptions. The CLI prints one as a message, without a traceback, and exits with its `exit_status`."""


class SecondsourceError(Exception):
    """The base class of every exception that this package raises deliberately."""

    exit_status = 2


class UsageError(SecondsourceError):
    """An invalid argument, policy or input file."""


class Refused(SecondsourceError):
    """A well-formed request that the rules do not allow."""

    exit_status = 1


class StoreUnavailable(SecondsourceError):
    """The database is unreachable, or is not a store that this version can use."""
