"""The small networks that scripts/fit_forty.py fits by self-play, one pair for each table."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from forty_tui.bots.forty.kernel import Array

FITTED = Path(__file__).with_name("fitted")

Layers = list[Array]
"""A matrix of weights and a column of biases for each layer in turn."""


class Networks(NamedTuple):
    policy: Layers
    """What a throw is worth beside the others, in points."""
    value: Layers
    """The log odds of winning, between two deals."""


@cache
def fitted_for(players: int) -> Networks:
    with np.load(FITTED / f"{players}.npz") as parts:
        return Networks._make(
            [parts[part] for part in parts if part.startswith(name)] for name in Networks._fields
        )


def stacked(features: list[Array | float], count: int) -> Array:
    """The input of a network: a row for each feature, and a column for each case."""
    inputs = np.empty((len(features), count), dtype=np.float32)
    for row, feature in zip(inputs, features, strict=True):
        row[:] = feature
    return inputs


def activations(layers: Layers, inputs: Array) -> list[Array]:
    """The inputs, what each hidden layer makes of them, and last the output."""
    found = [inputs]
    for weights, biases in zip(layers[::2], layers[1::2], strict=True):
        layer = weights @ found[-1]
        layer += biases
        found.append(layer if biases is layers[-1] else np.maximum(layer, 0, out=layer))
    return found


def output(layers: Layers, inputs: Array) -> Array:
    return np.asarray(activations(layers, inputs)[-1][0])
