"""A real nginx on loopback, with the configuration from `deploy/` filled in as a host would."""

import os
import shutil
import socket
import ssl
import subprocess
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

from support.postgres import free_port
from support.server import PATIENCE, eventually

RECIPE = Path(__file__).parents[2] / "deploy" / "nginx.conf"
_MAIN = """
daemon off; master_process off; pid nginx.pid; error_log stderr; {user}
events {{}}
http {{
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    {site}
}}
"""


class Nginx:
    """To a `Client`, it is a server. `edits` maps texts of the recipe to their replacements."""

    def __init__(self, folder, servers, prefix="", edits=None):
        self._program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
        if not (self._program and shutil.which("openssl")):
            pytest.skip("nginx or openssl is missing (on Debian: apt install nginx-light openssl).")
        self.folder, self.port, self.plain_port = Path(folder), free_port(), free_port()
        self.url = f"https://127.0.0.1:{self.port}{prefix}"
        self._edits = {
            "server 127.0.0.1:8000;": " ".join(f"server 127.0.0.1:{s.port};" for s in servers),
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "listen [::]": "# listen [::]",
            "/etc/letsencrypt/live/stich.example.org": str(self.folder),
            "location / {": f"location {prefix}/ {{",
        } | (edits or {})

    def __enter__(self):
        self._certify()
        site = RECIPE.read_text(encoding="utf-8")
        for theirs, ours in self._edits.items():
            assert theirs in site
            site = site.replace(theirs, ours)
        main = _MAIN.format(site=site, user="user root;" if os.geteuid() == 0 else "")
        (self.folder / "nginx.conf").write_text(main, encoding="utf-8")
        with (self.folder / "log").open("wb") as log:
            command = [self._program, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]
            self._process = subprocess.Popen(command, stderr=log)
        eventually(self._listens)
        self.http = self.client_at("127.0.0.1")
        return self

    def __exit__(self, *_):
        self.http.close()
        self._process.terminate()
        self._process.wait(PATIENCE)

    def client_at(self, address):
        """An HTTP client that comes from this loopback address."""
        transport = httpx.HTTPTransport(verify=self.trust, local_address=address)
        return httpx.Client(base_url=self.url, transport=transport, timeout=PATIENCE)

    def _certify(self):
        command = (
            "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=stich "
            "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
        )
        subprocess.run(command.split(), cwd=self.folder, check=True, capture_output=True)
        self.trust = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        # The threads of the socket client race on the session tickets of TLS 1.3.
        self.trust.maximum_version = ssl.TLSVersion.TLSv1_2

    def _listens(self):
        assert self._process.poll() is None, (self.folder / "log").read_text()
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", self.port)):
            return True
