"""The house rules that a card game's file can offer."""

from yardzee.rules.switches import Choice, Switch
from yardzee.words import say, say_as


def _off_or_on(off: str, on: str) -> tuple[Choice, ...]:
    return Choice(False, say("Off"), off), Choice(True, say("On"), on)


KINDS = Switch(
    "kinds",
    say("Three and four of a kind"),
    say("Add up only the dice that match, or all five."),
    (
        Choice(
            "matching",
            say("Matching dice"),
            say_as("house rule in brief", "3 and 4 of a kind count matching dice"),
        ),
        Choice(
            "all",
            say("All five"),
            say_as("house rule in brief", "3 and 4 of a kind count all dice"),
        ),
    ),
)
EXTRA = Switch(
    "extra",
    say("Another {game}"),
    say(
        "Once its box holds full points, another {game} earns a tick: in place of a box, or on "
        "top of one."
    ),
    (
        Choice(
            "instead",
            say("Tick or box"),
            say_as("house rule in brief", "another {game} is a tick or a box"),
        ),
        Choice(
            "also",
            say("Tick and box"),
            say_as("house rule in brief", "another {game} is a tick and a box"),
        ),
        Choice(
            "none", say("No ticks"), say_as("house rule in brief", "no extra for another {game}")
        ),
    ),
)
EXTRA_POINTS = Switch(
    "extra-points",
    say("Points for a tick"),
    say("What each further {game} is worth."),
    numbers=range(1001),
    brief=say_as("house rule in brief", "{value:,} a tick"),
)
JOKER = Switch(
    "joker",
    say("Joker"),
    say(
        "A later five alike may stand in for a full house or straight. Forced: its own number "
        "first."
    ),
    (
        Choice("forced", say("Forced"), say_as("house rule in brief", "forced joker")),
        Choice("free", say("Free"), say_as("house rule in brief", "free joker")),
        Choice("none", say_as("joker", "None"), say_as("house rule in brief", "no joker")),
    ),
)
FULL_HOUSE = Switch(
    "full-house",
    say("Full house"),
    say("A flat 25, or the five dice added up."),
    (
        Choice("fixed", say("25 points"), say_as("house rule in brief", "full house 25")),
        Choice(
            "sum", say("Add the dice"), say_as("house rule in brief", "full house adds the dice")
        ),
    ),
)
FIVE_AS_FULL_HOUSE = Switch(
    "five-as-full-house",
    say("Five alike as a full house"),
    say("Five of one number also counts as three and a pair."),
    _off_or_on(
        say_as("house rule in brief", "no five alike as a full house"),
        say_as("house rule in brief", "five alike as a full house"),
    ),
)
BONUS = Switch(
    "bonus",
    say("Upper bonus"),
    say("Points for a strong Ones to Sixes; 0 turns it off."),
    numbers=range(201),
    brief=say_as("house rule in brief", "bonus {value:,}"),
)
BONUS_AT = Switch(
    "bonus-at",
    say("Bonus needs"),
    say("What Ones to Sixes must add up to. Three of each makes 63."),
    numbers=range(1, 106),
    brief=say_as("house rule in brief", "bonus at {value:,}"),
    called=say("“Bonus needs”"),
)
SWAP = Switch(
    "swap",
    say("Roll & Swap"),
    say("You may start with the last player's dice in place of your first throw."),
    _off_or_on(
        say_as("house rule in brief", "no Roll & Swap"),
        say_as("house rule in brief", "Roll & Swap"),
    ),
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
