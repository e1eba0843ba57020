"""Opening a table and arranging it."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import stich
from support.server import Client, play_on, refusal


def names(snapshot):
    return [seat["name"] for seat in snapshot["seats"]]


def test_a_creator_with_a_name_has_seat_0_and_hosts(server):
    snapshot = server.open_table(name="Mia").snapshot()
    assert (snapshot["status"], snapshot["seat"], snapshot["view"]) == ("lobby", 0, None)
    assert snapshot["you"]["host"]
    assert [(seat["name"], seat["bot"]) for seat in snapshot["seats"]] == [("Mia", None)]


def test_at_a_table_opened_from_a_shared_screen_the_first_to_join_hosts(server):
    screen = server.open_table(name=None)
    first, second = screen.join("One"), screen.join("Two")
    assert second.refused("start") == (403, "host_only")
    first.do("start")
    seen = screen.snapshot()
    assert (seen["seat"], seen["view"]["hand"]) == (None, [])
    assert screen.refused("move", move="bid0", turn="1.0.0") == (403, "no_seat")


def test_a_code_is_read_as_people_type_it(server):
    code = server.open_table().table
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    for typed in (code.lower(), f"{code[:4]}-{code[4:]}", f" {code[:4]} {code[4:]}", wide):
        assert Client(server, typed).snapshot()["table"] == code
    assert refusal(server.http.get("/api/tables/nonsense")) == (404, "no_such_table")


@pytest.mark.parametrize("second", ["Mia", " mia ", "ＭＩＡ", "M i a", "Mi\u200ba"])
def test_typing_a_seated_players_name_never_gives_that_seat(server, second):
    table = server.open_table(name="Mia").spectator()
    assert refusal(table.request("POST", "/seats", json={"name": second})) == (409, "name_taken")


def test_a_lost_answer_leaves_no_ghost_table_or_seat(start_server):
    server = start_server()

    def twice(path, body):
        first = server.http.post(path, json=body, headers={"Idempotency-Key": "k1"})
        server.restart()
        again = server.http.post(path, json=body, headers={"Idempotency-Key": "k1"})
        assert (again.status_code, again.json()) == (201, first.json())
        return Client(server, **again.json())

    host = twice("/api/tables", {"game": "stichtag", "name": "One"})
    guest = twice(f"{host.path}/seats", {"name": "Two"})
    assert (names(guest.snapshot()), guest.snapshot()["seat"]) == (["One", "Two"], 1)
    other_key = {"Idempotency-Key": "k2"}
    stranger = host.spectator().request("POST", "/seats", other_key, json={"name": "Two"})
    assert refusal(stranger) == (409, "name_taken")


def test_a_crowd_that_joins_at_once_fills_the_table_exactly(server):
    table = server.open_table().spectator()
    with ThreadPoolExecutor(12) as pool:
        join = lambda n: table.request("POST", "/seats", json={"name": f"P{n}"})  # noqa: E731
        statuses = [answer.status_code for answer in pool.map(join, range(12))]
    assert sorted(statuses) == [201] * 6 + [409] * 6
    assert len(table.snapshot()["seats"]) == 7


@pytest.mark.parametrize(
    ("body", "code", "cause"),
    [
        ({"game": "skat"}, "unknown_game", "skat"),
        ({"game": "stichtag", "options": {"rounds": 2}}, "unknown_option", "rounds"),
        ({"game": "sticheln", "options": {"rounds": 25}}, "bad_option", "1 to 24"),
        ({"game": "sticheln", "options": {"seed": 1}}, "unknown_option", "seed"),
        ({"game": "sticheln", "options": {"deals": []}}, "unknown_option", "deals"),
        ({"game": "stichtag", "bots": ["wizard"]}, "unknown_level", "wizard"),
        ({"game": "stichtag", "name": " "}, "name_empty", "empty"),
        ({"name": "Mia"}, "invalid_request", "game"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(server, body, code, cause):
    answer = server.http.post("/api/tables", json=body)
    assert refusal(answer) == (422, code)
    assert cause in answer.json()["error"]["message"]


def test_a_token_follows_its_member_when_seats_are_reordered(server):
    host, guest = server.seat_players(people=2, bots=["easy"], start=False)
    ids = [seat["id"] for seat in host.snapshot()["seats"]]
    assert host.refused("order_seats", seat_ids=ids[:2]) == (409, "seats_changed")
    host.do("order_seats", seat_ids=[ids[1], ids[2], ids[0]])
    assert (guest.snapshot()["seat"], host.snapshot()["seat"]) == (0, 2)
    assert host.do("start")["status"] == "playing"


def test_the_host_can_remove_someone_from_the_lobby(server):
    host, guest = server.seat_players(start=False)
    assert guest.refused("remove_seat", seat_id=0) == (403, "host_only")
    assert names(host.do("remove_seat", seat_id=1)) == ["North"]
    assert (guest.snapshot()["seat"], guest.snapshot()["you"]["state"]) == (None, "removed")


def test_a_game_starts_only_with_players_and_options_that_fit(server):
    host = server.open_table("sticheln", options={"edition": "NSV"})
    assert host.refused("start") == (422, "bad_player_count")
    for _ in range(7):
        host.do("add_bot", level="easy")
    assert host.refused("add_bot", level="easy") == (409, "table_full")
    assert host.refused("start") == (422, "edition_too_small")
    assert host.refused("configure", game="stichtag") == (409, "table_full")
    host.do("configure", options={"rounds": "２"})
    assert host.do("start")["view"]["options"]["rounds"] == 2
    late = host.spectator().request("POST", "/seats", json={"name": "Late"})
    assert refusal(late) == (409, "not_in_lobby")


def test_hints_are_on_against_bots_and_off_among_people_unless_chosen(server):
    host = server.open_table(bots=["easy"])
    assert host.snapshot()["hints"]
    guest = host.join("Two")
    assert not guest.snapshot()["hints"]
    host.do("configure", hints=True)
    assert guest.snapshot()["hints"]


def test_a_rematch_keeps_the_seats_and_the_last_games_record(server):
    clients = server.seat_players("sticheln", 2, ["easy"], rounds=1)
    assert clients[1].refused("rematch") == (409, "not_finished")
    first = play_on(clients)
    second = clients[1].do("rematch", game="stichtag")
    assert (second["game_number"], second["view"]["game"]) == (2, "stichtag")
    assert names(second) == names(first)
    assert stich.from_record(clients[0].get("/record", game=1)).totals == first["view"]["totals"]
    assert clients[0].get("/record")["rounds"] == []
    assert refusal(clients[0].request("GET", "/record?game=3")) == (404, "no_such_game")


def test_the_host_can_end_a_game_reopen_the_lobby_and_delete_the_table(server):
    host, guest = clients = server.seat_players()
    play_on(clients, lambda snapshot: snapshot["view"]["round"] == 2)
    assert guest.refused("end") == guest.refused("delete") == (403, "host_only")
    ended = host.do("end")
    assert (ended["status"], len(ended["view"]["scores"])) == ("finished", 2)
    assert guest.do("lobby")["view"] is None
    host.join("Third")
    assert len(host.get("/record")["seats"]) == 2
    with guest.socket() as socket:
        socket.next("snapshot")
        host.do("delete")
        assert socket.next("error")["error"]["code"] == "no_such_table"
    assert refusal(guest.request("GET")) == (404, "no_such_table")
