"""compose.yaml. No image is built: each service's command runs as a process, with only that service's logins."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest
import yaml

from secondsource.client.binding_tokens import KEY_VARIABLE
from secondsource.store.embedded.binaries import find_binaries
from secondsource.store.embedded.server import EmbeddedServer
from support import Harness, make_check_field
from support.api import TOKEN_KEY, make_headers
from support.cluster import NON_DURABLE_SETTINGS
from support.pages import ROOT
from support.programs import (
    find_free_port,
    get_unprivileged_prefix,
    is_listening,
    require_program,
    run_in_background,
    wait_until,
)

ADMIN_PASSWORD = "only-for-tests"
ROLES_BY_SERVICE = {
    "dagster-webserver": ["promoter"],
    "dagster-daemon": ["promoter"],
    "worker": ["promoter"],
    "api": ["writer", "answer"],
    "review": ["reviewer"],
}


def load_services(home_directory):
    """Return the services of compose.yaml, as Compose validates and interpolates them."""
    variables = {"POSTGRES_PASSWORD": "unused", "ADMIN_PASSWORD": ADMIN_PASSWORD, KEY_VARIABLE: TOKEN_KEY}
    environment = os.environ | variables | {"SECONDSOURCE_HOME": str(home_directory)}
    command = [require_program("docker-compose"), "--file", ROOT / "compose.yaml", "config"]
    return yaml.safe_load(subprocess.check_output(command, env=environment))["services"]


def list_mounted_roles(service):
    targets = [volume["target"] if isinstance(volume, dict) else volume.split(":")[1] for volume in service["volumes"]]
    return [Path(target).name for target in targets if target.startswith("/srv/logins/")]


def prepare_container(name, service, directory):
    """Return the options of a process that sees what the container `name` would, with its files in `directory`."""
    dagster_home, login_directory = directory / name, directory / name / "logins"
    login_directory.mkdir(parents=True)
    for file_name in ("dagster.yaml", "workspace.yaml"):
        shutil.copy(ROOT / file_name, dagster_home)
    for role in list_mounted_roles(service):
        (directory / role).mkdir(exist_ok=True)
        (login_directory / role).symlink_to(directory / role)
    environment = os.environ | {key: value for key, value in service["environment"].items() if value}
    environment |= {
        "PATH": os.pathsep.join([str(ROOT / "docker"), str(Path(sys.executable).parent), os.environ["PATH"]]),
        "SECONDSOURCE_HOME": str(directory / "home"),
        "DAGSTER_HOME": str(dagster_home),
        "LOGIN_DIRECTORY": str(login_directory),
    }
    return {"env": environment, "cwd": dagster_home}


@pytest.fixture
def admin_url(tmp_path_factory):
    """The admin's URL on a new server, which has run the script of the service `postgres`."""
    server = EmbeddedServer(tmp_path_factory.mktemp("postgres"), NON_DURABLE_SETTINGS)
    server.start()
    try:
        with server.connect_as_superuser() as superuser:
            url = server.build_url(superuser.info.user, superuser.info.password, "postgres")
        command = [find_binaries() / "psql", url, "--set=ON_ERROR_STOP=1", "--file=create-database.sql"]
        subprocess.run(command, check=True, cwd=ROOT / "docker", env=os.environ | {"ADMIN_PASSWORD": ADMIN_PASSWORD})
        yield server.build_url("memory_admin", ADMIN_PASSWORD, "memory")
    finally:
        server.stop()


def test_services_run_with_their_own_logins(admin_url, tmp_path):
    (tmp_path / "home").mkdir()
    home = Harness(tmp_path / "home")
    home.write_policy({"plan": make_check_field()})
    home.write_export({1: {"plan": "pro"}})
    home.path.chmod(0o555)
    services = load_services(home.path)
    del services["postgres"]
    setup, entry_point = services.pop("setup"), [*get_unprivileged_prefix(), "run-with-logins"]
    assert {name: list_mounted_roles(service) for name, service in services.items()} == ROLES_BY_SERVICE
    assert ADMIN_PASSWORD not in str(services)

    setup["environment"]["SECONDSOURCE_ADMIN_URL"] = admin_url
    subprocess.run([*entry_point, *setup["command"]], check=True, **prepare_container("setup", setup, tmp_path))
    with ExitStack() as stack, httpx.Client(timeout=120, trust_env=False) as client:
        ports, processes = {}, []
        for name, service in services.items():
            command = [argument.replace("0.0.0.0", "127.0.0.1") for argument in service["command"]]
            if "--port" in command:
                command[command.index("--port") + 1] = ports[name] = find_free_port()
            options = prepare_container(name, service, tmp_path)
            processes.append(stack.enter_context(run_in_background([*entry_point, *command], **options)))

        def wait_while_running(condition, description):
            wait_until(
                lambda: any(process.poll() is not None for process in processes) or condition(), description, 300
            )
            assert [process.poll() for process in processes] == [None] * len(processes)

        def is_scheduler_healthy():
            query = '{instance {daemonHealth {daemonStatus(daemonType: "SCHEDULER") {healthy}}}}'
            instance = client.post(f"{urls['dagster-webserver']}/graphql", json={"query": query}).json()["data"][
                "instance"
            ]
            return instance["daemonHealth"]["daemonStatus"]["healthy"]

        urls = {name: f"http://127.0.0.1:{port}" for name, port in ports.items()}
        wait_while_running(lambda: all(map(is_listening, ports.values())), "the servers")
        body = {"claims": [{"subject": "user:1", "field": "plan", "value": "pro"}], "settle_timeout": 30}
        response = client.post(f"{urls['api']}/v1/claims", json=body, headers=make_headers("user:1"))
        assert response.json()["receipts"] == [{"accepted": True, "reason": None, "is_fact": True}]
        assert "token" in client.get(urls["review"], follow_redirects=True).text
        response = client.post(f"{urls['dagster-webserver']}/graphql", json={"query": "{assetNodes {jobNames}}"})
        assert "promote" in response.text
        wait_while_running(is_scheduler_healthy, "the Dagster daemon")
