"""What page/words.js needs to split a sentence and choose its pronoun as text/ does."""

import json
from typing import Any

from whatsit.text import dictionary
from whatsit.text.language import other_languages
from whatsit.text.sentence import MAX_CHARACTERS, Reader
from whatsit.text.tokenizer import MAX_WORDS, same_characters


def export_reader(reader: Reader) -> dict[str, Any]:
    """The argument of `makeReader`. Write it without escapes: they would double the size of a dictionary."""
    language, splitter = reader.language, reader.splitter
    changed = {*same_characters(language), *(splitter.dictionary.variants if splitter.dictionary else ())}
    return {
        **language.model_dump(include={"pronoun", "spaces", "joins"}),
        "pronouns": language.pronouns,
        "same": {character: splitter.form(character) for character in sorted(changed)},
        "words": json.loads(splitter.tokenizer.to_str())["pre_tokenizer"]["pattern"]["Regex"],
        "dictionary": export_dictionary(reader),
        "marked": reader.marked.pattern,
        "blank": reader.blank.pattern,
        "maxWords": MAX_WORDS,
        "maxCharacters": MAX_CHARACTERS,
        "others": [
            other.model_dump(include={"name", "config", "spaces"}) | {"pronouns": other.pronouns}
            for other in other_languages(language)
        ],
    }


def export_dictionary(reader: Reader) -> dict[str, Any] | None:
    if not reader.splitter.dictionary:
        return None
    data = reader.splitter.dictionary.as_data()
    return {
        "words": data["words"],
        "apart": data["apart"],
        "stretch": reader.splitter.stretch.pattern,
        "longest": dictionary.LONGEST,
        "rare": dictionary.RARE,
        "unlisted": dictionary.UNLISTED,
    }
