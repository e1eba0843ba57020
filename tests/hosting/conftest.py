import os
import shutil

import pytest
from browser.conftest import chromium, person  # noqa: F401

from support.postgres import Postgres
from support.server import Server
from support.storage import once_healthy

MEMORY = "/dev/shm"


@pytest.fixture(scope="session")
def cluster():
    """In memory if there is room: syncing and deleting its thousands of files is slow on a disk."""
    roomy = os.access(MEMORY, os.W_OK) and shutil.disk_usage(MEMORY).free > 2**31
    with Postgres(MEMORY if roomy else None) as running:
        yield running


@pytest.fixture
def postgres(cluster):
    """Running, whatever the last test did to it."""
    return cluster.start()


@pytest.fixture
def new_database(request, tmp_path_factory):
    """Makes an empty database of a kind, and gives its URL."""

    def make(kind):
        if kind == "postgres":
            return request.getfixturevalue("postgres").new_database()
        return f"sqlite:///{tmp_path_factory.mktemp('sqlite') / 'stich.db'}"

    return make


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, new_database):
    """The URL of an empty database of each kind in turn."""
    return new_database(request.param)


@pytest.fixture(scope="session")
def on_sqlite(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("shared")) as server:
        yield server
    assert "Traceback" not in server.log, server.log


@pytest.fixture(scope="session")
def on_postgres(tmp_path_factory, cluster):
    url = cluster.start().new_database()
    with Server(tmp_path_factory.mktemp("shared"), database=url) as server:
        yield server
    assert "Traceback" not in server.log, server.log


@pytest.fixture(params=["sqlite", "postgres"])
def on_either(request):
    """A healthy server on each kind of database in turn, shared with other tests."""
    return once_healthy(request.getfixturevalue(f"on_{request.param}"))
