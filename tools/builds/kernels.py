"""Compile every family's kernels, on all cores, so that no test waits for them."""

from concurrent.futures import ProcessPoolExecutor

from backbone.coach.worker.preparing import prepare
from backbone.engine import CATALOGUE

if __name__ == "__main__":
    families = dict.fromkeys(variant.family for variant in CATALOGUE.values())
    with ProcessPoolExecutor() as pool:
        list(pool.map(prepare, families))
