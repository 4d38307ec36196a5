"""What differs on other machines and in pipes, tested with stand-ins."""

import ntpath
from pathlib import Path

import pytest
import torch

from whatsit.report.progress import progress_bar
from whatsit.runs.create import own_settings
from whatsit.runs.run import relative


def test_a_path_on_another_drive_is_kept_whole(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("os.path.relpath", ntpath.relpath)
        assert relative("C:/class/data", Path("D:/runs/a")) == "C:/class/data"
    assert relative("/class/data", Path("/class/runs/a")) == "../../data"


def test_training_reseeds_no_gpu(monkeypatch):
    for name in ("torch.cuda.manual_seed_all", "torch.mps.manual_seed"):
        monkeypatch.setattr(name, lambda seed: pytest.fail("It reseeded a GPU."))
    before = torch.get_rng_state()
    with own_settings(7):
        assert torch.initial_seed() == 7
    assert torch.equal(torch.get_rng_state(), before)


def test_progress_in_a_pipe_is_a_few_plain_lines(capsys, monkeypatch):
    monkeypatch.setattr("whatsit.report.progress.LOG_EVERY", 0)  # as if each step took long
    with progress_bar("Training", 1000, "step") as bar:
        for _ in range(1000):
            bar.update()
    assert capsys.readouterr().err == "".join(f"Training: {n:,} of 1,000 steps\n" for n in range(0, 1001, 200))
