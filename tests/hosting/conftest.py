import pytest

from support.postgres import Postgres


@pytest.fixture(scope="session")
def cluster():
    with Postgres() as running:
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
