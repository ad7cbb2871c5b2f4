from killing import kill_under_load
from servers import Server


def test_kill_9_loses_no_acknowledged_move_and_repeats_none(tmp_path):
    counts = kill_under_load(Server(tmp_path), kills=8)
    assert counts.pop("acknowledged") >= 64
    assert dict(counts) == {"damaged": 0, "lost": 0, "twice": 0, "torn": 0}
