"""People who come, go, lose their seats and talk."""

import re

import pytest
from playwright.sync_api import expect

from support.server import Server, play_on


@pytest.fixture(scope="module")
def hasty(tmp_path_factory):
    """With seconds in place of its minutes."""
    limits = ["--limit", "seat_request_seconds=1,stand_in_seconds=1"]
    with Server(tmp_path_factory.mktemp("hasty"), *limits) as running:
        yield running


def test_a_seated_name_never_gives_its_seat_and_another_is_asked_for(server, person):
    host = server.open_table(name="Mia")
    ben = person().open(f"{server.url}/t/{host.table}")
    for name in ("Mia", " mia "):
        ben.page.get_by_label("Your name").fill(name)
        ben.tap("Take a seat")
        ben.sees("Someone at this table has that name. Please choose another.")
    assert len(host.snapshot()["seats"]) == 1
    ben.page.get_by_label("Your name").fill("<b>Ben</b> 🦊")
    ben.tap("Take a seat")
    expect(ben.page.locator(".seat-list .name")).to_have_text(["Mia", "<b>Ben</b> 🦊"])


def test_when_the_host_leaves_the_lobby_the_next_player_can_start(server, person):
    mia, ben = (person().sit(client) for client in server.seat_players(start=False))
    mia.tap("Menu")
    mia.tap("Leave the table")
    mia.tap("Leave the table")
    ben.tap("Add a bot")
    ben.tap("Start the game")
    ben.sees("Round 1 of 9")


def test_a_running_game_goes_on_when_its_host_leaves(server, person):
    host, guest, _ = server.seat_players("sticheln", people=3)
    mia = person().sit(host)
    mia.tap("Menu")
    mia.tap("Leave the table")
    mia.tap("Leave the table")
    mia.sees("Play against bots")
    ben = person().sit(guest)
    ben.play()
    ben.sees("You laid")
    ben.tap(re.compile("^North"))
    ben.sees("Bot · Hard")


def test_an_absent_host_can_be_replaced(server, person):
    host, guest = server.seat_players(start=False)
    mia, ben = person().sit(host), person().sit(guest)
    mia.page.close()
    ben.tap("Become the host")
    expect(ben.button("Start the game")).to_be_enabled()


def test_one_seat_works_in_two_tabs_and_closing_one_is_no_absence(server, person):
    own, *others = server.seat_players("sticheln", people=3)
    mia = person().sit(own)
    first_tab, mia.page = mia.page, mia.context.new_page()
    mia.open(f"{server.url}/t/{own.table}").play()
    expect(first_tab.locator(".held")).to_have_count(14)
    mia.page.close()
    mia.page = first_tab
    person().sit(others[0]).page.close()
    expect(mia.page.locator('[data-seat="1"] .seat')).to_contain_text("away")
    assert 0 not in others[1].get("/presence")["away"]


def test_a_slow_player_is_nudged_gets_a_stand_in_and_takes_the_seat_back(hasty, person):
    clients = hasty.seat_players("sticheln", people=3)
    mia, ben = (person().sit(client) for client in clients[:2])
    mia.tap(re.compile("^Player 1"))
    mia.tap("Nudge")
    ben.sees("North is waiting for you")
    mia.tap(re.compile("^Player 1"))
    mia.tap("Seat a stand-in")
    expect(mia.page.locator('[data-seat="1"] .seat')).to_contain_text("stand-in")
    ben.tap("Take my seat back")
    expect(mia.page.locator('[data-seat="1"] .seat')).not_to_contain_text("stand-in")


def test_a_latecomer_takes_over_a_bot_between_rounds_with_consent(server, person):
    (host,) = server.seat_players(people=1, bots=["easy"])
    mia = person().sit(host)
    ben = person(settings={"name": "Ben"}).open(f"{server.url}/t/{host.table}")
    ben.tap("Ask for a seat")
    ben.tap("Take over: Robo")
    ben.tap("Ask the table")
    mia.tap("Allow")
    ben.sees("Ben takes over from Robo after this round.")
    assert ben.hand == []
    play_on([host], until=lambda snapshot: snapshot["view"]["round"] == 1)
    expect(ben.page.locator(".held")).to_have_count(2)


def test_a_private_link_pasted_on_the_home_page_moves_the_seat(server, person):
    own, _ = server.seat_players()
    phone = person().sit(own)
    phone.tap("Menu")
    phone.tap("Move my seat to another device")
    phone.page.locator(".qr img").wait_for()
    app = person().open(server.url)
    app.page.get_by_label("Table code or link").fill(phone.page.locator(".link").input_value())
    app.tap("Join")
    expect(app.page.locator(".held")).to_have_count(1)
    assert app.hand == phone.hand


def ask_for_the_second_seat(newcomer, client):
    newcomer.open(f"{client.server.url}/t/{client.table}").tap("Ask for a seat")
    newcomer.tap("That's me: Player 1")
    newcomer.tap("Ask the table")


def test_a_lost_seat_takes_a_visible_minute_in_which_its_old_token_can_refuse(server, person):
    clients = server.seat_players()
    mia, old, new = *(person().sit(client) for client in clients), person()
    ask_for_the_second_seat(new, clients[0])
    mia.sees(re.compile(r"Someone says they are Player 1 .* \([3-6]\d s\)"))
    mia.tap("Allow")
    new.sees(re.compile(r"The players agree.* \(\d+ s\)"))
    assert new.hand == []
    old.tap("Refuse")
    new.sees("The table said no.")


def test_a_lost_seat_moves_with_consent_and_its_old_token_can_take_it_back(hasty, person):
    clients = hasty.seat_players()
    mia, old, new = *(person().sit(client) for client in clients), person()
    ask_for_the_second_seat(new, clients[0])
    new.sees(re.compile(r"^Waiting for the players to agree.$"))
    assert new.hand == []
    mia.tap("Allow")
    expect(new.page.locator(".held")).to_have_count(1)
    expect(old.page.locator(".held")).to_have_count(0)
    old.tap("Take my seat back")
    expect(old.page.locator(".held")).to_have_count(1)
    expect(new.page.locator(".held")).to_have_count(0)


def test_chat_and_reactions_reach_all_but_those_who_mute_them(server, person):
    clients = server.seat_players(people=3)
    mia, ben = (person().sit(client) for client in clients[:2])
    muted = person(settings={"muted": True}).sit(clients[2])
    mia.tap("Chat")
    mia.page.get_by_label("Message").fill("<i>Good luck</i>")
    mia.tap("Send")
    ben.sees("North: <i>Good luck</i>")
    mia.tap("Well played")
    expect(ben.page.locator('[data-seat="0"] .bubble')).to_have_text("👏")

    muted.tap("Chat")
    expect(muted.page.get_by_text("Good luck")).to_have_count(0)
    muted.page.get_by_role("switch").uncheck()
    muted.sees("Good luck")
