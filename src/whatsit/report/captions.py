"""The sentences that the terminal and the figures both say."""

from collections.abc import Collection, Sequence

from whatsit.answer import Answer, noun_weights
from whatsit.config import ModelConfig

MATTERS = 0.05  # a smaller fall in a weight is not worth naming
NO_WINDOW = (
    "With model.window 0, the query of the pronoun and the keys of the nouns never see the cue, so each head's "
    "ratio between the two nouns is the same in both sentences and cannot flip. "
    "To let them see their neighbours, raise model.window or use the config default or two-layer."
)
CAUSAL = (
    "With model.causal, nothing sees a later word. The cue comes after the pronoun, so up to the pronoun the two "
    "sentences are the same, and its attention cannot flip. A model that writes text settles the matter later, "
    "at the cue or after it."
)
RIGHT_ANYWAY = (
    "An answer can still be right while the attention is not: the pronoun also attends to the cue, "
    "and the cue's value tips the weighted sum towards one noun."
)


def is_textbook(model: ModelConfig) -> bool:
    return not model.window and model.layers == 1 and not model.encoder


def why_no_flip(model: ModelConfig) -> str | None:
    if model.causal:
        return CAUSAL
    return f"{NO_WINDOW} {RIGHT_ANYWAY}" if is_textbook(model) else None


def model_caption(answer: Answer) -> str:
    model = answer.origin.run.config.model
    kind = "the textbook layer" if is_textbook(model) else "one layer behind a window"
    kind = "one layer on a frozen pretrained encoder" if model.encoder else "two layers" if model.layers == 2 else kind
    caption = f"Model: {answer.origin.name} ({kind}{f', {model.heads} heads' * (model.heads > 1)})"
    return f"{caption}. {credit}" if (credit := answer.origin.run.credit()) else caption


def verdict(answer: Answer) -> str:
    return f"{answer.words[answer.pronoun]} → {answer.answer or 'unsure'}"


def same_word(answer: Answer, place: int) -> list[int]:
    forms = answer.origin.sentence.forms
    return [i for i, form in enumerate(forms) if form == forms[place]]


def largest_fall(answer: Answer, nouns: Collection[int] = ()) -> tuple[float, str]:
    """With the word that it comes from. The answer itself and these nouns are left aside."""
    aside = {*same_word(answer, answer.origin.best), *nouns}
    return max(((fall, answer.words[i]) for i, fall in enumerate(answer.why) if i not in aside), default=(0, ""))


def deciding_word(answer: Answer) -> str:
    (fall, word), weight = largest_fall(answer), answer.without_each_word.weight
    target = f'{"the best guess " * (answer.place is None)}"{answer.words[answer.origin.best]}"'
    if fall < MATTERS:
        return f"no other single word adds as much as {MATTERS} to {target}"
    return f'without "{word}", {target} falls from {weight:.2f} to {max(weight - fall, 0):.2f}'


def headline_why(headline: Sequence[Answer]) -> str:
    run, parts = headline[0].origin.run, []
    for answer, verb in zip(headline, (" falls", ""), strict=True):
        nouns = run.reader.read(answer.sentence, run.info.language.headline.answers).candidates
        fall, word = largest_fall(answer, [i for noun in nouns for i in noun.places])
        parts.append(f'without "{word}", {answer.words[answer.origin.best]}{verb} by {fall:.2f}')
    return f"Why: {'; '.join(parts)}."


def ratios(headline: Sequence[Answer]) -> list[str]:
    """Between the two nouns' weights, in each sentence. Heads are not averaged, as each has a ratio of its own."""
    run = headline[0].origin.run
    nouns = " : ".join(run.info.language.headline.answers) + " in head 1" * (run.config.model.heads > 1)
    return [f"{nouns} = {ratio(*pair)}" for pair in noun_weights(run, [answer.heads[0] for answer in headline])]


def ratio(first: float, second: float) -> str:
    times = max(first, second, 1e-30) / max(min(first, second), 1e-30)
    text = f"{times:.2f}" if times < 100 else f"{times:,.0f}" if times < 1e6 else "over a million"
    return f"{text} : 1" if first >= second else f"1 : {text}"


def first_layer_reads(answer: Answer) -> str:
    reads = (f'"{answer.words[head.index(max(head))]}" {max(head):.2f}' for head in answer.layers[0])
    return f'In layer 1, the heads of "{answer.words[answer.pronoun]}" read {", ".join(reads)}.'
