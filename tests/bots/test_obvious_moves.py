"""Positions with one obviously right move, which `medium` and all above it must find."""

import pytest

import stich
from support.rulebook import game_with, play


def tag(hands, moves, right, **options):
    """Seat 0 starts. The hands that are given in full set the round."""
    size = max(len(hand.split()) for hand in hands)
    return game_with("stichtag", *hands, round_index=size - 1, **options), moves, right


def sticheln(hands, moves, right):
    return game_with("sticheln", *hands, rounds=1), moves, right


def last_in_sticheln(others, hand, moves, right):
    """The fourth seat's hand is given in full, and its first card is its pain card."""
    return sticheln([*others, hand], moves, right)


LOW_REDS = "red1 red2 red3 red4 red5"
POSITIONS = {
    "bid the trick of a led ace": tag(["AC", "", "", ""], "", "bid1"),
    "bid nothing on a six": tag(["6C", "", "", ""], "", "bid0"),
    "bid nothing on five low cards": tag(["6C 6D 6H 7S 7C", "", "", ""], "", "bid0"),
    "bid three on the three best cards": tag(["AC AS AH", "", "", ""], "", "bid3", tie="suit"),
    "with two sure tricks and two forbidden, bid one": tag(
        ["", "AC AS"], "bid0", "bid1", tie="suit"
    ),
    "with three sure tricks and three forbidden, bid two": tag(
        ["", "", "AC AS AH"], "bid0 bid0", "bid2", tie="suit"
    ),
    "with a sure trick, a likely one and one forbidden, bid two rather than none": tag(
        ["", "", "AC QD 7H"], "bid1 bid1", "bid2", tie="suit"
    ),
    "drop the king under an ace when no trick is wanted": tag(
        ["AC 9C", "7D 9D", "8H 9H", "KS 6S"], "bid1 bid0 bid0 bid0 AC 7D 8H", "KS"
    ),
    "keep the ace when it can't take this trick and one is wanted": tag(
        ["AC 9C", "7D 9D", "8H 9H", "AS 6S"], "bid2 bid0 bid0 bid1 AC 7D 8H", "6S"
    ),
    "take the one wanted trick while it is sure": tag(
        ["9C 8C", "7D 9D", "8H 9H", "JS 6S"], "bid1 bid1 bid0 bid1 9C 7D 8H", "JS"
    ),
    "duck when no trick is wanted": tag(
        ["8C 9C", "7D 9D", "8H 9H", "9S 6S"], "bid1 bid1 bid1 bid0 8C 7D 8H", "6S"
    ),
    "take the first of two wanted tricks with the lower card": tag(
        ["8C 9C", "7D 9D", "8H 9H", "AS 9S"], "bid0 bid0 bid1 bid2 8C 7D 8H", "9S"
    ),
    "lay the zero of a colour whose low cards are all in hand": sticheln(
        [
            "red0 red1 red2 red3 red4 blue7 blue9 blue11 green8 green10 "
            "yellow6 yellow9 purple7 purple8 purple10",
            *[""] * 3,
        ],
        "",
        "red0",
    ),
    "play the only card that stays out of a trick full of pain": last_in_sticheln(
        ["blue1 red9", "green1 red10", "yellow1 red11"],
        "red0 purple0 blue5 blue6 blue7 green5 green6 green7 yellow5 yellow6 yellow7 "
        "purple5 purple6 purple7 purple8",
        "blue1 green1 yellow1 red0 red9 red10 red11",
        "purple0",
    ),
    "duck a painful trick with the one card of the led colour": last_in_sticheln(
        ["blue1 red9", "green1 red10", "yellow1 red11"],
        "red0 red7 blue5 blue6 blue7 green5 green6 green7 yellow5 yellow6 yellow7 "
        "purple5 purple6 purple7 purple8",
        "blue1 green1 yellow1 red0 red9 red10 red11",
        "red7",
    ),
    "give the holder of the trick ten of their pain colour": last_in_sticheln(
        ["blue1 green2", "green1 yellow11", "purple1 green3"],
        f"red0 {LOW_REDS} green10 blue2 blue3 blue4 yellow2 yellow3 purple2 purple3 purple4",
        "blue1 green1 purple1 red0 green2 yellow11 green3",
        "green10",
    ),
    "take four harmless cards with the one card that can": last_in_sticheln(
        ["blue1 green2", "purple1 yellow7", "purple2 green3"],
        "red0 red1 red2 red3 red4 blue8 green0 green1 green4 green5 yellow0 yellow1 yellow2 "
        "yellow3 yellow4",
        "blue1 purple1 purple2 red0 green2 yellow7 green3",
        "blue8",
    ),
}


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
@pytest.mark.parametrize("title", POSITIONS)
def test_the_obvious_move_is_found(title, level):
    start, moves, right = POSITIONS[title]
    game = play(start, moves)
    assert stich.bot(level, seed=0).choose(game.view(game.to_move[0])) == right
