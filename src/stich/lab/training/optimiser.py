"""SOAP (Vyas and others, 2024): Adam, run in the eigenbasis of each layer's gradients.

The features are strongly correlated and the layers small, so the change of basis costs little and
speeds learning up several times. PyTorch has no such optimiser.
"""

from collections.abc import Iterable

import torch
from torch import Tensor

_MOMENTUM, _MEMORY = 0.9, 0.99
_STEPS_PER_BASIS = 40


class _Layer:
    def __init__(self, weights: Tensor) -> None:
        self.weights = weights
        rows, columns = weights.view(-1, weights.shape[-1]).shape
        self.mean, self.variance = torch.zeros(rows, columns), torch.zeros(rows, columns)
        self.spreads = [torch.zeros(rows, rows), torch.zeros(columns, columns)]
        self.bases = [torch.eye(rows), torch.eye(columns)]
        self.steps = 0

    def step(self, gradient: Tensor, rate: float, decay: float) -> None:
        self.steps += 1
        self.spreads[0].addmm_(gradient, gradient.T, beta=_MEMORY)
        self.spreads[1].addmm_(gradient.T, gradient, beta=_MEMORY)
        if self.steps % _STEPS_PER_BASIS == 0:
            self._turn()
        left, right = self.bases
        self.mean.lerp_(gradient, 1 - _MOMENTUM)
        self.variance.lerp_((left.T @ gradient @ right).square_(), 1 - _MEMORY)
        update = (left.T @ self.mean @ right) / self.variance.sqrt().add_(1e-9)
        rate *= (1 - _MEMORY**self.steps) ** 0.5 / (1 - _MOMENTUM**self.steps)
        change = (left @ update @ right.T).view_as(self.weights)
        self.weights.mul_(1 - rate * decay).sub_(change, alpha=rate)

    def _turn(self) -> None:
        """Move to the current eigenbases, taking the variances along."""
        bases = [torch.linalg.eigh(spread.double())[1].float() for spread in self.spreads]
        left, right = ((new.T @ old).square() for new, old in zip(bases, self.bases, strict=True))
        self.variance, self.bases = left @ self.variance @ right.T, bases


class Soap:
    def __init__(self, parameters: Iterable[Tensor], decay: float = 0.0) -> None:
        self._layers = [_Layer(weights) for weights in parameters]
        self._decay = decay

    def step(self, rate: float) -> None:
        """Follow the gradients, and clear them."""
        with torch.no_grad():
            for layer in self._layers:
                if (gradient := layer.weights.grad) is not None:
                    layer.step(gradient.view_as(layer.mean), rate, self._decay)
                    layer.weights.grad = None
