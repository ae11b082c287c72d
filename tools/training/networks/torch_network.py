"""The network of `kernels.network` in PyTorch, to be trained.

Features come as a sparse matrix, with a row for each group of each example and a column for each
row of the weights.
"""

import numpy as np
import torch
from scipy.sparse import csc_array, csr_array
from torch.nn import functional

from backbone.kernels.network import FIRST_BIAS, OUTPUT, SECOND_BIAS, SECOND_LAYER, SUITS
from tools.training.networks.self_play import GROUPS

_BATCH = 400
_SAMPLE = 0.35  # States of one game are much alike, so the time is better spent on more games.
_UPPER_RATE = 0.5  # The upper layers take part in every example, so they need smaller steps.


def _product(sparse: csr_array | csc_array, dense: torch.Tensor) -> torch.Tensor:
    rows, starts, amounts = map(torch.from_numpy, (sparse.indices, sparse.indptr, sparse.data))
    return functional.embedding_bag(
        rows, dense, starts[:-1], mode="sum", per_sample_weights=amounts
    )


class _SparseProduct(torch.autograd.Function):
    """`embedding_bag`, whose own gradient takes ten times as long as this one."""

    @staticmethod
    def forward(saved, features: csr_array, weights: torch.Tensor) -> torch.Tensor:
        saved.features = features
        return _product(features, weights.detach())

    @staticmethod
    def backward(saved, gradient: torch.Tensor) -> tuple[None, torch.Tensor]:
        return None, _product(saved.features.tocsc(), gradient.contiguous())


class TorchNetwork(torch.nn.Module):
    """A network and its optimiser. It takes and gives weights in the kernels' layout."""

    def __init__(self, weights: np.ndarray) -> None:
        super().__init__()
        start, (rows, width) = torch.tensor(weights), weights.shape
        self.first = torch.nn.Parameter(start.clone())
        self.first_bias = torch.nn.Parameter(start[FIRST_BIAS].clone())
        self.second = torch.nn.Parameter(start[SECOND_LAYER : SECOND_LAYER + width].clone())
        self.second_bias = torch.nn.Parameter(start[SECOND_BIAS].clone())
        self.output = torch.nn.Parameter(start[OUTPUT].clone())
        # Inputs are centred and scaled, or the large ones would swamp the steps.
        self.register_buffer("means", torch.zeros(rows))
        self.register_buffer("scales", torch.ones(rows, 1))
        upper = [self.first_bias, self.second, self.second_bias, self.output]
        self.optimiser = torch.optim.Adam([{"params": [self.first]}, {"params": upper}], fused=True)

    def forward(self, features: csr_array) -> torch.Tensor:
        """Return the log odds of each example."""
        first, bias = self._first_layer()
        sums = _SparseProduct.apply(features, first).view(-1, GROUPS, len(bias))
        suits, table = sums.split(SUITS, 1)
        pooled = (suits + (table + bias)).relu().sum(1)
        return torch.addmm(self.second_bias, pooled, self.second).relu() @ self.output

    def train_on(
        self, features: csr_array, targets: np.ndarray, rate: float, rng: np.random.Generator
    ) -> float:
        """Make one pass over a sample of the examples, and return its mean cross-entropy."""
        if features.shape[1] > len(self.first):
            features = features[:, : len(self.first)]
        if not self.means.any():
            self._standardise(features)
        first, upper = self.optimiser.param_groups
        first["lr"], upper["lr"] = rate, rate * _UPPER_RATE
        losses = []
        sample = rng.permutation(len(targets))[: max(int(_SAMPLE * len(targets)), _BATCH)]
        for batch in np.array_split(sample, -(-len(sample) // _BATCH)):
            odds = self(features[(batch[:, None] * GROUPS + np.arange(GROUPS)).ravel()])
            loss = functional.binary_cross_entropy_with_logits(odds, torch.tensor(targets[batch]))
            self.optimiser.zero_grad()
            loss.backward()
            self.optimiser.step()
            losses.append(loss.item())
        return float(np.mean(losses))

    @torch.no_grad()
    def weights(self) -> np.ndarray:
        weights, bias = self._first_layer()
        weights[OUTPUT], weights[FIRST_BIAS] = self.output, bias
        weights[SECOND_BIAS] = self.second_bias
        weights[SECOND_LAYER : SECOND_LAYER + len(bias)] = self.second
        return weights.numpy()

    def _first_layer(self) -> tuple[torch.Tensor, torch.Tensor]:
        weights = self.first * self.scales
        return weights, self.first_bias - self.means @ weights

    @torch.no_grad()
    def _standardise(self, features: csr_array) -> None:
        """Take the inputs' means and scales from these examples. The outputs stay as they are."""
        count = features.shape[0] // GROUPS
        shares = np.resize([1 / SUITS] * SUITS + [1], features.shape[0]) / count
        means, squares = shares @ features, shares @ features.power(2)
        self.means[:] = torch.from_numpy(means)
        self.scales[:, 0] = torch.from_numpy(np.maximum(squares - means**2, 1) ** -0.5)
        self.first_bias += self.means @ self.first
        self.first /= self.scales
