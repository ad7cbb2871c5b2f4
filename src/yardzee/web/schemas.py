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

REFERENCE = "#/components/schemas/"

_SCALARS = {str: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null"}
_CHOICES = (Union, UnionType, Literal)
# A union does not know its own name.
ALIASES: dict[object, str] = {
    hint: name
    for module in (game_shapes, coach_shapes, host_shapes, web_shapes)
    for name, hint in vars(module).items()
    if get_origin(hint) in _CHOICES and not name.startswith("_")
}


class Schemas:
    """Gathers each named type that it meets, and refers to it by name."""

    def __init__(self) -> None:
        self.named: dict[str, Schema] = {}
        self._hints: dict[str, object] = {}

    def of(self, hint: Any) -> Schema:
        if is_typeddict(hint):
            name = hint.__name__
        else:
            name = next((name for alias, name in ALIASES.items() if alias == hint), None)
        if name is None:
            return self._spelled_out(hint)
        if name not in self._hints:
            self._hints[name] = hint
            self.named[name] = self._spelled_out(hint)
        if self._hints[name] != hint:
            raise TypeError(f"Two types are called {name}.")
        return {"$ref": REFERENCE + name}

    def _spelled_out(self, hint: Any) -> Schema:
        origin, parts = get_origin(hint), get_args(hint)
        if is_typeddict(hint):
            return self._object(hint)
        if origin in (Required, NotRequired):
            return self.of(parts[0])
        if origin is Annotated:
            return {**self.of(parts[0]), **parts[1]}
        if origin is Literal:
            return {"type": _SCALARS[type(parts[0])], "enum": list(parts)}
        if origin in (Union, UnionType):
            return {"anyOf": list(map(self.of, parts))}
        if origin is list:
            return {"type": "array", "items": self.of(parts[0])}
        if origin is tuple:
            size = {"minItems": len(parts), "maxItems": len(parts)}
            return {"type": "array", "prefixItems": list(map(self.of, parts)), **size}
        if origin is dict:
            return {"type": "object", "additionalProperties": self.of(parts[1])}
        return {"type": _SCALARS[hint]}

    def _object(self, shape: Any) -> Schema:
        fields = get_type_hints(shape, include_extras=True)
        return {
            **({"description": cleandoc(shape.__doc__)} if shape.__doc__ else {}),
            "type": "object",
            "properties": {name: self.of(hint) for name, hint in fields.items()},
            "required": [name for name in fields if name in shape.__required_keys__],
        }
