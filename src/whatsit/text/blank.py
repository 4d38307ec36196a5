"""WinoGrande writes `the _` where a pronoun could stand. But in "the _ dress was red", none could.

These patterns only decide whether a sentence can be read at all, never its answer. The lesson page runs
`blank_pattern` too, so it keeps to what Python and JavaScript share.
"""

import re
from collections.abc import Iterable

THE_BLANK = r"\bthe\s+_+"  # as language.yaml has it

VERBS = "(?:is|was|are|were|has|have|had|does|did|would|could|should|must)(?:n?['’]t)?|will|can|seem(?:s|ed)|looked"
NOT_NOUNS = (
    f"{VERBS}|may|might|won|[a-z]+ly|[a-z]+[^e]ed|also|always|never|often|still|just|already|now|then|even|itself|alone"
    "|first|last|more|less|better|instead|anyway|again|today|here|there|off|out|up|down|away|back|all|both|too"
    "|and|but|or|so|as|because|since|although|though|while|when|if|before|after|that|which|who|to|in|on|at|for|with"
    "|i|you|he|she|it|we|they|this|these|those|everyone|a|an|the|from|into|by"
)
ONE = r"\s+ones?\b(?!\s+(?:day|night|morning|time|by)\b)"  # "the _ one" is a whole phrase, as "it" is
GOES_ON = (
    r"[a-z_]|['’-][a-z]"  # the _'s lid, the _-shaped box
    r"|\s+of\b"  # the _ of the box
    rf"|\s+(?!(?:{NOT_NOUNS})\b)[a-z]+(?:['’]s\b|\s+(?:{VERBS})\b)"  # the _ dress was
)
LAST_WORD = re.compile(  # of its clause
    rf"{THE_BLANK}\s+(?!(?:{NOT_NOUNS}|ones?)\b)([a-z]+)\s*(?:[.,]|$|\b(?:because|since|as|to|in)\b)", re.IGNORECASE
)


def blank_pattern(blank: str | None) -> str:
    """What to read as the pronoun, given a language's `blank`."""
    if blank == THE_BLANK:
        return rf"{THE_BLANK}s?(?:{ONE}|(?!{ONE}))(?!{GOES_ON})"
    return blank or "(?!)"


def stands_before_a_noun(text: str, options: Iterable[str]) -> bool:
    """As in "She had a red dress and a blue dress, and wore the _ dress": the next word follows an option too."""
    match = LAST_WORD.search(text) if "_" in text else None
    return match is not None and any(f"{option} {match[1]}".lower() in text.lower() for option in options)
