import ast
import copy
import json
import pickle
import sys
from pathlib import Path

import numpy as np
import pytest

import stich
from stich.rules import parse_move
from support.rulebook import game_with, play, run_python


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("10h", "10H"),
        ("RED0", "red0"),
        ("Bid2", "bid2"),
        (" grey 14\n", "grey14"),
        ("gray14", "grey14"),
        ("ｒｅｄ７", "red7"),
        ("\ufeffqs", "QS"),
    ],
)
def test_a_move_is_read_as_people_type_it(typed, move):
    assert str(parse_move(typed)) == move


def test_a_setup_is_read_as_people_type_it():
    typed = stich.new_game(" Sticheln ", "４", seed=np.int64(1), rounds="2", edition="AMIGO")
    assert typed == stich.new_game("sticheln", 4, seed=1, rounds=2, edition="amigo")


def test_a_move_leaves_the_old_game_as_it_was():
    game = game_with("stichtag", "AS", "KS")
    record = game.to_record()
    game.play(np.int64(0), "bid1").view(0).to_dict()["hand"].clear()
    game.totals.append(1)
    assert (game.to_record(), game.totals, game.winners) == (record, [0, 0], [])
    with pytest.raises(AttributeError):
        game.first = 1


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copied_game_plays_on(clone):
    game = play(game_with("stichtag", "AS 6C", "KS 7C", round_index=1), "bid1 bid0")
    assert play(clone(game), "AS").view(0) == play(game, "AS").view(0)


def test_a_view_tells_how_the_last_round_ended():
    game = play(game_with("stichtag", "AS", "KS"), "bid0 bid0 AS KS")
    shown = json.loads(json.dumps(game.view(None).to_dict()))
    assert (shown["hand"], shown["legal_moves"], shown["totals"]) == ([], [], [1, 0])
    assert shown["last_round"]["trick"]["cards"] == ["AS", "KS"]
    assert shown["last_round"]["results"] == [{"bid": 0, "tricks": 1}, {"bid": 0, "tricks": 0}]


def test_importing_stich_and_playing_medium_loads_nothing_heavy():
    code = """
import sys, stich
game = stich.new_game("sticheln", 4)
stich.bot("medium").choose(game.view(0))
print(sorted({"numba", "numpy", "torch", "fastapi", "sqlalchemy", "typer"} & {*sys.modules}))
"""
    assert run_python(code) == "[]"


def test_the_rules_import_only_the_standard_library():
    imported = set()
    for path in Path(stich.rules.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    outside = {name.partition(".")[0] for name in imported if not name.startswith("stich.rules")}
    assert "dataclasses" in outside
    assert outside <= sys.stdlib_module_names
