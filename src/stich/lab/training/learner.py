"""The policy gradient: one step on every fresh batch of decisions, which is then dropped."""

import numpy as np
import torch

from stich.bots.kernels.layout import DECLARING, PLAYING, Array
from stich.lab.training.model import Network, batches
from stich.lab.training.optimiser import Soap

# A decision teaches next to nothing once the policy is this sure of the move that it made.
_SETTLED = 0.995


class Learner:
    def __init__(self, policy: Array) -> None:
        """`policy` is kept up to date with what is learned."""
        self._policy = policy
        self._networks = {phase: Network(policy[phase]) for phase in (DECLARING, PLAYING)}
        self._optimiser = Soap(
            [layer for network in self._networks.values() for layer in network.parameters()], 0.01
        )

    def improve(self, decisions: Array, rate: float, curiosity: float) -> float:
        """Raise the expected gain plus `curiosity` times the entropy. Returns the mean entropy."""
        unsettled = decisions["chances"][np.arange(len(decisions)), decisions["chosen"]] < _SETTLED
        phases, entropy = np.where(decisions["stage"], PLAYING, DECLARING), 0.0
        for phase, network in self._networks.items():
            for rows, context, moves in batches(
                decisions, np.flatnonzero(unsettled & (phases == phase))
            ):
                scores = network(context, moves)
                surprisal = -scores.detach().log_softmax(1)
                chances = (-surprisal).exp()
                values = torch.from_numpy(decisions["gains"][rows, : moves.shape[1]])
                values += curiosity * surprisal
                values -= (chances * values).sum(1, keepdim=True)
                scores.backward(chances * values / -len(decisions))
                entropy += float((chances * surprisal).sum())
        self._step(rate)
        return entropy / len(decisions)

    def imitate(self, decisions: Array, rows: Array, rate: float) -> None:
        """Make the moves that were chosen in these rows more likely."""
        phases = np.where(decisions["stage"][rows], PLAYING, DECLARING)
        for phase, network in self._networks.items():
            for same, context, moves in batches(decisions, rows[phases == phase]):
                chosen = torch.from_numpy(decisions["chosen"][same]).long()
                loss = torch.nn.functional.cross_entropy(
                    network(context, moves), chosen, reduction="sum"
                )
                torch.autograd.backward(loss / len(rows))
        self._step(rate)

    def _step(self, rate: float) -> None:
        self._optimiser.step(rate)
        for phase, network in self._networks.items():
            network.export(self._policy[phase])
