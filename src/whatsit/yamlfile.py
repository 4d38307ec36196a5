"""YAML in which every value remembers its line, so that any later error can point at it.

Values stay text until a pydantic model converts them: `1e-3` becomes a number and `no` stays a word.
"""

import os
import re
from itertools import count
from pathlib import Path
from typing import Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from ruamel.yaml import YAML, MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.error import YAMLError

from whatsit.errors import WhatsitError, quoted, suggest
from whatsit.paths import File, read_file

MAX_BYTES = 250_000
MAX_VALUES = 50_000  # counted after aliases are expanded
MAX_DEPTH = 20
WIDE_COMMA = re.compile(r"[^<]*\w\s*([，、；])\s*[\w(（][^<]*")  # between two words, in an entry with no slot
CURLY_QUOTES = re.compile(r"[“‘][^<“”‘]*[”’]")
# What a web page or a Chinese keyboard gives for a space or a colon. Each looks right, and is not.
LOOKALIKES = {
    "\t": "a tab here. Use spaces",
    "\xa0": "a no-break space here. Type the line's spaces again",
    "\u3000": "a full-width space here. Use plain spaces",
    r"^[\w\s*]+：": 'a full-width colon here. Write ": "',
}


class Text(str):
    where: str

    @classmethod
    def at(cls, value: str, where: str) -> Self:
        text = cls(value)
        text.where = where
        return text


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


S = TypeVar("S", bound=Section)


def read(source: Path | File) -> dict[Text, Any]:
    file = read_file(source, MAX_BYTES) if isinstance(source, Path) else source
    name = os.path.normpath(file.path)
    tree = parse(file.text(), name)
    if not isinstance(tree, dict | None):
        raise WhatsitError(f"{name}, line 1: expected settings. Write each as `key: value`.")
    return tree or {}


def parse(source: str, name: str, numbered: bool = True) -> Any:
    """Dicts, lists, Text and None."""
    values = count()

    def where(line: int) -> str:
        return f"{name}, line {line + 1}" if numbered else name

    def check_lookalikes(first: int, last: int) -> None:
        for line, text in enumerate(source.splitlines()[first : last + 1], first):
            if found := next((sign for sign in LOOKALIKES if re.search(sign, text.partition("#")[0])), None):
                raise WhatsitError(f"{where(line)}: YAML does not allow {LOOKALIKES[found]}.") from None

    def convert(node: Node, depth: int, in_list: bool = False) -> Any:
        here = where(node.start_mark.line)
        if next(values) > MAX_VALUES or depth > MAX_DEPTH:
            raise WhatsitError(
                f"{here}: over {MAX_VALUES:,} values or {MAX_DEPTH} levels deep. Use fewer aliases or levels."
            )
        if isinstance(node, SequenceNode):
            for item in node.value if node.flow_style else ():
                check_entry(item, where(item.start_mark.line))
            return [convert(item, depth + 1, in_list=True) for item in node.value]
        if not isinstance(node, MappingNode):
            is_plain = isinstance(node, ScalarNode) and not node.style
            text = node.value.strip() if is_plain else node.value  # of no-break and full-width spaces
            return None if node.tag == "tag:yaml.org,2002:null" and not in_list else Text.at(text, here)
        mapping: dict[Text, Any] = {}
        for key_node, value in node.value:
            key = convert(key_node, depth + 1)
            if not isinstance(key, Text):
                raise WhatsitError(f"{where(key_node.start_mark.line)}: a key must be a plain word.")
            if key_node.value[:1].isspace() and not (key_node.style or node.flow_style):  # it only looks indented
                check_lookalikes(key_node.start_mark.line, key_node.start_mark.line)
            if key in mapping:
                raise WhatsitError(f"{key.where}: the key {quoted(key)} is there twice. Remove one of them.")
            mapping[key] = convert(value, depth + 1)
        return mapping

    try:
        root = YAML(typ="safe", pure=True).compose(source)
    except RecursionError:
        raise WhatsitError(f"{name}: over {MAX_DEPTH} levels deep. Use fewer brackets.") from None
    except (YAMLError, ValueError, OverflowError) as error:  # the last two from an escape such as \UFFFFFFFF
        mark = getattr(error, "problem_mark", None)
        line = mark.line if mark else source.count("\n", 0, getattr(error, "position", 0))
        problem = getattr(error, "problem", None) or str(error).splitlines()[0]
        check_lookalikes(max(line - 1, 0), line)  # the parser often notices one line late
        raise WhatsitError(
            f"{where(line)}: not valid YAML ({problem}). Check the indent, brackets and quotes up to here."
        ) from None
    return convert(root, 0) if root else None


def check_entry(item: Node, where: str) -> None:
    """In a [list], a Chinese keyboard's comma parts nothing and a word processor's quotes quote nothing."""
    if not isinstance(item, ScalarNode) or item.style:
        return
    if CURLY_QUOTES.fullmatch(item.value):
        raise WhatsitError(f"{where}: the curly quotes of {item.value} would be part of it. Use straight ones.")
    if match := WIDE_COMMA.fullmatch(item.value):
        raise WhatsitError(
            f'{where}: {quoted(item.value)} is one entry, as "{match[1]}" does not part a list. '
            'Write "," between entries, or put quotes around it if it is meant as one.'
        )


def locate(tree: Any, keys: tuple[str | int, ...], fallback: str) -> str:
    """Where the deepest of these keys was written."""
    for key in keys:
        if isinstance(tree, dict) and key in tree:
            fallback = next(getattr(name, "where", fallback) for name in tree if name == key)
            tree = tree[key]
    return fallback


def validate(section: type[S], tree: dict[Any, Any], name: str) -> S:
    try:
        return section.model_validate(tree)
    except ValidationError as errors:
        # A misspelt key also leaves the real one missing: report the cause.
        error = min(errors.errors(), key=lambda error: error["type"] != "extra_forbidden")
    keys = error["loc"]
    where, dotted = locate(tree, keys, name), ".".join(map(str, keys))
    if error["type"] == "extra_forbidden":
        known = dotted_keys(section)
        moved = [key for key in known if key.endswith(f".{keys[-1]}") or key == keys[-1]]
        remedy = f'Did you mean "{moved[0]}"?' if moved else suggest(dotted, known)
        raise WhatsitError(f"{where}: there is no key {quoted(dotted)}. {remedy}")
    if error["type"] == "missing":
        raise WhatsitError(f'{where}: the key "{dotted}" is missing. Add it.')
    remedy = {
        "model_type": "It should hold indented `key: value` lines",
        "list_type": "It should be a list, such as [a, b]",
    }.get(error["type"], error["msg"].replace("Input", "It").removeprefix("Value error, "))
    value = "empty" if error["input"] is None else quoted(str(error["input"]))
    raise WhatsitError(f"{where}: {dotted} cannot be {value}. {remedy}.")


def dotted_keys(section: type[BaseModel]) -> list[str]:
    keys = list(section.model_fields)
    for name, field in section.model_fields.items():
        if isinstance(field.annotation, type) and issubclass(field.annotation, BaseModel):
            keys += [f"{name}.{key}" for key in dotted_keys(field.annotation)]
    return keys
