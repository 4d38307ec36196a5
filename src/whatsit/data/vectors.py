"""The input vectors of a pretrained model. Only its table is read: none of its layers runs."""

from pathlib import Path

import torch
import torch.nn.functional as F
from safetensors import SafetensorError, safe_open
from tokenizers import Tokenizer
from torch import Tensor, nn

from whatsit.config import VECTOR_FILES
from whatsit.data.hub import hub_name
from whatsit.errors import WhatsitError

TABLE_NAMES = ("wte.weight", "word_embeddings.weight", "embed_tokens.weight")  # GPT-2, BERT, Llama


class FrozenVectors(nn.Module):
    """A word is the mean of its pieces' vectors, which reach the layer's width through one learned linear map."""

    def __init__(self, table: Tensor, width: int):
        super().__init__()
        self.weight = nn.Parameter(table, requires_grad=False)
        self.project = nn.Linear(table.shape[1], width, bias=False)

    def forward(self, pieces: Tensor) -> Tensor:
        """(B, L, pieces) -> (B, L, D). Each distinct piece is mapped once. Piece 0 is padding, and its vector is 0."""
        distinct, index = torch.unique(pieces.flatten(), return_inverse=True)
        vectors = F.embedding(index.view_as(pieces), self.project(self.weight[distinct]))
        return vectors.sum(2) / (pieces > 0).sum(2, keepdim=True).clamp(min=1)  # embedding_bag needs a new torch on mps


def load_vectors(source: str) -> tuple[Tokenizer, Tensor]:
    """The model's tokenizer, and its table after a row of zeros for padding."""
    spelling, weights = (fetch(source, name) for name in VECTOR_FILES)
    try:
        tokenizer = Tokenizer.from_file(str(spelling))
    except Exception as error:  # tokenizers raises nothing more exact
        raise WhatsitError(f"{spelling}: is not a tokenizer ({error}). Download it again.") from None
    tokenizer.no_padding()
    tokenizer.no_truncation()
    try:
        with safe_open(weights, "pt") as file:
            names = [name for name in file.keys() if name.endswith(TABLE_NAMES)]  # noqa: SIM118 (not a dict)
            table = file.get_tensor(names[0]).float() if names else torch.empty(0)
    except (SafetensorError, OSError) as error:
        raise WhatsitError(f"{weights}: cannot be read ({error}). Download it again.") from None
    if len(table) < tokenizer.get_vocab_size():
        raise WhatsitError(f"{weights}: has no table of vectors for its tokenizer. Use a model like GPT-2 or BERT.")
    # What all vectors share says nothing about a word. Runs store the table at half precision.
    table = F.normalize(table - table.mean(0), dim=1) * table.shape[1] ** 0.5 / 2
    return tokenizer, F.pad(table, (0, 0, 1, 0)).half().float()


def fetch(source: str, name: str) -> Path:
    if not (hub := hub_name(source)):
        return Path(source, name)
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(hub.name, name, revision=hub.revision))
    except Exception as error:  # the hub's client passes on whatever the network raises
        raise WhatsitError(
            f"model.vectors: could not get {name} of {hub.name} from huggingface.co ({type(error).__name__}). "
            f"This config needs the network once. Without one, put that model's {' and '.join(VECTOR_FILES)} "
            "in a folder, and use --set model.vectors=FOLDER."
        ) from None
