"""The commands `up` and `stop`."""

import shutil
from importlib.resources import files
from typing import Annotated

import typer
from filelock import FileLock

from secondsource.cli import output
from secondsource.cli.background import LOOPBACK, Service, select_port
from secondsource.cli.shared_options import get_home, get_initialized_home
from secondsource.errors import UsageError
from secondsource.home import Home
from secondsource.store.repositories.run_storage import get_first_partitions
from secondsource.store.repositories.worker import get_liveness

DAGSTER_PORT = 3000
REVIEW_PORT = 8700


def _get_services(home: Home) -> tuple[Service, Service, Service]:
    return (
        Service("the Dagster UI and daemon", home.state_directory / "dagster.json"),
        Service("the review page", home.state_directory / "review.json"),
        Service("the worker", home.state_directory / "worker.json"),
    )


def start_services(
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="The Dagster UI's port. Default: 3000.")] = None,
    review_port: Annotated[
        int | None, typer.Option(min=1, max=65535, metavar="PORT", help="The review page's port. Default: 8700.")
    ] = None,
) -> None:
    """Start the Dagster UI, its daemon with the schedules enabled, a worker and the review page. Servers use loopback.

    They keep running in the background until `secondsource stop`.
    """
    home = get_initialized_home()
    if not home.is_writable:
        raise UsageError(f"`up` keeps its logs in {home.path}, which is read-only. Run Dagster's own services instead.")
    if port and port == review_port:
        raise UsageError("--port and --review-port must differ.")
    home.get_url("reviewer")  # Reports a missing login here, instead of in the service's log file.
    home.state_directory.mkdir(0o700, exist_ok=True)
    dagster, review, worker = _get_services(home)
    with FileLock(home.state_directory / "services.lock"), output.show_progress() as on_progress:
        port = None if dagster.is_running() else select_port(port, DAGSTER_PORT)
        review_port = None if review.is_running() else select_port(review_port, REVIEW_PORT)
        if port:
            _start_dagster(home, dagster, port)
        if review_port:
            arguments = ["-m", "secondsource.cli", "review", "serve", "--port", str(review_port)]
            review.start(arguments, review_port, home.path, {"SECONDSOURCE_HOME": str(home.path)})
        if not worker.is_running():
            worker.start(["-m", "secondsource.cli", "worker"], None, home.path, {"SECONDSOURCE_HOME": str(home.path)})
        for service in (dagster, review):
            on_progress(f"Starting {service.title}", 0, None)
            service.wait_until_ready(service.is_listening)
        with home.connect("promoter") as promoter:
            worker.wait_until_ready(lambda: get_liveness(promoter).connected_count > 0)
    addresses = {"dagster": f"http://{LOOPBACK}:{dagster.port}", "review": f"http://{LOOPBACK}:{review.port}"}
    output.print_result(
        addresses,
        f"Dagster UI   {addresses['dagster']}",
        f"Review page  {addresses['review']}",
        "To sign in to the review page, get a token: `secondsource review token issue YOUR_NAME`.",
        "The schedules are enabled, and a worker is running. `secondsource stop` stops all of these.",
    )


def _start_dagster(home: Home, service: Service, port: int) -> None:
    with home.connect("promoter") as connection:
        first_day, first_hour = get_first_partitions(connection)
    dagster_home = home.state_directory / "dagster"
    dagster_home.mkdir(exist_ok=True)
    for name in ("dagster.yaml", "workspace.yaml"):
        shutil.copyfile(str(files("secondsource.pipelines") / name), dagster_home / name)
    environment = {
        "DAGSTER_HOME": str(dagster_home),
        "SECONDSOURCE_HOME": str(home.path),
        "SECONDSOURCE_FIRST_DAY": str(first_day),
        "SECONDSOURCE_FIRST_HOUR": f"{first_hour:%Y-%m-%d-%H:00}",
    }
    arguments = ["-m", "dagster", "dev", "--host", LOOPBACK, "--port", str(port)]
    service.start([*arguments, "--workspace", str(dagster_home / "workspace.yaml")], port, home.path, environment)


def stop_services() -> None:
    """Stop this home's Dagster UI and daemon, review page, worker and embedded PostgreSQL."""
    home = get_home()
    with output.show_progress() as on_progress:
        on_progress("Stopping", 0, None)
        stopped = [service.title for service in _get_services(home) if service.stop()]
        stopped += ["PostgreSQL"] if home.server.stop() else []
    output.print_result({"stopped": stopped}, *[f"Stopped {title}." for title in stopped] or ["Nothing was running."])
