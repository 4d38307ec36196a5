import shutil
from pathlib import Path

import pytest
import torch
from conftest import QUICK, TOY_FRAMES
from safetensors.torch import save_file
from tokenizers import ByteLevelBPETokenizer

import whatsit
from whatsit.data.vectors import load_vectors


@pytest.fixture
def vectors():
    """A tiny stand-in for GPT-2, with the same files."""
    Path("my vectors").mkdir()
    tokenizer = ByteLevelBPETokenizer()
    tokenizer.train_from_iterator([TOY_FRAMES], vocab_size=300, min_frequency=1, show_progress=False)
    tokenizer.save("my vectors/tokenizer.json")
    save_file({"wte.weight": torch.randn(300, 24), "h.0.mlp.weight": torch.ones(2)}, "my vectors/model.safetensors")
    return "model.vectors=my vectors"


def test_the_table_stays_frozen_and_the_run_needs_nothing_else(toy, vectors):
    folder = whatsit.load("toy.yaml", QUICK, vectors).run.folder
    _, table = load_vectors("my vectors")
    shutil.rmtree("my vectors")
    model = whatsit.load(folder)
    assert torch.equal(model.run.model.embed.weight, table)
    result = model.resolve("The axolotl couldn't cross the esplanade because it was too lethargic.")
    assert result.unknown == []
    assert len(result.attention) == len(result.words) == 12


def test_no_network_says_what_is_needed(refused, monkeypatch):
    def offline(*args, **kwargs):
        raise ConnectionError

    monkeypatch.setattr("huggingface_hub.hf_hub_download", offline)
    message = refused("train", "--config", "word-vectors")
    assert "model.safetensors" in message
    assert "model.vectors=FOLDER" in message


def test_the_lesson_refuses_pretrained_vectors(refused):
    assert "5 MB" in refused("lesson", "--config", "word-vectors")
