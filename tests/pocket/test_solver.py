"""The phone's kernel gives the tables that Numba's does."""

import json
import subprocess
from pathlib import Path
from random import Random

import numpy as np
import pytest
from game_files import FOUR_DICE, random_own_rules, random_rules_with, standard_rules
from random_play import random_rules

from yardzee import rules_for
from yardzee.pocket.build import OVERLAY_FOLDER
from yardzee.rules.cards.spec import read_game
from yardzee.solver.build import build_table
from yardzee.solver.wasm import kernel_of, problem_of

SOLVER = OVERLAY_FOLDER / "static" / "js" / "pocket" / "solver.js"
RULES = [
    *map(rules_for, ("yardzee", "yahtzee", "yatzy", "yacht", "generala")),
    *(random_rules(Random(seed)) for seed in range(6)),
    *(random_own_rules(Random(seed), 4) for seed in range(10)),
    standard_rules(read_game(FOUR_DICE)),
    *(random_rules_with(dice, Random(seed)) for dice in (4, 5) for seed in range(2)),
]


@pytest.mark.parametrize("rules", RULES, ids=lambda rules: rules.summary)
def test_every_value_is_numbas(rules, tmp_path):
    (tmp_path / "problem.json").write_text(json.dumps(problem_of(rules.compiled)))
    (tmp_path / "kernel.wasm").write_bytes(kernel_of(rules.compiled))
    subprocess.run(["node", Path(__file__).with_name("solve.mjs"), tmp_path, SOLVER], check=True)

    table = build_table(rules)
    assert np.array_equal(np.fromfile(tmp_path / "starts", "<u4"), table.starts)
    values = np.fromfile(tmp_path / "values", "<f4")
    np.testing.assert_allclose(values, table.values, rtol=5e-6, atol=1e-4)
