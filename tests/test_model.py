import itertools
import math
from pathlib import Path

import pytest
import torch
from conftest import QUICK, ROOT, TIRED

import whatsit
from whatsit import model as core
from whatsit.assemble import build_model, random_table
from whatsit.config import load_config
from whatsit.context.plain import REACH
from whatsit.context.window import Near
from whatsit.data.vectors import FrozenVectors
from whatsit.text.tokenizer import MAX_WORDS

TEXTBOOK, WINDOW, TWO = "model.window=0", "model.window=3", "model.window=0 model.layers=2"
CONTEXTS = [TEXTBOOK, f"{TEXTBOOK} model.heads=4", WINDOW, "model.heads=2", f"{WINDOW} model.gates=0", TWO]


def scrambled(*settings):
    """A fresh model has identities and zeros, which would hide mistakes."""
    torch.manual_seed(0)
    model = build_model(load_config("default", ["model.width=16", *settings]).config.model, random_table(200, 16))
    for weight in model.parameters():
        torch.nn.init.normal_(weight, std=0.3)
    model.embed.weight.data[0] = 0
    return model.double()


def sentences(lengths=(9, 5, 7)):
    real = torch.arange(max(lengths)) < torch.tensor(lengths)[:, None]
    return (1 + torch.randperm(199)[: real.numel()]).view(real.shape) * real, real, torch.tensor([6, 0, 6])


def every_row(words):
    return torch.arange(words.shape[1]).expand_as(words)


def twin_weights(model):
    """The pronoun's row in two sentences that differ in a word after it."""
    words, real, pronoun = sentences()
    twin = words.clone()
    twin[0, 8] = words[1, 0]
    return (model(each, real, pronoun) for each in (words, twin))


def test_scores_of_112_and_96_give_88_and_12():
    q, k = torch.ones(1, 64), torch.tensor([[112.0], [96.0]]).expand(2, 64) / 64
    weights = core.attention(q, k, k, torch.tensor([True, True]))[1]
    assert weights[0].tolist() == pytest.approx([0.88, 0.12], abs=0.005)


@pytest.mark.parametrize("settings", CONTEXTS)
def test_agrees_with_torchs_multihead_attention(settings):
    model = scrambled(settings)
    words, real, pronoun = sentences()
    inputs = []
    model.layer.register_forward_pre_hook(lambda _, given: inputs.extend(given[:3]))
    ours, layer = model(words, real, pronoun, every_row(words)).layer, model.layer

    theirs = torch.nn.MultiheadAttention(16, layer.heads, bias=False, batch_first=True).double()
    theirs.in_proj_weight.data = torch.cat([layer.Wq.weight, layer.Wk.weight, layer.Wv.weight])
    theirs.out_proj.weight.data = layer.Wo.weight
    output, weights = theirs(*inputs, key_padding_mask=~real, average_attn_weights=False)
    torch.testing.assert_close(ours.weights, weights)
    torch.testing.assert_close(ours.output, output)
    projected = torch.nn.functional._in_projection_packed(*inputs, theirs.in_proj_weight)
    for mine, their in zip((ours.q, ours.k, ours.v), projected, strict=True):
        torch.testing.assert_close(mine.transpose(1, 2).flatten(2), their)


@pytest.mark.parametrize("settings", CONTEXTS)
@pytest.mark.parametrize("longest", [9, MAX_WORDS])
def test_the_row_alone_equals_that_row_of_the_matrix(settings, longest):
    model = scrambled(settings)
    words, real, pronoun = sentences((longest, 5, 7))
    whole, row = model(words, real, pronoun, every_row(words)), model(words, real, pronoun)
    torch.testing.assert_close(row.layer.weights[:, :, 0], whole.layer.weights[range(3), :, pronoun])
    torch.testing.assert_close(row.scores[:, 0], whole.scores[range(3), pronoun])
    assert REACH >= MAX_WORDS


@pytest.mark.parametrize("settings", CONTEXTS)
def test_padding_and_batching_change_no_weight(settings):
    model = scrambled(settings)
    words, real, pronoun = sentences()
    together = model(words, real, pronoun).layer.weights
    torch.testing.assert_close(together[1:2, ..., :5], model(words[1:2, :5], real[1:2, :5], pronoun[1:2]).layer.weights)
    assert not together[1, ..., 5:].any()


@pytest.mark.parametrize("settings", CONTEXTS)
def test_only_a_context_that_mixes_lets_the_cue_change_the_ratio(settings):
    first, second = (steps.layer.weights[0, :, 0] for steps in twin_weights(scrambled(settings)))
    is_textbook = settings.startswith(TEXTBOOK) and settings != TWO
    assert torch.allclose(first[:, 1] / first[:, 4], second[:, 1] / second[:, 4]) == is_textbook


@pytest.mark.parametrize("settings", CONTEXTS)
def test_under_causal_nothing_sees_a_later_word(settings):
    first, second = twin_weights(scrambled(settings, "model.causal=true"))
    torch.testing.assert_close(first.layer.weights, second.layer.weights)
    torch.testing.assert_close(first.scores, second.scores)
    assert not first.layer.weights[0, ..., 7:].any()


@pytest.mark.parametrize("settings", [TEXTBOOK, WINDOW, TWO])
def test_a_causal_model_trains(toy, settings):
    tired, narrow = whatsit.load("toy.yaml", QUICK, settings, "model.causal=true").headline()
    assert tired.attention == pytest.approx(narrow.attention)


@pytest.mark.parametrize(("settings", "positions"), [*itertools.product([TEXTBOOK, TWO], [True, False])])
def test_without_positions_the_order_of_words_is_lost(settings, positions):
    model = scrambled(settings, f"model.positions={positions}")
    words, real, pronoun = sentences()
    order = [4, 1, 2, 3, 0, 5, 6, 7, 8]
    straight, swapped = (model(each, real, pronoun).layer.weights for each in (words, words[:, order]))
    assert torch.allclose(straight[0, ..., order], swapped[0]) != positions


@pytest.mark.parametrize(("scale", "divisor"), [(True, 4), (False, 1)])
def test_the_scale_switch(scale, divisor):
    layer = scrambled(f"model.scale={scale}")(*sentences()).layer
    torch.testing.assert_close(layer.scores, layer.q @ layer.k.mT / divisor)


def test_the_window_ends_where_the_config_says():
    near = Near(4, 3, causal=False)
    torch.nn.init.ones_(near.weight)
    assert (near.by_distance().any(1).nonzero()[:, 0] - REACH).tolist() == [-3, -2, -1, 0, 1, 2, 3]


def test_a_word_is_the_mean_of_its_pieces():
    table = random_table(5, 16)
    embed = FrozenVectors(table, 8)
    wanted = embed.project(torch.stack([(table[1] + table[3]) / 2, table[2], table[0]]))
    torch.testing.assert_close(embed(torch.tensor([[[1, 3], [2, 0], [0, 0]]]))[0], wanted)


def test_an_edit_to_the_attention_changes_training_answers_and_math_alike(cli, refused, toy, monkeypatch):
    before = whatsit.load("toy.yaml", QUICK)
    weights = before.resolve(TIRED).attention
    Path("runs").rename("old")
    real = core.attention
    monkeypatch.setattr(core, "attention", lambda q, k, *rest: real(q / math.sqrt(q.shape[-1]), k, *rest))

    assert before.resolve(TIRED).attention != pytest.approx(weights, abs=0.001)
    assert "no longer gives the run's recorded attention" in refused(
        "eval", "--run", "old" / Path(before.run.folder.name)
    )
    after = whatsit.load("toy.yaml", QUICK)
    assert not torch.equal(after.run.model.layer.Wk.weight, before.run.model.layer.Wk.weight)
    step = cli("ask", *toy, "--math", TIRED).out.split("\n4. ")[1].splitlines()
    assert step[0].startswith("Divide by 16,")
    assert [float(line.split()[-1]) for line in step[2:15]] == pytest.approx(
        after.resolve(TIRED).attention, abs=0.00051
    )


@pytest.mark.parametrize(("name", "most"), [("model.py", 110), ("train.py", 80)])
def test_the_core_is_short_enough_to_read_in_class(name, most):
    assert len((ROOT / "src/whatsit" / name).read_text("utf-8").splitlines()) <= most
