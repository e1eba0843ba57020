import pickle

import pytest

import stich
from support.rulebook import game_with, play, played_out

BIDDING = game_with("stichtag", "10H 6C", "JD 7H", round_index=1)
LAST_BID = play(BIDDING, "bid1")
PLAYING = play(LAST_BID, "bid0")
LAYING = game_with("sticheln", "red4 red5", "red1", "blue0").play(0, "red4")


@pytest.mark.parametrize(
    ("game", "seat", "move", "code", "cause"),
    [
        (BIDDING, 1, "bid0", "not_your_turn", "not seat 1's turn"),
        (BIDDING, 0, "10H", "bid_expected", "A bid is due"),
        (BIDDING, 0, "bid3", "bid_too_high", "0 to 2"),
        (LAST_BID, 1, "bid1", "forbidden_bid", "1 + 1 = 2"),
        (PLAYING, 0, "bid0", "card_expected", "A card is due"),
        (PLAYING, 0, "JD", "card_not_in_hand", "JD is not in your hand"),
        (PLAYING, 0, "red3", "card_not_in_hand", "red3"),
        (PLAYING, 0, "11H", "malformed_move", "'11H' is not a move"),
        (PLAYING, 0, None, "malformed_move", "None"),
        (PLAYING, 2, "10H", "no_such_seat", "0 to 1"),
        (PLAYING, -1, "10H", "no_such_seat", "-1"),
        (PLAYING, None, "10H", "no_such_seat", "None"),
        (PLAYING, False, "10H", "no_such_seat", "False"),
        (LAYING, 0, "red5", "not_your_turn", "To move: 1, 2"),
        (played_out(PLAYING), 0, "bid0", "game_over", "over"),
    ],
)
def test_an_illegal_move_names_its_cause(game, seat, move, code, cause):
    with pytest.raises(stich.IllegalMove) as caught:
        game.play(seat, move)
    assert isinstance(caught.value, ValueError)
    assert isinstance(caught.value, stich.MalformedMove) == (code == "malformed_move")
    assert pickle.loads(pickle.dumps(caught.value)).code == code
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    ("name", "players", "settings", "code", "cause"),
    [
        ("skat", 3, {}, "unknown_game", "stichtag or sticheln"),
        ("stichtag", 1, {}, "bad_player_count", "2 to 7"),
        ("stichtag", 8, {}, "bad_player_count", "2 to 7"),
        ("sticheln", 2, {}, "bad_player_count", "3 to 8"),
        ("sticheln", 4.5, {}, "bad_player_count", "4.5"),
        ("stichtag", 4, {"rounds": 3}, "unknown_option", "no option 'rounds'. It has: tie"),
        ("stichtag", 4, {"tie": "middle"}, "bad_option", "first, last, suit"),
        ("sticheln", 4, {"rounds": 0}, "bad_option", "1 to 24"),
        ("sticheln", 4, {"rounds": 25}, "bad_option", "1 to 24"),
        ("sticheln", 4, {"rounds": True}, "bad_option", "True"),
        ("sticheln", 4, {"all_zero": ["void"]}, "bad_option", "void, leader"),
        ("sticheln", 7, {"edition": "nsv"}, "edition_too_small", "up to 6"),
        ("sticheln", 4, {"first": 4}, "bad_first", "0 to 3"),
        ("sticheln", 4, {"seed": 1.5}, "bad_seed", "1.5"),
    ],
)
def test_a_bad_setup_names_its_cause(name, players, settings, code, cause):
    with pytest.raises(stich.InvalidSetup) as caught:
        stich.new_game(name, players, **settings)
    assert caught.value.code == code
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    ("first_deals", "cause"),
    [
        ([], "deals has 8 rounds, but must have 9"),
        ([[["AS"]]], "deals[0] has 1 hands, but must have 2"),
        ([[["AS"], ["KS", "QS"]]], "deals[0][1] has 2 cards, but must have 1"),
        ([[["AS"], "K"]], "deals[0][1] must be a list of cards"),
        ([[["AS"], ["as"]]], "AS, which is dealt twice"),
        ([[["AS"], ["red1"]]], "red1, which is not in this game's deck"),
        ([[["AS"], ["5H"]]], "'5H', which is not a card"),
    ],
)
def test_an_impossible_deal_names_its_place(first_deals, cause):
    with pytest.raises(stich.InvalidSetup) as caught:
        stich.new_game("stichtag", 2, deals=[*first_deals, *BIDDING.deals[1:]])
    assert caught.value.code == "bad_deal"
    assert cause in str(caught.value)


@pytest.mark.parametrize("text", ["x" * 1_000_000, "\x1b[2J\n"], ids=["long", "control"])
def test_a_message_quotes_input_briefly_and_as_plain_text(text):
    with pytest.raises(stich.MalformedMove) as caught:
        PLAYING.play(0, text)
    assert len(str(caught.value)) < 150
    assert str(caught.value).isprintable()


@pytest.mark.parametrize("level", ["grandmaster", "", None, 3])
def test_an_unknown_bot_level_lists_the_known_ones(level):
    with pytest.raises(ValueError, match="random, easy, medium"):
        stich.bot(level)
