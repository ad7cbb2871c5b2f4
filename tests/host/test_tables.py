"""Games that run at once are at different tables."""

import pytest
from playing import END, column, write

from yardzee.host.questions import QUESTIONS

ONES = write("ones", 1)


@pytest.fixture
def begin(host):
    def begun(names, *moves, after=None):
        return host.create({"players": list(names), "moves": list(moves)}, after).id

    return begun


def offered(host, near=None):
    table = QUESTIONS["table"](host, {"near": near})["table"]
    return table and (table["after"], table["free"])


def test_other_peoples_game_does_not_take_over_a_table_in_use(host, begin):
    first = begin("AB", ONES)
    begin("CD", after=first)
    assert host.view(first)["next"] is None


def test_its_own_players_may_start_again_at_it(host, begin):
    first = begin("AB", ONES)
    again = begin("BAC", after=first)
    assert host.view(first)["next"] == again


def test_of_two_games_that_follow_one_only_the_first_gets_its_table(host, begin):
    first = begin("AB", END)
    second = begin("AB", after=first)
    begin("CD", after=first)
    assert host.view(first)["next"] == second


def test_a_rematch_has_the_same_players_though_others_have_the_table(host, begin):
    first = begin("AB", END)
    others = begin("CD", after=first)
    rematch = host.rematch(first)
    assert column(rematch, "name") == ["A", "B"]
    assert (host.rematch(first).id, host.view(first)["next"]) == (rematch.id, others)


@pytest.mark.parametrize("ending", ["finished", "deleted"])
def test_a_rematch_that_is_over_is_not_opened_again(host, begin, ending):
    first = begin("AB", END)
    second = host.rematch(first).id
    host.delete(second) if ending == "deleted" else host.play(second, [END])
    third = host.rematch(first).id
    assert third != second
    assert host.view(first)["next"] == third


def test_a_deleted_games_table_goes_on(host, begin):
    first = begin("AB", ONES)
    host.delete(first)
    assert offered(host) == (first, True)
    second = begin("CD", after=first)
    assert host.store.latest_from(first) == second


def test_the_set_up_is_offered_a_free_table_and_its_own_first(host, begin):
    assert offered(host) is None
    busy = begin("AB", ONES)
    assert offered(host) == (busy, False)
    own, other, _ = begin("CD", END), begin("EF", END), begin("GH", ONES)
    assert (offered(host), offered(host, near=own)) == ((other, True), (own, True))
