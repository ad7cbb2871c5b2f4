"""The kit's options. This one declaration feeds both the commands and the Make page."""

from dataclasses import dataclass

from yardzee.words import say, say_as

PARTS = ("guide", "cutlist", "stencil", "label", "rules", "scorecard")
COLORS = ("red", "orange", "yellow", "green", "blue", "purple")
PAPERS = ("letter", "a4")
LAYOUTS = ("players", "solo", "large")


@dataclass(frozen=True)
class Option:
    id: str
    label: str
    help: str
    default: str = ""
    """Empty where it depends on the other options, or on the locale."""
    choices: tuple[str, ...] = ()
    repeats: bool = False


LUMBER_OPTIONS = (
    Option(
        "sets",
        say_as("of dice", "Sets"),
        say("How many sets of dice to cut: one, or one for each bucket in a kit."),
    ),
    Option("dice", say("Dice in a set"), say("How many dice in a set: five, or six for Farkle.")),
    Option(
        "size", say("Die size"), say("The width of your post, such as 3.5in, 89mm or 4x4."), "3.5in"
    ),
    Option("kerf", say("Saw kerf"), say("The width of wood that one cut removes."), "1/8in"),
    Option("post", say("Post length"), say("The length of one post, such as 8ft or 2.4m."), "8ft"),
)
KIT_OPTIONS = (
    Option(
        "family", say("Name on the label"), say("Each name gets a bucket's pack."), repeats=True
    ),
    Option(
        "color", say("Colour"), say("The buckets take the colours in turn."), "green", COLORS, True
    ),
    Option("only", say_as("of the kit", "Parts"), say("Print just these parts."), "", PARTS, True),
    Option("paper", say("Paper"), say("From your locale unless you say."), "", PAPERS),
    Option(
        "link",
        say("Link on the label"),
        say("Your pocket edition's https:// address, as a QR code."),
    ),
    Option("player", say("Players"), say("Names for the scorecard's columns."), repeats=True),
    Option(
        "layout",
        say("Scorecard"),
        say("A column for each player, one player over six games, or large print."),
        "players",
        LAYOUTS,
    ),
    Option("columns", say("Columns"), say("Players on one scorecard, from 1 to 12."), "6"),
    Option(
        "bit",
        say("Pip size"),
        say("A drill bit, such as 5/8in or 16mm. Scaled to the die unless you say."),
    ),
    *LUMBER_OPTIONS,
)
