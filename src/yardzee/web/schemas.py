"""Type hints as JSON Schema. Pydantic refuses the standard library's TypedDict on Python 3.11."""

from inspect import cleandoc
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Required,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from yardzee.coach import shapes as coach_shapes
from yardzee.game import shapes as game_shapes
from yardzee.host import shapes as host_shapes
from yardzee.web import shapes as web_shapes

Schema = dict[str, Any]

_SCALARS = {str: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null"}
_CHOICES = (Union, UnionType, Literal)
# A union does not know its own name.
ALIASES: dict[object, str] = {
    hint: name
    for module in (game_shapes, coach_shapes, host_shapes, web_shapes)
    for name, hint in vars(module).items()
    if get_origin(hint) in _CHOICES and not name.startswith("_")
}


def schema_of(hint: Any) -> Schema:
    """Complete in itself. Each named type in it has its name as `title`."""
    origin, parts = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        return _object(hint)
    if origin in (Required, NotRequired):
        return schema_of(parts[0])
    if origin is Annotated:
        return schema_of(parts[0]) | dict(parts[1])
    if origin is Literal:
        return {**_title(hint), "type": _SCALARS[type(parts[0])], "enum": list(parts)}
    if origin in (Union, UnionType):
        return {**_title(hint), "anyOf": list(map(schema_of, parts))}
    if origin is list:
        return {"type": "array", "items": schema_of(parts[0])}
    if origin is tuple:
        size = {"minItems": len(parts), "maxItems": len(parts)}
        return {"type": "array", "prefixItems": list(map(schema_of, parts)), **size}
    if origin is dict:
        return {"type": "object", "additionalProperties": schema_of(parts[1])}
    return {"type": _SCALARS[hint]}


def _title(choice: object) -> Schema:
    return {"title": ALIASES[choice]} if choice in ALIASES else {}


def _object(shape: Any) -> Schema:
    fields = get_type_hints(shape, include_extras=True)
    return {
        "title": shape.__name__,
        **({"description": cleandoc(shape.__doc__)} if shape.__doc__ else {}),
        "type": "object",
        "properties": {name: schema_of(hint) for name, hint in fields.items()},
        "required": [name for name in fields if name in shape.__required_keys__],
    }
