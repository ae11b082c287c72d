"""Train a network by self-play, and write it to a folder with those that learn from its games.

python -m tools.training.networks NETWORK FOLDER [--fine-tune] [--scale 1]

The folder also gets a checkpoint, so the same command resumes a run that was stopped.
docs/developers/training.md says how to compare the result with the stored networks, and ship it.
"""

import argparse
from pathlib import Path

import numpy as np

from tools.training.networks.curricula import CURRICULA


def train(network: str, folder: Path, scale: float, *, fine_tune: bool) -> None:
    from tools.training.networks.trainer import Trainer  # `--help` needs no PyTorch.

    trainer, checkpoint = Trainer(network, scale, fine_tune=fine_tune), folder / f"{network}.pt"
    folder.mkdir(parents=True, exist_ok=True)
    if checkpoint.exists():
        trainer.resume(checkpoint)
    while not trainer.is_finished:
        print(trainer.train(), flush=True)
        for name, trained in trainer.networks.items():
            np.save(folder / f"{name}.npy", trained.weights().astype(np.float16))
        trainer.save(checkpoint)


def main() -> None:
    parser = argparse.ArgumentParser("tools.training.networks", description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("network", choices=CURRICULA)
    add("folder", type=Path)
    add("--fine-tune", action="store_true", help="run only the last phase, on the stored networks")
    add("--scale", type=float, default=1, help="a factor for the number of games")
    settings = parser.parse_args()
    train(settings.network, settings.folder, settings.scale, fine_tune=settings.fine_tune)


if __name__ == "__main__":
    main()
