"""Runs PgBouncer in front of a store."""

import os
from contextlib import contextmanager

from psycopg.conninfo import conninfo_to_dict, make_conninfo

from support.programs import find_free_port, is_listening, require_program, run_in_background, wait_until


@contextmanager
def run_pgbouncer(directory, urls, **settings):
    """Start PgBouncer with `settings` and its files in `directory`. Yield the dict `urls`, redirected through it."""
    program, port = require_program("pgbouncer"), find_free_port()
    logins = list(map(conninfo_to_dict, urls.values()))
    (directory / "users").write_text("".join('"{user}" "{password}"\n'.format(**login) for login in logins))
    (directory / "pgbouncer.ini").write_text(
        f"[databases]\n* = host={logins[0]['host']} port={logins[0].get('port', 5432)}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        f"auth_type = scram-sha-256\nauth_file = {directory}/users\n"
        + "".join(f"{name} = {value}\n" for name, value in settings.items())
    )
    not_root = ["unshare", "--user", "--map-user=65534", "--map-group=65534"] if os.geteuid() == 0 else []
    with run_in_background([*not_root, program, "-q", directory / "pgbouncer.ini"]):
        wait_until(lambda: is_listening(port), "PgBouncer", timeout=30)
        yield {name: make_conninfo(url, host="127.0.0.1", port=port) for name, url in urls.items()}
