"""Keeps track of the versions of each system's export."""

import logging

from secondsource.checkers.pool import Answer
from secondsource.policy import Policy
from secondsource.rules.export_versions import VersionStatus, classify_version
from secondsource.rules.incidents import Incident, IncidentKind
from secondsource.rules.records import Cause
from secondsource.store.connection import Connection
from secondsource.store.repositories import incidents, pending_reads
from secondsource.store.repositories.export_versions import ExportVersions
from secondsource.store.repositories.session_locks import hold_session_lock

logger = logging.getLogger(__name__)

KIND = IncidentKind.REVERTED_EXPORT


def get_version_status(connection: Connection, policy: Policy, system: str, answer: Answer) -> VersionStatus | None:
    """Return the status of the export that gave `answer`, or None if `system` is no export. Nothing is written."""
    digest, newest = answer.fetch.export_digest, answer.fetch.newest
    if digest is None or newest is None:
        return None
    versions, reverted = ExportVersions(connection, policy, system), _find_reverted_export(connection, system)
    return classify_version(
        versions.get_current(),
        digest,
        newest,
        answer.fetch.fetched_at,
        is_superseded=versions.is_superseded(digest),
        is_approved=bool(reverted and reverted.is_approved and reverted.export_digest == digest),
    )


def record_version(promoter: Connection, policy: Policy, system: str, answer: Answer) -> VersionStatus | None:
    """Like `get_version_status`, but record the version, and open or end the incident of a reverted export.

    A new version makes every restoration due, whatever its back-off.
    """
    digest, newest = answer.fetch.export_digest, answer.fetch.newest
    if digest is None or newest is None:
        return None
    with hold_session_lock(promoter, f"export {system}"), promoter.transaction():
        incidents.lock_case(promoter, system, KIND)
        status, reverted = get_version_status(promoter, policy, system, answer), _find_reverted_export(promoter, system)
        if reverted:
            # A copy that was rejected gets a new case only when it is written again.
            is_rewritten = reverted.is_approved is not None and newest != reverted.modified_at
            if status == VersionStatus.REVERTED and reverted.export_digest == digest and not is_rewritten:
                return status
            incidents.end_incidents(promoter, system, KIND, [None])
        if status == VersionStatus.REVERTED:
            case_id = incidents.open_incident(promoter, system, KIND, None, export_digest=digest, modified_at=newest)
            logger.warning("The export of %s equals a superseded version: case %d is open.", system, case_id)
        elif status != VersionStatus.OLDER:
            ExportVersions(promoter, policy, system).set_current(digest, newest, has_line_break=answer.has_line_break)
        if status == VersionStatus.NEW:
            pending_reads.restart_backoff(promoter, policy.get_system_fields(system), Cause.RESTORATION)
    return status


def _find_reverted_export(connection: Connection, system: str) -> Incident | None:
    return next(iter(incidents.list_incidents(connection, system, KIND)), None)
