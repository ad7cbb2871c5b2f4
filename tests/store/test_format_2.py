"""Records that were written out without the product, with their totals added up by the rules."""

import json
from contextlib import closing
from pathlib import Path

import pytest

from yardzee.host.host import Host
from yardzee.store.store import Store

LINES = (Path(__file__).parent / "format-2" / "records.jsonl").read_text("utf-8").splitlines()
RECORDS = {record["id"]: record for record in map(json.loads, LINES)}
# The winner first.
TOTALS = {
    "bent": {"Kit": 25 + 25 + 28 + 2, "Ana": 23 + 24 + 17},
    "porch": {"Ben": 16 + 30 + 20 + 16, "Ana": 30 + 10 + 25 + 0},
    "generala": {"Ben": 1 + 50, "Ana": 40 + 5 + 20},
    "maxi": {"Ana": 27 + 24},
    "piggyback": {"Ana": 100 + 750 + 700, "Ben": 50 + 750 + 100 + 0},
    "pad": {"Ben": -5 + 6, "Ana": 12 + 9},
}


@pytest.mark.parametrize("game", RECORDS)
def test_it_is_stored_and_opens_with_its_result(game, tmp_path):
    with closing(Store(tmp_path)) as store:
        Host(store).create(RECORDS[game])
    with closing(Store(tmp_path)) as store:
        view = Host(store).view(game)
        assert store.record(store.row(game))["moves"] == RECORDS[game]["moves"]
    ranked = sorted(view["players"], key=lambda player: player["place"])
    assert [(player["name"], player["total"]) for player in ranked] == list(TOTALS[game].items())
    assert (view["finished"], view["ended_early"]) == (True, False)
