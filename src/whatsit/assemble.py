"""Puts together the model that a config describes: word vectors, a context, and the one attention layer."""

import torch
from torch import Tensor, nn

from whatsit.config import ModelConfig
from whatsit.context.earlier_layer import EarlierLayer
from whatsit.context.encoder import FromEncoder
from whatsit.context.plain import Plain, Positions
from whatsit.context.window import Window
from whatsit.data.vectors import FrozenVectors
from whatsit.model import Layer, Model


def build_model(config: ModelConfig, table: Tensor) -> Model:
    """`table` has a row for each word, or with pretrained vectors for each piece of a word. Row 0 is for padding.

    With an encoder it has only the mean and the spread of the hidden states.
    """
    layer = Layer(config.width, config.heads, config.scale)
    return Model(build_embedding(config, table), build_context(config), layer, config.sharpness, config.causal)


def random_table(words: int, width: int) -> Tensor:
    return torch.cat([torch.zeros(1, width), 0.3 * torch.randn(words - 1, width)])


def build_embedding(config: ModelConfig, table: Tensor) -> nn.Module:
    if config.encoder:
        return FromEncoder(table, config.width)
    if config.vectors:
        return FrozenVectors(table, config.width)
    return nn.Embedding(len(table), config.width, padding_idx=0, _weight=table)


def build_context(config: ModelConfig) -> nn.Module:
    positions = Positions(config.width, config.positions)
    if config.layers == 2:
        return EarlierLayer(positions, Layer(config.width, config.first_heads, config.scale), config.width)
    if config.window:
        return Window(positions, config.width, config.window, config.gates, config.causal)
    return Plain(positions)
