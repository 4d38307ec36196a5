from typing import NamedTuple
class Check(NamedTuple):
    step: int
    loss: float
    accuracy: float
    pair_accuracy: float
    headline: list[list[float]]
