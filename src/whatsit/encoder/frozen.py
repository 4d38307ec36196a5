"""Loads a pretrained encoder with `transformers`, and runs it on many sentences."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

import torch
from torch import Tensor, nn

from whatsit.context.encoder import Passage, hidden_states
from whatsit.encoder.files import NEEDED, EncoderFiles
from whatsit.errors import WhatsitError, quoted

BATCH = 16  # more is no faster on a CPU, and slower for DeBERTa
MAX_PIECES = 512
LOCAL: dict[str, Any] = {"local_files_only": True, "trust_remote_code": False}


class Frozen:
    def __init__(self, model: nn.Module, tokenizer: Any, settings: Any):
        self.model, self.tokenizer = model.eval().requires_grad_(False), tokenizer
        self.layers: int = settings.num_hidden_layers
        self.width: int = settings.hidden_size
        self.max_pieces = min(MAX_PIECES, getattr(settings, "max_position_embeddings", MAX_PIECES) - 2)  # RoBERTa's 2
        self.size = sum(weight.numel() for weight in model.parameters())
        # What stood in for a missing word when the encoder was trained. T5 has no mask, and numbers its gaps.
        gap = "<extra_id_0>" if "<extra_id_0>" in tokenizer.all_special_tokens else tokenizer.unk_token
        self.gap: str = tokenizer.mask_token or gap or "_"

    def states(self, passages: Sequence[Passage], layers: list[int], rough: bool = False) -> list[Tensor]:
        """`rough` multiplies in bfloat16 where the CPU has that built in, which is about three times as fast."""
        lengths = [*map(len, self.tokenizer([p.text for p in passages], verbose=False).input_ids)]
        order = sorted(range(len(passages)), key=lengths.__getitem__)  # saves work on padding
        if lengths[order[-1]] > self.max_pieces:
            raise WhatsitError(
                f"{quoted(passages[order[-1]].text)} has {lengths[order[-1]]} of the encoder's word pieces, over its "
                f"limit of {self.max_pieces}. Shorten it."
            )
        found: dict[int, Tensor] = {}
        with torch.autocast("cpu", torch.bfloat16, enabled=rough and has_bfloat16()):
            for start in range(0, len(order), BATCH):
                some = order[start : start + BATCH]
                states = hidden_states(self.model, self.tokenizer, [passages[i] for i in some], layers)
                found.update(zip(some, states, strict=True))
        return [found[i] for i in range(len(passages))]


def has_bfloat16() -> bool:
    """Other CPUs imitate it, which is slower than float32."""
    return bool(torch.cpu._is_avx512_bf16_supported())


@lru_cache(1)
def load_encoder(files: EncoderFiles) -> Frozen:
    from transformers import (
        MODEL_FOR_TEXT_ENCODING_MAPPING,
        AutoConfig,
        AutoModel,
        AutoModelForTextEncoding,
        AutoTokenizer,
    )

    remedy = f"Use an encoder like BERT, RoBERTa or T5, with its whole {', '.join(NEEDED)}."
    try:
        with quiet(), torch.random.fork_rng(devices=[]):
            settings = AutoConfig.from_pretrained(files.folder, **LOCAL)
            # The first of these leaves out T5's decoder, but does not know every encoder.
            kind = AutoModelForTextEncoding if type(settings) in MODEL_FOR_TEXT_ENCODING_MAPPING else AutoModel
            model, report = kind.from_pretrained(
                files.folder, dtype=torch.float32, use_safetensors=True, output_loading_info=True, **LOCAL
            )
            tokenizer = AutoTokenizer.from_pretrained(files.folder, padding_side="right", **LOCAL)
            frozen = Frozen(model, tokenizer, settings)
            frozen.states([Passage("it", ((0, 2),))], [frozen.layers])  # a model of another kind fails here
    except Exception as error:  # transformers passes on whatever its readers and models raise
        reason = str(error).partition("\n")[0]
        raise WhatsitError(f"model.encoder: {files.source} cannot be loaded ({reason}). {remedy}") from None
    # transformers would fill a missing weight with random numbers, and make up a missing vocabulary.
    if missing := sorted(name for name in report["missing_keys"] if not name.startswith("pooler.")):
        raise WhatsitError(f"model.encoder: {files.source} lacks the weights {missing[0]}. {remedy}")
    if not any((files.folder / name).is_file() for name in ("tokenizer.json", *tokenizer.vocab_files_names.values())):
        raise WhatsitError(f"model.encoder: {files.source} has no tokenizer. {remedy}")
    return frozen


@contextmanager
def quiet() -> Iterator[None]:
    """transformers would warn of each part that we leave out on purpose, such as a decoder."""
    from transformers.utils import logging

    level, bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    try:
        yield
    finally:
        logging.set_verbosity(level)
        if bars:
            logging.enable_progress_bar()  # type: ignore[no-untyped-call]
