"""Fixtures for all tests, and the rule that CI skips nothing."""

import os

import pytest

pytest.register_assert_rewrite("support")

from support.server import Server  # noqa: E402


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all tests that neither stop it nor need other settings."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert "Traceback" not in running.log, running.log


@pytest.fixture
def start_server(tmp_path):
    """Starts servers of the test's own, with `Server`'s arguments, and stops them afterwards."""
    started = []

    def start(*arguments, **more):
        started.append(Server(tmp_path / f"server{len(started)}", *arguments, **more).start())
        return started[-1]

    yield start
    for running in started:
        running.stop()
    for running in started:
        assert "Traceback" not in running.log, running.log


def _forbid_skipping_in_ci(report):
    if report.skipped and os.environ.get("CI", "").lower() == "true":
        report.outcome = "failed"
        report.longrepr = f"With CI=true nothing may be skipped: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _forbid_skipping_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _forbid_skipping_in_ci((yield))
