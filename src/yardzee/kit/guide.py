"""The build guide, with the maker's own numbers."""

from yardzee.game.fields import Json
from yardzee.workshop.cut_list import CutList, counted
from yardzee.workshop.pips import Face

_SAFETY = [
    ["Buy untreated wood.", "Never burn or sand pressure-treated wood for a toy."],
    ["Protect your eyes and ears.", "Wear a dust mask too when you sand."],
    ["Keep hands clear of the blade.", "Hold the long end, and never cut a stub."],
]


def guide(cuts: CutList, face: Face) -> Json:
    return {
        "subtitle": "From a post to a bucket of dice in six steps",
        "size": str(face.size),
        "bit": str(face.bit),
        "depth": str(face.depth),
        "safety": _SAFETY,
        "tools": _tools(cuts, face),
        "supplies": _supplies(cuts),
        "steps": [
            {"picture": picture, "title": title, "lines": lines}
            for picture, title, lines in _steps(cuts, face)
        ],
    }


def _tools(cuts: CutList, face: Face) -> list[str]:
    return [
        "Miter saw, stop block and clamp",
        *([] if cuts.stock else ["Table saw or band saw, for ripping"]),
        "Tape measure and pencil",
        "Sander or sanding block",
        "Awl, ballpoint or carbon paper",
        f"Drill and {face.bit} bit, if you drill",
        "Printer, scissors and laminator",
        "Safety glasses and ear protection",
    ]


def _supplies(cuts: CutList) -> list[str]:
    stock = cuts.stock or "wood"
    if cuts.start_with <= cuts.post:
        wood = f"{cuts.start_with} of untreated {stock}"
    else:
        wood = f"{counted(cuts.posts, 'post')} of untreated {stock}, {cuts.post.as_sold()} long"
    return [
        wood,
        "A 5-gallon bucket with a lid"
        + (f" for each of {cuts.sets} sets" if cuts.sets > 1 else ""),
        "Sandpaper, 80 and 180 grit",
        "Marker, acrylic paint or a wood burner",
        "Stain, and polyurethane or oil (optional)",
        "Cardstock, laminating pouches, packing tape",
        "Dry-erase or wet-erase markers",
    ]


def _steps(cuts: CutList, face: Face) -> list[tuple[str, str, list[str]]]:
    if cuts.stock:
        measure = (
            f"Measure the post: it should be {cuts.size} wide. "
            "If not, cut to its real width, and print the stencil at that size."
        )
    else:
        measure = f"{cuts.size} is no stock width: rip the post to {cuts.size} square first."
    if cuts.leaves_handholds:
        hold = f"Keep a safe handhold. The cut list allows {cuts.allowance} for that and the trim."
    else:
        hold = "The last cuts leave too little to hold. Clamp the wood and finish with a handsaw."
    return [
        (
            "cut",
            f"Cut {counted(cuts.cubes, 'cube')}",
            [
                measure,
                f"Square the end, clamp a stop block {cuts.size} from the miter saw’s blade, and "
                "cut against it. Let the blade stop before you lift it.",
                hold,
            ],
        ),
        (
            "sand",
            "Sand the edges",
            [
                "Round the cut edges until they match the post’s own rounded ones, so that no "
                "sharp corner lands on a toe.",
                "Shape with 80 grit, smooth with 180, and wipe off the dust.",
            ],
        ),
        (
            "transfer",
            "Transfer the stencil",
            [
                "Check the stencil’s ruler, cut out the faces, and tape one to a cube. Its "
                "diagram shows which face goes where.",
                "Trace the pips over carbon paper, or rub the back with pencil or chalk first. Or "
                "press hard with a ballpoint to leave a dent, or push an awl through each centre.",
            ],
        ),
        (
            "pips",
            "Mark the pips",
            [
                "Fill each circle with a marker, acrylic paint or a wood burner.",
                f"For pips that never wear off, clamp the die, drill {face.depth} deep with a "
                f"{face.bit} bit, and paint the hollows. A Forstner bit leaves a flat bottom.",
                f"Outer pips are centred {face.grid} from the edge.",
            ],
        ),
        (
            "seal",
            "Stain and seal, if you wish",
            [
                "Stain, polyurethane and oil all darken the wood, and can make marker run. Try "
                "them on the offcut first.",
                "Work in the open air. Dry oily rags flat outdoors: in a heap they can catch fire.",
            ],
        ),
        (
            "bucket",
            "Pack the bucket",
            [
                "Print the scorecard and rules on cardstock and laminate them.",
                "Laminate the label and tape it on, print it on a waterproof full-page label, or "
                "slip it into a shipping pouch.",
                f"Drop in {cuts.dice} {'die' if cuts.dice == 1 else 'dice'} and a marker, "
                "and go and find some grass.",
            ],
        ),
    ]
