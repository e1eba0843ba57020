import pytest
from playwright.sync_api import sync_playwright

from support.browser import Person, launch_chromium
from support.browser_line import Line


@pytest.fixture(scope="module")
def chromium():
    """One a module: Playwright holds the thread's event loop, which other tests need."""
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        yield browser
        browser.close()


@pytest.fixture
def person(chromium):
    """Makes people, with `Person`'s arguments. A fault in any of their pages fails the test."""
    people = []

    def make(*arguments, **more):
        people.append(Person(chromium, *arguments, **more))
        return people[-1]

    yield make
    for made in people:
        made.context.close()
    assert [fault for made in people for fault in made.faults] == []


@pytest.fixture
def line(server):
    relay = Line(server.url)
    yield relay
    relay.close()
