"""What goes on a scorecard, blank or played. `templates/scorecard.typ` draws it."""

from collections.abc import Sequence
from datetime import datetime
from math import ceil

from yardzee.game.fields import Json
from yardzee.game.game import Game
from yardzee.game.position import Position, Seat
from yardzee.rules.boxes import EXTRA_BOX, Box
from yardzee.rules.five_dice import FiveDiceRules
from yardzee.rules.games import five_dice
from yardzee.rules.ruleset import Rules
from yardzee.rules.words import ordinal

_SOLO_GAMES = 6
_PLAYED_COLUMNS = 6
_FEWEST_PLAYED_COLUMNS = 2


def scorecard(rules: Rules, names: Sequence[str], layout: str, columns: int) -> Json:
    """Blank cards in the layout "players", "solo" or "large"."""
    if layout == "solo":
        games = [_column(f"Game {number + 1}") for number in range(_SOLO_GAMES)]
        cards = [_card(games, "Player", name) for name in names or [""]]
    else:
        players = [_column(name) for name in names]
        cards = [_card(group, "Date") for group in _side_by_side(players, columns)]
    return _scorecards(rules, _sections(five_dice(rules)), cards, large=layout == "large")


def played_card(game: Game) -> Json:
    """A game as it stands, finished or not."""
    position = game.position
    players = [
        _column(seat.name, _figures(seat, place), winner=position.finished and place == 1)
        for seat, place in zip(position.seats, position.places, strict=True)
    ]
    # Seven players are four and three, not six and one left alone.
    columns = ceil(len(players) / ceil(len(players) / _PLAYED_COLUMNS))
    cards = [
        _card(group, _state(position), _day(game.started))
        for group in _side_by_side(players, max(columns, _FEWEST_PLAYED_COLUMNS))
    ]
    sections = _sections(five_dice(game.rules))
    sections[-1].append(_row("place", "Place" if position.finished else "Place so far"))
    return _scorecards(game.rules, sections, cards, large=False)


def _scorecards(rules: Rules, sections: list[list[Json]], cards: list[Json], large: bool) -> Json:
    return {
        "title": rules.title,
        "house_rules": list(rules.house_rules),
        "trademark": rules.definition.trademark,
        "large": large,
        "sections": sections,
        "cards": cards,
    }


def _card(columns: list[Json], caption: str, entry: str = "") -> Json:
    """`entry` goes on the line beside the title, which is otherwise left for a pen."""
    return {"columns": columns, "caption": caption, "entry": entry}


def _column(name: str, figures: Json | None = None, winner: bool = False) -> Json:
    return {"name": name, "figures": figures or {}, "winner": winner}


def _side_by_side(columns: list[Json], width: int) -> list[list[Json]]:
    padded = columns + [_column("")] * (-len(columns) % width if columns else width)
    return [padded[start : start + width] for start in range(0, len(padded), width)]


def _sections(rules: FiveDiceRules) -> list[list[Json]]:
    """The rows of the upper section, the lower section and the result."""
    upper = [_box_row(box) for box in rules.boxes if box.upper]
    lower = [_box_row(box) for box in rules.boxes if not box.upper]
    if rules.bonus:
        needs, pays = f"Subtotal of {rules.bonus_at} or more", f"{rules.bonus} points"
        upper += [_row("subtotal", "Subtotal"), _row("bonus", "Bonus", "box", needs, pays)]
    if rules.extra != "none":
        needs = "Tick, and fill a box" if rules.extra == "also" else "Tick in place of a box"
        pays = f"{rules.extra_points} a tick"
        lower.append(_row(EXTRA_BOX, rules.label(EXTRA_BOX), "ticks", needs, pays))
    return [
        [*upper, _row("upper", "Upper total")],
        [*lower, _row("lower", "Lower total")],
        [_row("total", "Grand total", "grand")],
    ]


def _box_row(box: Box) -> Json:
    needs = "" if box.upper else box.needs
    return {**_row(box.id, box.label, "box", needs, box.pays), "face": box.face}


def _row(key: str, label: str, kind: str = "sum", needs: str = "", pays: str = "") -> Json:
    return {"key": key, "label": label, "kind": kind, "needs": needs, "pays": pays, "face": None}


def _figures(seat: Seat, place: int) -> Json:
    """By row key. The upper and lower totals hold the bonus and the ticks, so that they add up."""
    card = seat.card
    bonus_is_settled = card.bonus or not card.bonus_in_reach
    return {
        **card.boxes,
        "subtotal": card.upper,
        "bonus": card.bonus if bonus_is_settled else None,
        "upper": card.upper + card.bonus,
        EXTRA_BOX: card.extras,
        "lower": card.lower + card.extra_total,
        "total": card.total,
        "place": ordinal(place) + (" (left)" if seat.left and card.turns_left else ""),
    }


def _state(position: Position) -> str:
    if not position.finished:
        return f"Unfinished, in round {position.round}"
    return "Ended early" if position.ended_early else "Played on"


def _day(started: str) -> str:
    day = datetime.fromisoformat(started)
    return f"{day.day} {day:%B %Y}"
