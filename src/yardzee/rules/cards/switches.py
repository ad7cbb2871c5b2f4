"""The house rules that a card game's file can offer."""

from yardzee.rules.switches import Choice, Switch


def _off_or_on(brief: str) -> tuple[Choice, ...]:
    return Choice(False, "Off", f"no {brief}"), Choice(True, "On", brief)


KINDS = Switch(
    "kinds",
    "Three and four of a kind",
    "Add up only the dice that match, or all five.",
    (
        Choice("matching", "Matching dice", "3 and 4 of a kind count matching dice"),
        Choice("all", "All five", "3 and 4 of a kind count all dice"),
    ),
)
EXTRA = Switch(
    "extra",
    "Another {game}",
    "With 50 already in the box, five alike earns a tick: in place of a box, or on top of one.",
    (
        Choice("instead", "Tick or box", "another {game} is a tick or a box"),
        Choice("also", "Tick and box", "another {game} is a tick and a box"),
        Choice("none", "No ticks", "no extra for another {game}"),
    ),
)
EXTRA_POINTS = Switch(
    "extra-points",
    "Points for a tick",
    "What each further {game} is worth.",
    numbers=range(1001),
    brief="{value} a tick",
)
JOKER = Switch(
    "joker",
    "Joker",
    "A later five alike may stand in for a full house or straight. Forced: its own number first.",
    (
        Choice("forced", "Forced", "forced joker"),
        Choice("free", "Free", "free joker"),
        Choice("none", "None", "no joker"),
    ),
)
FULL_HOUSE = Switch(
    "full-house",
    "Full house",
    "A flat 25, or the five dice added up.",
    (
        Choice("fixed", "25 points", "full house 25"),
        Choice("sum", "Add the dice", "full house adds the dice"),
    ),
)
FIVE_AS_FULL_HOUSE = Switch(
    "five-as-full-house",
    "Five alike as a full house",
    "Five of one number also counts as three and a pair.",
    _off_or_on("five alike as a full house"),
)
BONUS = Switch(
    "bonus",
    "Upper bonus",
    "Points for a strong Ones to Sixes; 0 turns it off.",
    numbers=range(201),
    brief="bonus {value}",
)
BONUS_AT = Switch(
    "bonus-at",
    "Bonus needs",
    "What Ones to Sixes must add up to. Three of each makes 63.",
    numbers=range(1, 106),
    brief="bonus at {value}",
    called="“Bonus needs”",
)
SWAP = Switch(
    "swap",
    "Roll & Swap",
    "You may start with the last player's dice in place of your first throw.",
    _off_or_on("Roll & Swap"),
)

SWITCHES = {
    switch.id: switch
    for switch in (
        KINDS,
        EXTRA,
        EXTRA_POINTS,
        JOKER,
        FULL_HOUSE,
        FIVE_AS_FULL_HOUSE,
        BONUS,
        BONUS_AT,
        SWAP,
    )
}
