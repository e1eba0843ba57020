import math
import random
from collections import Counter

import pytest

import stich


def assert_uniform(counts, cells):
    """Pearson's chi-squared is within four standard deviations of its mean."""
    expected = counts.total() / cells
    chi_squared = sum(count**2 for count in counts.values()) / expected - counts.total()
    assert len(counts) == cells
    assert chi_squared < cells + 4 * math.sqrt(2 * cells)


@pytest.mark.parametrize(
    ("name", "players", "options", "round_index"),
    [("stichtag", 4, {}, 4), ("sticheln", 3, {"rounds": 2}, 1), ("sticheln", 7, {"rounds": 1}, 0)],
)
def test_each_card_and_the_start_reach_each_seat_equally_often(name, players, options, round_index):
    games = [stich.new_game(name, players, seed=seed, **options) for seed in range(1500)]
    places = Counter(
        (seat, card)
        for game in games
        for seat, hand in enumerate(game.deals[round_index])
        for card in hand
    )
    assert_uniform(places, players * len(games[0].rules.deck))
    assert_uniform(Counter(game.first for game in games), players)


def test_a_card_tells_nothing_of_the_next_seat_or_the_next_round():
    deals = [stich.new_game("stichtag", 2, seed=seed).deals for seed in range(2500)]
    assert_uniform(Counter((each[0][0][0].number, each[8][0][0].number) for each in deals), 81)
    same_rank = sum(each[0][0][0].number == each[0][1][0].number for each in deals)
    assert same_rank / len(deals) == pytest.approx(3 / 35, abs=0.02)


def test_a_seed_settles_the_deals_whoever_starts():
    deals = stich.new_game("sticheln", 4, seed=7).deals
    assert stich.new_game("sticheln", 4, seed=7, first=3).deals == deals
    assert stich.new_game("sticheln", 4, seed=-7).deals != deals


def test_without_a_seed_the_global_generator_has_no_say():
    def deals():
        state = random.getstate()
        dealt = stich.new_game("sticheln", 4).deals
        random.setstate(state)
        return dealt

    assert deals() != deals()
