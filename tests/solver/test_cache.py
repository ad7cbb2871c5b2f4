import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from yardzee import YardzeeError, rules_for
from yardzee.solver import build, cache, table
from yardzee.solver.cache import cached_table, table_for
from yardzee.solver.table import Table, table_name

RULES = rules_for("yahtzee", {"bonus": 0})
DAMAGE = {
    "empty": lambda _: b"",
    "zeros": lambda data: bytes(len(data)),
    "cut short": lambda data: data[:-4],
    "longer": lambda data: data + b"\0",
    "one bit": lambda data: data[:-99] + bytes([data[-99] ^ 1]) + data[-98:],
    "other rules": lambda _: build.build_table(rules_for("yahtzee")).to_bytes(),
}


@pytest.fixture(autouse=True)
def folder(monkeypatch, tmp_path):
    monkeypatch.setenv("YARDZEE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "tables"


def test_names_follow_what_changes_the_table(monkeypatch):
    def name(**switches):
        return table_name(rules_for("yardzee", switches))

    usual = name()
    assert name(swap=True) == usual
    assert name(bonus=0, bonus_at=9) == name(bonus=0)
    assert name(extra="none", extra_points=9) == name(extra="none")
    assert len({usual, name(bonus_at=9), name(extra_points=9), name(joker="free")}) == 4
    monkeypatch.setattr(table, "TABLE_VERSION", table.TABLE_VERSION + 1)
    assert name() != usual


def test_a_shared_table_carries_the_rules_asked_for(folder):
    swapping = rules_for("yahtzee", {"bonus": 0, "swap": True})
    assert cached_table(swapping) is None
    solved = table_for(RULES)
    assert cached_table(RULES) is solved
    assert cached_table(swapping).rules is swapping
    assert [path.name for path in folder.iterdir()] == [table_name(RULES)]


def test_another_process_reads_it_without_numpy():
    script = (
        "import sys, yardzee, yardzee.solver.cache as cache;"
        "table = cache.table_for(yardzee.rules_for('yahtzee', {'bonus': 0}));"
        "print(table.expected, 'numpy' in sys.modules)"
    )
    expected = table_for(RULES).expected
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed == f"{expected} False\n"


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_table_is_rebuilt(folder, damage):
    whole, path = build.build_table(RULES).to_bytes(), folder / table_name(RULES)
    folder.mkdir(parents=True)
    path.write_bytes(DAMAGE[damage](whole))
    with pytest.raises(YardzeeError, match="again"):
        Table.from_bytes(RULES, path.read_bytes())
    assert cached_table(RULES) is None
    assert table_for(RULES).to_bytes() == path.read_bytes() == whole


def test_an_unwritable_folder_still_gives_a_table(folder):
    folder.parent.write_text("a file is in the way")
    assert table_for(RULES) is cached_table(RULES)


def test_the_table_used_longest_ago_makes_room(folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_IN_MEMORY", 0)
    used, unused, new = (rules_for("yahtzee", {"bonus": 0, "extra-points": n}) for n in (1, 2, 3))
    monkeypatch.setattr(cache, "MOST_BYTES_ON_DISK", 2 * len(table_for(used).to_bytes()))
    table_for(unused)
    for name in ("notes.txt", ".abandoned.part", ".being-written.part"):
        (folder / name).touch()
    for age, name in enumerate(
        ["notes.txt", ".abandoned.part", table_name(used), table_name(unused)]
    ):
        os.utime(folder / name, (age, age))
    cached_table(used)
    table_for(new)
    kept = {"notes.txt", ".being-written.part", table_name(used), table_name(new)}
    assert {path.name for path in folder.iterdir()} == kept


def test_threads_share_one_solve():
    shares = []
    with ThreadPoolExecutor(4) as pool:
        tables = list(pool.map(lambda _: table_for(RULES, shares.append), range(4)))
    assert len({solved.to_bytes() for solved in tables}) == 1
    assert shares == sorted(set(shares))
    assert (shares[0], shares[-1]) == (0, 1)
