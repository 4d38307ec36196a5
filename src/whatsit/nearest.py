"""What the word vectors learned: the words whose vectors point the same way."""

import torch
import torch.nn.functional as F

from whatsit.errors import WhatsitError, quoted, suggest
from whatsit.runs.run import Run
from whatsit.text.sentence import Sentence, check_text
from whatsit.text.tokenizer import PAD, PLACEHOLDERS, UNKNOWN


@torch.inference_mode()
def nearest_words(run: Run, word: str, count: int) -> list[tuple[str, float]]:
    if run.config.model.encoder:
        raise WhatsitError("An encoder gives a word another vector in each sentence. Use a config such as default.")
    if not isinstance(count, int) or count < 1:
        raise WhatsitError("The number of nearest words must be a whole number, 1 or more.")
    check_text(word)
    asked = run.reader.splitter.whole(word.strip())
    left_out = {PAD, UNKNOWN, *PLACEHOLDERS, asked.form}
    known = {form: n for form, n in sorted(run.vocabulary.ids.items()) if form not in left_out}
    alone = [Sentence(form, [form], [form], [n], 0, []) for form, n in [(asked.form, asked.id), *known.items()]]
    if not asked.form or run.vocabulary.unknown(alone[0]):
        remedy = suggest(asked.form, known)
        raise WhatsitError(
            f"The model has no vector for {quoted(word)}. "
            + (remedy if remedy.endswith("?") else "Give one word that it was trained on.")
        )
    vectors = F.normalize(run.model.embed(run.vocabulary.encode(alone))[:, 0], dim=1)
    cosines = (vectors[1:] @ vectors[0]).tolist()
    return sorted(zip(known, cosines, strict=True), key=lambda pair: -pair[1])[:count]
