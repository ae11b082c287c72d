"""Make a family's networks again by self-play from random weights, and calibrate its chances.

python -m tools.training.networks FAMILY [--only networks|calibration] [--scale 1]

Every random choice is seeded, but PyTorch may round differently on another machine. Fort uses
Braid's network. Afterwards run tools/benchmarks/fair.py, and for Backbone renew the solver's
signature.
"""

import argparse
import json
from pathlib import Path

import numpy as np

from backbone.kernels.network import network_file
from backbone.players.fair import calibration
from tools.training.networks.calibrating import fit_calibration
from tools.training.networks.courses import COURSES


def write_networks(family: str, scale: float) -> None:
    from tools.training.networks.training import Training  # PyTorch is slow to load

    for networks in Training(family).run(scale):
        for name, weights in networks.items():
            np.save(Path(str(network_file(name))), weights.astype(np.float16))


def write_calibration(family: str, scale: float) -> None:
    course, path = COURSES[family], Path(str(calibration.FILE))
    fitted = fit_calibration(course, max(round(course.calibration_games * scale), 1))
    lines = (
        f'  "{name}": {json.dumps(stages)}'
        for name, stages in sorted((json.loads(path.read_bytes()) | {family: fitted}).items())
    )
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser("train_networks", description=__doc__.splitlines()[0])
    parser.add_argument("family", choices=COURSES)
    parser.add_argument("--only", choices=("networks", "calibration"))
    parser.add_argument("--scale", type=float, default=1, help="of the number of games")
    settings = parser.parse_args()
    if settings.only != "calibration":
        write_networks(settings.family, settings.scale)
    if settings.only != "networks":
        write_calibration(settings.family, settings.scale)


if __name__ == "__main__":
    main()
