"""What the write_revision scripts share. Each runs with a different release, so this imports nothing of the project."""

import os
import subprocess


def pass_faketime_to_server(binary_directory, wrapper_directory):
    """The embedded server starts with an empty environment, so a wrapper for pg_ctl sets faketime's variables."""
    wrapper_directory.mkdir()
    for program in ("initdb", "postgres", "pg_dump"):
        (wrapper_directory / program).symlink_to(binary_directory / program)
    variables = " ".join(f"{name}='{os.environ[name]}'" for name in ("LD_PRELOAD", "FAKETIME"))
    (wrapper_directory / "pg_ctl").write_text(f'#!/bin/sh\n{variables} exec {binary_directory}/pg_ctl "$@"\n')
    (wrapper_directory / "pg_ctl").chmod(0o755)
    os.environ["SECONDSOURCE_POSTGRES_BIN"] = str(wrapper_directory)


def dump_database(binary_directory, admin_url, home_directory):
    """Return the database at `admin_url` as plain SQL, without psql's commands or the path `home_directory`."""
    command = [binary_directory / "pg_dump", "--no-owner", "--rows-per-insert=1000", admin_url]
    lines = subprocess.check_output(command, text=True).replace(f"{home_directory}/", "").splitlines(keepends=True)
    return "".join(line for line in lines if not line.startswith("\\"))
