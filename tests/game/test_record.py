import json
from contextlib import suppress
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playing import REDO, UNDO, card, column, correct, join, play, roll, score, start, write

from yardzee import BadInputError, IllegalMoveError, YardzeeError, record_of, replay, view_of

SHORT = {
    "rules": {"swap": True},
    "players": ["Zoë", "Ben"],
    "moves": [
        roll([1, 1, 2, 3, 6]),
        roll([1, 4, 1, 1, 4], kept=[1, 1]),
        score("Full House"),
        {"move": "take"},
        score("ones"),
        write("chance", 22),
    ],
}


def with_move(move):
    return {"players": ["Ana"], "moves": [move]}


def test_a_short_record_is_exported_complete():
    game = replay(SHORT)
    assert column(game, "boxes") == [{"full-house": 25, "chance": 22}, {"ones": 3}]
    record = record_of(game)
    assert (record["format"], record["game"], len(record["rules"])) == (1, "yardzee", 9)
    assert record["id"] != replay(SHORT).id
    assert datetime.fromisoformat(record["started"]).tzinfo
    assert all(p["person"] and (p["bot"], p["dice"]) == (None, "real") for p in record["players"])
    assert [move["seat"] for move in record["moves"]] == [0, 0, 0, 1, 1, 0]
    assert all(move["at"] for move in record["moves"])
    assert record["moves"][2]["box"] == "full-house"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_record_is_read_as_editors_save_it(encoding):
    saved = json.dumps(SHORT, ensure_ascii=False).encode(encoding)
    assert column(replay(saved), "name") == ["Zoë", "Ben"]


def test_names_in_any_script_stay_as_they_are():
    names = ["李明", "مريم", "अनु", "👨‍👩‍👧", "<b>&", "x" * 40]
    assert column(start(*names), "name") == names


def test_an_illegal_move_is_refused_by_its_number():
    with pytest.raises(IllegalMoveError, match=r"^Move 7: Ones already holds 3"):
        replay({**SHORT, "moves": [*SHORT["moves"], write("ones", 1)]})


@pytest.mark.parametrize(
    ("record", "reason"),
    [
        ("", "empty"),
        ('{"players": ["Ana"],}', "line 1, column 2"),
        pytest.param("[" * 100_000, "JSON", id="deep"),
        pytest.param('{"format": ' + "9" * 5000 + "}", "not JSON", id="huge number"),
        pytest.param(" " * 2_000_001, "2 MB", id="oversized"),
        (b"\x81\x8d\xff", "not JSON"),
        ("[]", "JSON object"),
        ({}, "names its players"),
        ({"format": 2, "novelty": 1}, "upgrade"),
        ({**with_move({**UNDO, "novelty": 1}), "format": 2}, "upgrade"),
        ({"format": 2, "players": [" "]}, r"can't be empty\.$"),
        ({"format": "2"}, "not the text “2”"),
        ({"format": 3}, "reads formats up to 2"),
        ({"players": ["Ana"], "move": []}, "no field “move”"),
        ({"players": "Ana"}, "square brackets"),
        ({"players": []}, "1 to 12"),
        ({"players": list("ABCDEFGHIJKLM")}, "limit is 12"),
        ({"players": [" "]}, "empty"),
        ({"players": ["x" * 41]}, "limit is 40"),
        ({"players": ["\x1b[31m"]}, "control character"),
        ({"players": ["a\u202eb"]}, "control character"),
        ({"players": ["Ana"], "game": "chess"}, "yatzy, yacht, farkle"),
        ({"players": ["Ana"], "rules": {"swap": 1}}, "false or true"),
        ({"players": ["Ana"], "started": "noon"}, "a time such as"),
        ({"players": ["Ana"], "id": "../x"}, "letters, digits"),
        ({"players": ["Ana"], "moves": [UNDO] * 10_001}, "limit is 10,000"),
        (with_move("roll"), "Move 1: A move is"),
        (with_move({"move": "dance"}), "not “dance”"),
        (with_move({"move": "roll"}), "needs “dice”"),
        (with_move(roll([1, 2, 3])), "Give 5 dice"),
        (with_move(roll("11111", kept="1" * 100_000)), "too many dice"),
        (with_move(write("ones", "3")), "not the text “3”"),
        (with_move(roll(list("11236"))), "not the text “1”"),
        (with_move(card(0, {"\x1b\ud800": None})), "whole number"),
    ],
)
def test_a_malformed_record_gets_a_short_plain_reason(record, reason):
    with pytest.raises(BadInputError, match=reason) as refusal:
        replay(record)
    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 200


def test_a_game_holds_ten_thousand_moves_and_no_more():
    moves = [write("ones", 1), *[UNDO, REDO] * 4999, UNDO]
    game = replay({"players": ["Ana"], "moves": moves})
    with pytest.raises(IllegalMoveError, match="10,000 moves"):
        play(game, REDO)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)


def slots(value):
    """Every (container, key) within a JSON value."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


@settings(max_examples=settings().max_examples // 3)
@given(JSON)
def test_any_value_in_any_place_is_played_or_explained(value):
    game = play(replay(SHORT), correct(1, "twos", 2, was="ones"), join("Cy"), card(2, {"ones": 1}))
    record = record_of(game)
    for container, key in list(slots(record)):
        original, container[key] = container[key], value
        with suppress(YardzeeError):
            json.dumps(view_of(replay(record)), allow_nan=False)
        container[key] = original
