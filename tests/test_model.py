import pytest
import torch
import torch.nn.functional as F

from whatsit.data.tokenizer import MAX_WORDS
from whatsit.model import REACH, Layer, Model, Near, attention

SHAPES = [(1, 0), (4, 0), (1, 3), (2, 14)]


def scrambled(heads, window):
    """A fresh layer has identities and zeros, which would hide mistakes."""
    torch.manual_seed(0)
    layer = Layer(16, heads, window).double()
    for weight in layer.parameters():
        torch.nn.init.normal_(weight, std=0.3)
    return layer


def sentences(lengths=(9, 5, 7)):
    mask = torch.arange(max(lengths)) < torch.tensor(lengths)[:, None]
    return torch.randn(*mask.shape, 16).double() * mask[..., None], mask, torch.tensor([6, 0, 6])


def test_scores_of_112_and_96_give_88_and_12():
    weights = attention(torch.tensor([112.0, 96.0]), 64, torch.tensor([True, True]))
    assert weights.tolist() == pytest.approx([0.88, 0.12], abs=0.005)


@pytest.mark.parametrize(("heads", "window"), SHAPES)
def test_agrees_with_torch(heads, window):
    layer = scrambled(heads, window)
    x, mask, it = sentences()
    trace = layer(x, mask, it)
    z = F.scaled_dot_product_attention(trace.q, trace.k, trace.v, mask[:, None, None])
    torch.testing.assert_close(z.transpose(1, 2).flatten(2) @ layer.Wo, trace.output)


@pytest.mark.parametrize(("heads", "window"), SHAPES)
@pytest.mark.parametrize("longest", [9, MAX_WORDS])
def test_the_row_alone_equals_that_row_of_the_matrix(heads, window, longest):
    layer = scrambled(heads, window)
    x, mask, it = sentences((longest, 5, 7))
    trace, row = layer(x, mask, it), layer.row(x, mask, it)
    torch.testing.assert_close(row, trace.pattern[range(3), :, it])
    torch.testing.assert_close(layer.fetch(x, row), trace.output[range(3), it])
    assert REACH >= MAX_WORDS


@pytest.mark.parametrize(("heads", "window"), SHAPES)
def test_padding_and_batching_change_no_weight(heads, window):
    layer = scrambled(heads, window)
    x, mask, it = sentences()
    together = layer.row(x, mask, it)
    torch.testing.assert_close(together[1:2, :, :5], layer.row(x[1:2, :5], mask[1:2, :5], it[1:2]))
    assert not together[1, :, 5:].any()


@pytest.mark.parametrize(("heads", "window"), SHAPES)
def test_only_a_window_lets_the_cue_change_the_ratio(heads, window):
    layer = scrambled(heads, window)
    x, mask, it = sentences()
    twin = x.clone()
    twin[0, 8] += 1
    first, second = (layer.row(words, mask, it)[0] for words in (x, twin))
    assert torch.allclose(first[:, 1] / first[:, 4], second[:, 1] / second[:, 4]) == (window == 0)


def test_the_window_ends_where_the_config_says():
    near = Near(4, 3)
    torch.nn.init.ones_(near.weight)
    assert (near.by_distance().any(1).nonzero()[:, 0] - REACH).tolist() == [-3, -2, -1, 0, 1, 2, 3]


def test_the_textbook_layer_has_no_window_weights():
    names = {name for name, weight in Layer(16, 1, 0).named_parameters() if weight.numel()}
    assert names == {"position", "Wq", "Wk", "Wv", "Wo"}


def test_a_word_is_the_mean_of_its_pieces():
    table = torch.randn(5, 16)
    vectors = Model(table, False, 16, 1, 0, 8).embed(torch.tensor([[1, 3], [2, 0], [0, 0]]))
    torch.testing.assert_close(vectors, torch.stack([(table[1] + table[3]) / 2, table[2], torch.zeros(16)]))
