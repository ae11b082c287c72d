"""A network as PyTorch trains it. `weights` gives it in the form that `kernels.network` reads."""

import numpy as np
import torch
from scipy.sparse import csc_array, csr_array
from torch.nn import functional

from backbone.kernels.network import FIRST_BIAS, OUTPUT, SECOND_BIAS, SECOND_LAYER, SUITS
from backbone.kernels.vectors import WIDTH
from tools.training.networks.self_play import GROUPS

_BATCH = 400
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
    def backward(saved, slopes: torch.Tensor) -> tuple[None, torch.Tensor]:
        return None, _product(saved.features.tocsc(), slopes.contiguous())


class Learner:
    """`features` has a row for each group of each example, and a column for each feature."""

    def __init__(self, rows: int) -> None:
        self._rows = rows
        self._first = torch.nn.Parameter(0.02 * torch.randn(rows, WIDTH))
        self._bias = torch.nn.Parameter(torch.zeros(WIDTH))
        self._second, self._output = torch.nn.Linear(WIDTH, WIDTH), torch.nn.Linear(WIDTH, 1, False)
        upper = [self._bias, *self._second.parameters(), *self._output.parameters()]
        groups = [{"params": [self._first]}, {"params": upper}]
        self._optimiser = torch.optim.Adam(groups, fused=True)
        # Inputs are centred and scaled, or the large ones would swamp the steps.
        self._means, self._scales = torch.zeros(rows), torch.zeros(rows, 1)

    def learn(
        self, features: csr_array, targets: np.ndarray, rate: float, rng: np.random.Generator
    ) -> None:
        """Go once through the examples, down the cross-entropy."""
        if features.shape[1] > self._rows:
            features = features[:, : self._rows]
        if not self._scales.any():
            self._standardise(features)
        first, upper = self._optimiser.param_groups
        first["lr"], upper["lr"] = rate, rate * _UPPER_RATE
        for chosen in np.array_split(rng.permutation(len(targets)), -(-len(targets) // _BATCH)):
            odds = self.log_odds(features[(chosen[:, None] * GROUPS + np.arange(GROUPS)).ravel()])
            loss = functional.binary_cross_entropy_with_logits(odds, torch.tensor(targets[chosen]))
            self._optimiser.zero_grad()
            loss.backward()
            self._optimiser.step()

    def log_odds(self, features: csr_array) -> torch.Tensor:
        first, bias = self._first_layer()
        suits, table = _SparseProduct.apply(features, first).view(-1, GROUPS, WIDTH).split(SUITS, 1)
        pooled = (suits + (table + bias)).relu().sum(1)
        return self._output(self._second(pooled).relu())[:, 0]

    @torch.no_grad()
    def weights(self) -> np.ndarray:
        weights, bias = self._first_layer()
        weights[OUTPUT], weights[FIRST_BIAS] = self._output.weight[0], bias
        weights[SECOND_BIAS] = self._second.bias
        weights[SECOND_LAYER : SECOND_LAYER + WIDTH] = self._second.weight.T
        return weights.numpy()

    def _first_layer(self) -> tuple[torch.Tensor, torch.Tensor]:
        weights = self._first * self._scales
        return weights, self._bias - self._means @ weights

    def _standardise(self, features: csr_array) -> None:
        count = features.shape[0] // GROUPS
        shares = np.resize([1 / SUITS] * SUITS + [1], features.shape[0]) / count
        means, squares = shares @ features, shares @ features.power(2)
        self._means[:] = torch.from_numpy(means)
        spreads = np.maximum(squares - means**2, 1) ** 0.5
        self._scales[:, 0] = torch.from_numpy(1 / spreads)
