"""Write the page's shapes.d.ts from the types of the API's requests and answers."""

import json
import re
from collections.abc import Iterator, Mapping

from yardzee.app import STATIC_FOLDER
from yardzee.coach import shapes as c
from yardzee.game import shapes as g
from yardzee.host import shapes as h
from yardzee.web import shapes as w
from yardzee.web.schemas import ALIASES, REFERENCE, Schema, Schemas

TARGET = STATIC_FOLDER / "js" / "shapes.d.ts"

_HEADING = "// Written by scripts/page_types.py from the types in Python. Change those, and run it."
_SCALARS = {"integer": "number"}

_MAPS = {
    "Questions": {
        "advice": (h.AdviceAsked, c.AdviceJson),
        "card": (h.CardAsked, h.CardTotals),
        "catalog": (h.Nothing, h.Catalog),
        "export": (h.ExportAsked, h.ExportedFile),
        "history": (h.HistoryAsked, h.HistoryPage),
        "layout": (h.RulesAsked, g.Layout),
        "people": (h.Nothing, h.Everyone),
        "roll-off": (h.RollOffAsked, h.RollOffJson),
        "rulebook": (h.RulesAsked, h.RulebookJson),
        "stats": (h.StatsAsked, h.Stats),
        "table": (h.TableAsked, h.TableOffer),
    },
    "GameQuestions": {
        "odds": (h.Nothing, c.Odds),
        "odds-history": (h.Nothing, c.OddsHistory),
        "options": (h.OptionsAsked, g.Options),
        "review": (h.Nothing, c.Review),
        "rulebook": (h.Nothing, h.RulebookJson),
        "scoring": (h.Nothing, g.Scoring),
    },
    "Actions": {
        "import": (h.ImportAsked, h.ImportReport),
        "merge": (h.MergeAsked, h.Everyone),
        "restore": (h.RestoreAsked, h.Restored),
        "split": (h.SplitAsked, h.Everyone),
    },
    "Routes": {
        "GET games": (h.Nothing, h.Games),
        "POST games": (h.NewGame, h.HostedView),
        "GET games/{id}": (h.Nothing, h.HostedView),
        "DELETE games/{id}": (h.Nothing, h.Deleted),
        "POST games/{id}/bot": (h.BotTurnAsked, h.HostedView),
        "POST games/{id}/hint": (h.HintAsked, c.AdviceJson | c.TakingJson),
        "GET games/{id}/invite": (h.Nothing, w.Invite),
        "POST games/{id}/moves": (h.MovesSent, h.HostedView),
        "GET games/{id}/record": (h.Nothing, h.GameRecord),
        "POST games/{id}/rematch": (h.Nothing, h.HostedView),
        "GET games/{id}/role": (h.Nothing, w.RoleInGame),
        "GET household": (h.Nothing, w.HouseholdLink),
        "POST household/renew": (h.Nothing, w.HouseholdLink),
        "GET kit": (h.Nothing, w.KitOptions),
        "POST kit/preview": (w.KitOrder, w.KitPreview),
        "GET me": (h.Nothing, w.Me),
    },
}


def _type(schema: Schema) -> str:
    match schema:
        case {"$ref": reference}:
            return str(reference).removeprefix(REFERENCE)
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"anyOf": choices}:
            return " | ".join(map(_type, choices))
        case {"prefixItems": items}:
            return f"[{', '.join(map(_type, items))}]"
        case {"items": item}:
            return f"({_type(item)})[]" if "|" in _type(item) else f"{_type(item)}[]"
        case {"additionalProperties": value}:
            return f"Record<string, {_type(value)}>"
        case {"properties": _}:
            return "Record<string, never>"
    return _SCALARS.get(schema["type"], str(schema["type"]))


def _key(name: str) -> str:
    return name if re.fullmatch(r"\w+", name) else json.dumps(name)


def _declaration(name: str, schema: Schema) -> Iterator[str]:
    if "description" in schema:
        yield f"/** {' '.join(schema['description'].split())} */"
    if not schema.get("properties"):
        yield f"export type {name} = {_type(schema)};"
        return
    yield f"export interface {name} {{"
    for field, value in schema["properties"].items():
        yield f"  {_key(field)}{'' if field in schema['required'] else '?'}: {_type(value)};"
    yield "}"


def _map(name: str, calls: Mapping[str, tuple[object, object]], schemas: Schemas) -> Iterator[str]:
    yield f"export interface {name} {{"
    for key, hints in sorted(calls.items()):
        request, answer = (_type(schemas.of(hint)) for hint in hints)
        yield f"  {_key(key)}: {{ request: {request}; answer: {answer} }};"
    yield "}"


def page_types() -> str:
    schemas = Schemas()
    maps = ["\n".join(_map(name, calls, schemas)) for name, calls in _MAPS.items()]
    for hint in (*ALIASES, h.Problem, h.Solving):
        schemas.of(hint)
    types = ["\n".join(_declaration(*named)) for named in sorted(schemas.named.items())]
    return "\n\n".join([_HEADING, *maps, *types]) + "\n"


if __name__ == "__main__":
    TARGET.write_text(page_types(), "utf-8", newline="\n")
