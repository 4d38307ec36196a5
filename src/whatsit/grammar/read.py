"""Reads and checks a language's grammar/ folder. docs/grammar.md describes the format."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from whatsit import yamlfile
from whatsit.errors import WhatsitError, quoted, suggest
from whatsit.paths import File
from whatsit.text.language import compiles, replaces
from whatsit.yamlfile import Text

SECTIONS = ("lists", "traits", "frames", "optional", "cues", "unions", "choices", "forms")
ROLES = ("subject", "object")
NEW_NOUN = re.compile(r"[(（][^<>]+[)）]")  # "( <subject> )" is a wording, and no noun
SAME = "same"  # among the object's nouns: the last word of the subject
NOTHING = "nothing"  # in place of a cue slot: the pronoun stands for nothing
SLOT = re.compile(r"<(\w+)(?:\.(\w+))?>")
WEIGHT = re.compile(r"\s*[*＊]\s*([-+]?[\d.]+)$")
GRAMMAR_FILE = re.compile(r".*\.ya?ml(\.txt)?", re.IGNORECASE)  # some editors add .txt unseen
MAX_NESTING = 20

Entries = dict[Text, int]  # entry -> weight
Lists = dict[Any, Entries]  # by name
CueSlots = dict[Text, list[Text]]  # slot -> the keys of a role that it draws from


class Kind(NamedTuple):
    """Nouns, and the cues that are true of them."""

    name: str  # of its trait, in a role that takes `one_of` several
    weight: int
    nouns: Entries
    new_nouns: Entries
    cues: Lists  # by cue slot


class Frame(NamedTuple):
    name: Text
    weight: int
    lists: Lists
    roles: list[list[Kind]]  # what the subject may be, and the object


class Choice(NamedTuple):
    name: str
    weight: int
    lists: Lists


class Grammar(NamedTuple):
    lists: Lists
    frames: list[Frame]
    choices: list[list[Choice]]
    cue_slots: list[str]
    unions: dict[str, list[Text]]  # lists that pool the entries of other lists
    forms: dict[str, dict[str, str]]  # form -> pattern -> replacement


def grammar_files(folder: Path) -> list[Path]:
    return sorted(path for path in (folder / "grammar").rglob("[!.]*") if GRAMMAR_FILE.fullmatch(path.name))


def read_grammar(folder: Path, files: Sequence[File]) -> Grammar:
    found: dict[str, dict[Text, Any]] = {section: {} for section in SECTIONS}
    names: dict[tuple[str, str], Text] = {}
    for file in files:
        for section, content in yamlfile.read(file).items():
            known(section, SECTIONS, "section")
            for name, value in mapping(section, content).items():
                if (twin := names.setdefault((section, weighed(name)[0]), name)) is not name:
                    raise WhatsitError(f"{name.where}: {quoted(name)} is also at {twin.where}. Rename one.")
                found[section][name] = value
    if not found["frames"]:
        raise WhatsitError(f"{folder / 'grammar'}: has no frames. Add one, as docs/grammar.md shows.")

    lists = read_lists(found["lists"])
    cues = {slot: list(entries(slot, kinds)) for slot, kinds in found["cues"].items()}
    traits = {name: read_words(mapping(name, trait), lists, cues) for name, trait in found["traits"].items()}
    grammar = Grammar(
        lists={name: {e: n for e, n in items.items() if not NEW_NOUN.fullmatch(e)} for name, items in lists.items()},
        frames=[read_frame(name, frame, lists, traits, cues) for name, frame in found["frames"].items()],
        choices=[
            [Choice(*weighed(name), read_lists(mapping(name, own))) for name, own in mapping(*group).items()]
            for group in found["choices"].items()
        ],
        cue_slots=list(cues),
        unions={name: list(entries(name, parts)) for name, parts in found["unions"].items()},
        forms={name: read_form(name, rules) for name, rules in found["forms"].items()},
    )
    check_slots(grammar, [*found["optional"]])
    return grammar


def read_frame(name: Text, content: Any, lists: Lists, traits: dict[Text, Lists], cues: CueSlots) -> Frame:
    own = mapping(name, content)
    roles = []
    for role_name in ROLES:
        role = dict(mapping(name, own.get(role_name, {})))
        always, one_of = (
            flatten(entries(name, role.pop(key)), lists) if key in role else {} for key in ("traits", "one_of")
        )
        shared = [read_words(role, lists, cues), *(traits[known(trait, traits, "trait")] for trait in always)]
        kinds = [pool(trait, n, [*shared, traits[known(trait, traits, "trait")]], cues) for trait, n in one_of.items()]
        roles.append(kinds or [pool("", 1, shared, cues)])
        if not all(kind.nouns and "" not in kind.nouns and any(kind.cues.values()) for kind in roles[-1]):
            raise WhatsitError(f"{name.where}: the {role_name} of {quoted(name)} needs nouns and cues. Add them.")
    if not any(kind.name for kind in chain(*roles)):
        check_cues_differ(name, roles[0][0], roles[1][0])
    return Frame(*weighed(name), read_lists({k: v for k, v in own.items() if k not in ROLES}), roles)


def read_words(content: dict[Text, Any], lists: Lists, cues: CueSlots) -> Lists:
    """The nouns and cues of a role or a trait."""
    keys = {"nouns", "traits", "one_of", *chain(*cues.values())}
    words = {known(key, keys, "key"): flatten(entries(key, items), lists) for key, items in content.items()}
    if listed := next((noun for noun in words.get(Text("nouns"), ()) if re.search("[，、；]", noun)), None):
        raise WhatsitError(f'{listed.where}: {quoted(listed)} is read as one noun. Write "," between nouns.')
    return words


def pool(name: str, weight: int, sources: list[Lists], cues: CueSlots) -> Kind:
    def together(keys: Sequence[str]) -> Entries:
        found = [source[key] for key in keys for source in sources if key in source]
        return found[0] if len(found) == 1 else sum(map(Counter, found), Counter())

    nouns = together(["nouns"])
    new = {Text.at(noun[1:-1], noun.where): n for noun, n in nouns.items() if NEW_NOUN.fullmatch(noun)}
    seen = {noun: n for noun, n in nouns.items() if not NEW_NOUN.fullmatch(noun)} if new else nouns
    return Kind(name, weight, seen, new, {slot: together(keys) for slot, keys in cues.items()})


def check_cues_differ(frame: Text, subject: Kind, other: Kind) -> None:
    for slot, cues in other.cues.items():
        for cue in cues:
            if cue in subject.cues[slot]:
                twin = next(same for same in subject.cues[slot] if same == cue)
                raise WhatsitError(
                    f"{cue.where}: the cue {quoted(cue)} is under both roles of the frame {quoted(weighed(frame)[0])} "
                    f"(also at {twin.where}), so it cannot tell them apart. Remove it from one."
                )


def read_lists(content: dict[Text, Any]) -> Lists:
    return {name: entries(name, items) for name, items in content.items()}


def read_form(name: Text, content: Any) -> dict[str, str]:
    rules = mapping(name, content)
    for pattern, replacement in rules.items():
        try:
            replaces((compiles(pattern), replacement))
        except ValueError as error:
            raise WhatsitError(f"{pattern.where}: {error}. Write `pattern: replacement`.") from None
    return rules


def weighed(entry: Text) -> tuple[Text, int]:
    """Splits "big *3" into its text and weight."""
    if match := WEIGHT.search(entry):
        if not re.fullmatch(r"[1-9]\d{0,3}", match[1]):
            raise WhatsitError(f"{entry.where}: the weight in {quoted(entry)} should be a whole number, 1 to 9999.")
        return Text.at(entry[: match.start()], entry.where), int(match[1])
    return entry, 1


def entries(name: Text, items: Any) -> Entries:
    if not items or not isinstance(items, list) or not all(isinstance(item, Text) for item in items):
        raise WhatsitError(
            f"{name.where}: {quoted(name)} should be a list of words, such as [a, b]. "
            "Put quotes around an entry that has a colon or brackets."
        )
    weights: Entries = {}
    for text, weight in map(weighed, items):
        weights[text] = weights.get(text, 0) + weight
    return weights


def mapping(name: Text, content: Any) -> dict[Any, Any]:
    if not isinstance(content, dict):
        raise WhatsitError(f"{name.where}: {quoted(name)} should hold indented `key: value` lines.")
    return content


def known(name: Text, names: Any, what: str) -> Text:
    if name not in names:
        raise WhatsitError(f"{name.where}: there is no {what} {quoted(name)}. {suggest(name, names)}")
    return name


def flatten(items: Entries, lists: Lists) -> Entries:
    """Replaces each entry that is only a <list> by that list's entries, so that all get their share."""
    for _ in range(MAX_NESTING):
        nested = [text for text in items if text[:1] + text[-1:] == "<>" and text[1:-1] in lists]
        if not nested:
            return items
        flat = Counter({text: weight for text, weight in items.items() if text not in nested})
        for text in nested:
            flat.update({inner: weight * items[text] for inner, weight in lists[text[1:-1]].items()})
        items = flat
    raise too_nested(nested[0])


def too_nested(entry: Text) -> WhatsitError:
    return WhatsitError(
        f"{entry.where}: {quoted(entry)} contains itself, or nests over {MAX_NESTING} lists. Break the loop."
    )


def all_entries(grammar: Grammar) -> Iterator[Text]:
    kinds = [kind for frame in grammar.frames for kind in chain(*frame.roles)]
    every = [items for lists in scopes(grammar) for items in lists.values()]
    every += [items for kind in kinds for items in (kind.nouns, *kind.cues.values())]
    return chain.from_iterable({id(items): items for items in every}.values())  # frames share many lists


def grammar_words(grammar: Grammar) -> tuple[set[str], set[str]]:
    """All words as the grammar spells them, and its nouns. The new nouns are in neither."""
    words = {word for entry in set(all_entries(grammar)) for word in SLOT.sub(" ", entry).split()}
    words |= {word for rules in grammar.forms.values() for text in rules.values() for word in text.split()}
    return words, {noun for frame in grammar.frames for kind in chain(*frame.roles) for noun in kind.nouns}


def scopes(grammar: Grammar) -> list[Lists]:
    choices = [choice.lists for group in grammar.choices for choice in group]
    return [grammar.lists, *choices, *(frame.lists for frame in grammar.frames)]


def check_slots(grammar: Grammar, optional: list[Text]) -> None:
    """Entries with a missing list are dropped quietly, so a misspelt name has to be caught here."""
    defined = {
        *ROLES,
        SAME,
        NOTHING,
        *optional,
        *grammar.cue_slots,
        *grammar.unions,
        *(name for lists in scopes(grammar) for name in lists),
    }
    used = {"sentence", *(part for parts in grammar.unions.values() for part in parts)}
    for entry in dict.fromkeys(all_entries(grammar)):
        for name, form in SLOT.findall(entry):
            used.add(known(Text.at(name, entry.where), defined, "list"))
            if form:
                known(Text.at(form, entry.where), grammar.forms, "form")
    for frame in grammar.frames:
        for name in frame.lists:
            known(name, used, "wording that uses the key")
