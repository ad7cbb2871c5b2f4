"""Settling who goes first, and who came first."""

from collections.abc import Sequence
from dataclasses import dataclass

from yardzee.errors import BadInputError, quoted
from yardzee.rules.ruleset import Rules
from yardzee.words import capitalised, say
from yardzee.words.phrases import NUMBERS


@dataclass(frozen=True)
class RollOff:
    """Either the `order` of play, or who must `throw` first. Both hold indexes of players."""

    order: tuple[int, ...] = ()
    throw: tuple[int, ...] = ()


def roll_off_dice(rules: Rules) -> int:
    """Five, or as many as a smaller set has."""
    return min(5, rules.dice_count)


def roll_off(rules: Rules, totals: Sequence[Sequence[int]]) -> RollOff:
    """Settle the order from each player's totals so far. Only ties throw again."""
    count = roll_off_dice(rules)
    for total in (total for thrown in totals for total in thrown):
        if type(total) is not int or not count <= total <= 6 * count:
            raise BadInputError(
                say(
                    "{number} dice add up to between {least} and {most}, not {total}.",
                    number=capitalised(NUMBERS[count]),
                    least=count,
                    most=6 * count,
                    total=quoted(total),
                )
            )
    if not totals:
        raise BadInputError(say("A roll-off needs at least one player."))
    everyone = rules.definition.roll_off_ranks_everyone
    waiting: list[int] = []

    def rank(tied: list[int], attempt: int) -> list[int]:
        if len(tied) == 1:
            return tied
        if missing := [player for player in tied if len(totals[player]) <= attempt]:
            waiting.extend(missing)
            return tied
        scores = sorted({totals[player][attempt] for player in tied}, reverse=True)
        return [
            ranked
            for score in (scores if everyone else scores[:1])
            for ranked in rank([p for p in tied if totals[p][attempt] == score], attempt + 1)
        ]

    ranked = rank(list(range(len(totals))), 0)
    if waiting:
        return RollOff(throw=tuple(sorted(waiting)))
    if everyone:
        return RollOff(order=tuple(ranked))
    return RollOff(order=tuple((ranked[0] + step) % len(totals) for step in range(len(totals))))


def places(standings: Sequence[tuple[int, ...]]) -> list[int]:
    """The highest is first. Ties share a place: 250, 250, 200 are 1, 1, 3."""
    return [1 + sum(other > mine for other in standings) for mine in standings]
