"""Keeps track of the versions of each system's export."""

import logging
from datetime import datetime

from secondsource.checkers.pool import Answer
from secondsource.policy import Policy
from secondsource.rules.case_kinds import CaseKind
from secondsource.rules.export_versions import VersionStatus, classify_version
from secondsource.store.connection import Connection
from secondsource.store.repositories import export_versions, incidents
from secondsource.store.repositories.export_versions import ExportVersion, RevertedExport
from secondsource.store.repositories.session_locks import hold_session_lock

logger = logging.getLogger(__name__)


def get_version_status(connection: Connection, policy: Policy, system: str, answer: Answer) -> VersionStatus | None:
    """Return the status of the export that gave `answer`, or None if `system` is no export. Nothing is written."""
    if answer.content_digest is None or answer.newest is None:
        return None
    history = export_versions.get_version_history(
        connection, export_versions.identify_version(policy, system, answer.content_digest)
    )
    return classify_version(history, answer.content_digest, answer.newest, answer.fetched_at)


def record_version(promoter: Connection, policy: Policy, system: str, answer: Answer) -> VersionStatus | None:
    """Like `get_version_status`, but record the version, and open or close the case of a reverted export."""
    if answer.content_digest is None or answer.newest is None:
        return None
    version = export_versions.identify_version(policy, system, answer.content_digest)
    with hold_session_lock(promoter, f"export {system}"), promoter.transaction():
        incidents.lock_system_case(promoter, system, CaseKind.REVERTED_EXPORT)
        status = get_version_status(promoter, policy, system, answer)
        reverted = export_versions.get_reverted_export(promoter, system)
        if status == VersionStatus.REVERTED and reverted and _is_same_copy(reverted, version, answer.newest):
            return status
        if reverted:
            incidents.close_cases(promoter, [reverted.case_id])
            export_versions.delete_reverted_export(promoter, system)
        if status == VersionStatus.REVERTED:
            case_id = incidents.open_system_case(promoter, system, CaseKind.REVERTED_EXPORT)
            export_versions.add_reverted_export(promoter, version, answer.newest, case_id)
            logger.warning("The export of %s equals a superseded version: case %d is open.", system, case_id)
        elif status != VersionStatus.OLDER:
            keeps_superseded = policy.systems[system].read_time == "modified"
            export_versions.set_current_version(promoter, version, answer.newest, keeps_superseded=keeps_superseded)
    return status


def _is_same_copy(reverted: RevertedExport, version: ExportVersion, modified_at: datetime) -> bool:
    """A copy that was rejected gets a new case only when it is written again."""
    is_undecided = reverted.is_approved is None
    return reverted.content_digest == version.content_digest and (is_undecided or modified_at <= reverted.modified_at)
