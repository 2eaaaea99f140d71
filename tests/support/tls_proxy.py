"""Runs nginx as a TLS proxy on loopback."""

import subprocess
from contextlib import contextmanager

from support.programs import find_free_port, is_listening, require_program, run_in_background, wait_until

CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    {temporary_paths}
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate certificate.pem;
        ssl_certificate_key key.pem;
        location / {{
            proxy_pass {upstream_address};
            proxy_set_header Host $http_host;
        }}
    }}
}}
"""
TEMPORARY_PATHS = " ".join(f"{name}_temp_path {name};" for name in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
CERTIFICATE_OPTIONS = "-x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout key.pem -out certificate.pem"


@contextmanager
def run_tls_proxy(upstream_address, directory):
    """Yield the HTTPS address of a proxy for `upstream_address`. Its self-signed certificate is in `directory`."""
    nginx, openssl, port = require_program("nginx"), require_program("openssl"), find_free_port()
    subprocess.run([openssl, "req", *CERTIFICATE_OPTIONS.split()], cwd=directory, check=True, capture_output=True)
    (directory / "nginx.conf").write_text(
        CONFIGURATION.format(port=port, upstream_address=upstream_address, temporary_paths=TEMPORARY_PATHS)
    )
    with run_in_background([nginx, "-p", directory, "-c", "nginx.conf", "-e", "stderr"]) as process:
        wait_until(lambda: is_listening(port) or process.poll() is not None, "nginx")
        assert process.poll() is None, "nginx exited"
        yield f"https://127.0.0.1:{port}"
