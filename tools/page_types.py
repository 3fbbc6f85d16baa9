"""Writes the page's types from the host's messages, so that tsc checks the page against them.

python -m tools.page_types
"""

import json

from msgspec import inspect

from game.net.protocol import host_messages as host
from game.site import messages as site
from game.web import PAGE

TYPES = PAGE / "types.d.ts"
_FOR_THE_PAGE = (
    host.Welcome,
    host.Refused,
    host.Dismissed,
    host.Knocking,
    host.Notice,
    host.Closing,
    host.Presence,
    host.Codes,
    host.RuleBook,
    host.PageTable,
)
_FROM_THE_WORKER = (
    host.Notice,
    host.RuleBook,
    host.PageTable,
    *(each for each in host.HostMessage.__subclasses__() if each.__module__ == site.__name__),
)
_SIMPLE = {
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.NoneType: "null",
}


def _written(kind: inspect.Type, declared: dict[str, str]) -> str:
    """A class is named here, and its declaration is added to `declared`."""
    match kind:
        case inspect.StructType() | inspect.DataclassType():
            name, lines = kind.cls.__name__, []
            if isinstance(kind, inspect.StructType) and kind.tag:
                lines.append(f"  {kind.tag_field}: {json.dumps(kind.tag)};\n")
            for field in kind.fields:
                may_lack = issubclass(kind.cls, host.HostMessage) and not field.required
                key = f"{field.encode_name}?" if may_lack else field.encode_name
                lines.append(f"  {key}: {_written(field.type, declared)};\n")
            declared[name] = f"export interface {name} {{\n{''.join(lines)}}}\n"
            return name
        case inspect.NamedTupleType():
            return f"[{', '.join(_written(each.type, declared) for each in kind.fields)}]"
        case inspect.TupleType():
            return f"[{', '.join(_written(each, declared) for each in kind.item_types)}]"
        case inspect.CollectionType():
            return f"Array<{_written(kind.item_type, declared)}>"
        case inspect.UnionType():
            return " | ".join(_written(each, declared) for each in kind.types)
        case inspect.LiteralType():
            return " | ".join(map(json.dumps, kind.values))
    return _SIMPLE[type(kind)]


def types() -> str:
    declared: dict[str, str] = {}
    unions = [
        f"export type {name} = {' | '.join(_written(each, declared) for each in kinds)};\n"
        for name, kinds in (
            ("HostMessage", map(inspect.type_info, _FOR_THE_PAGE)),
            ("SiteMessage", map(inspect.type_info, _FROM_THE_WORKER)),
        )
    ]
    return "\n".join(["// Made by tools/page_types.py.\n", *declared.values(), *unions])


if __name__ == "__main__":
    TYPES.write_text(types(), "utf-8")
