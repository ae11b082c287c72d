"""Write the page's `types.d.ts` from the service's operations."""

import json
from typing import get_type_hints

from msgspec import inspect

from backbone.service import OPERATIONS
from backbone.service.operations.registry import Failure
from tools import ROOT

TARGET = ROOT / "src/backbone/page/js/types.d.ts"
_PLAIN = {
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.BytesType: "string",  # base64
    inspect.DateType: "string",  # like 2026-12-01
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
}
_PAGE_NAMES = {"PileView": "Pile"}


def spelt(kind: inspect.Type, named: dict[str, str], is_answer: bool) -> str:
    """A type in TypeScript. Those that have names are defined in `named`."""

    def inner(part: inspect.Type) -> str:
        return spelt(part, named, is_answer)

    match kind:
        case inspect.LiteralType():
            return " | ".join(map(json.dumps, kind.values))
        case inspect.UnionType():
            return " | ".join(dict.fromkeys(map(inner, kind.types)))
        case inspect.ListType() | inspect.VarTupleType():
            return f"Array<{inner(kind.item_type)}>"
        case inspect.TupleType():
            return f"[{', '.join(map(inner, kind.item_types))}]"
        case inspect.DictType():
            return f"Record<string, {inner(kind.value_type)}>"
        case inspect.StructType() | inspect.TypedDictType() | inspect.DataclassType():
            name = _PAGE_NAMES.get(kind.cls.__name__, kind.cls.__name__)
            if name not in named:
                named[name] = ""  # it may contain itself
                is_whole = is_answer and not isinstance(kind, inspect.TypedDictType)
                named[name] = "".join(
                    f"  {field.name}{'' if field.required or is_whole else '?'}: "
                    f"{inner(field.type)};\n"
                    for field in kind.fields
                )
            return name
    return _PLAIN[type(kind)]


def declarations() -> str:
    named: dict[str, str] = {}
    spelt(inspect.type_info(Failure), named, True)
    operations = ""
    for name, operation in OPERATIONS.items():
        hints = get_type_hints(operation)
        request = spelt(inspect.type_info(hints["request"]), named, False)
        answer = spelt(inspect.type_info(hints["return"]), named, True)
        operations += f"  {name}: {{ request: {request}; answer: {answer} }};\n"
    bodies = sorted((named | {"Operations": operations}).items())
    heading = (
        "// Made by tools/builds/page_types.py from the service's operations. Don't edit it.\n"
    )
    return heading + "".join(f"\nexport interface {name} {{\n{body}}}\n" for name, body in bodies)


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8")
