"""The cut list: what to buy, and each post drawn to scale."""

from yardzee.game.fields import Json
from yardzee.workshop.cut_list import Batch, CutList, counted

_HEADLINES = ("Posts to buy", "Length of wood", "Start with")
_MOST_BARS = 4


def cutlist(cuts: CutList) -> Json:
    figures = dict(cuts.figures())
    warnings = cuts.warnings()
    # A few posts are each drawn, so that the sets can be numbered.
    one_by_one = cuts.posts <= _MOST_BARS
    plan = []
    posts_before = cubes_before = 0
    for batch in cuts.plan:
        for posts in [1] * batch.posts if one_by_one else [batch.posts]:
            plan.append(_drawn(cuts, Batch(posts, batch.cubes, batch.offcut), posts_before))
            if one_by_one:
                cubes = range(cubes_before, cubes_before + batch.cubes)
                plan[-1]["sets"] = [cube // cuts.dice + 1 for cube in cubes]
            posts_before += posts
            cubes_before += posts * batch.cubes
    return {
        "subtitle": figures.pop("Dice"),
        "headlines": [[label, figures.pop(label)] for label in _HEADLINES],
        "figures": [
            ["Stock", f"{cuts.stock}, untreated" if cuts.stock else f"Ripped to {cuts.size}"],
            ["Cubes to cut", str(cuts.cubes)],
            *map(list, figures.items()),
        ],
        "warnings": warnings,
        "advice": [line for line in cuts.advice() if line not in warnings],
        "dice": cuts.dice,
        "size": str(cuts.size),
        "kerf": str(cuts.kerf),
        "post": cuts.post.as_sold(),
        "cube_share": float(cuts.size.mm / cuts.post.mm),
        "kerf_share": float(cuts.kerf.mm / cuts.post.mm),
        "plan": plan,
    }


def _drawn(cuts: CutList, batch: Batch, posts_before: int) -> Json:
    first, last = posts_before + 1, posts_before + batch.posts
    each = " from each" if batch.posts > 1 else ""
    return {
        "title": f"Posts {first} to {last}" if batch.posts > 1 else f"Post {first}",
        "summary": f"{counted(batch.cubes, 'cube')} of {cuts.size}{each}",
        "cubes": batch.cubes,
        "offcut": str(batch.offcut),
        "sets": None,
    }
