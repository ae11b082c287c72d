"""The parts of Check this device that run in Python."""

import asyncio
import json

from backbone.coach.worker.client import Answer
from backbone.service import Service
from backbone.service.operations.registry import FAILURES, failure
from backbone.store import schema
from backbone.wording import using_language

# Long enough for a browser to optimise the code, the network's included: faults come with that.
PINNED_DEAL = "game: backbone-one-pass\ndeal: 1"
PINNED_NODES = 35_269


async def check_solver(service: Service) -> Answer:
    """Solve a deal in the coach's worker, and give the nodes beside the native count."""
    asked = service.coach.ask("", "solve", record=PINNED_DEAL, nodes=2 * PINNED_NODES)
    return await asyncio.wrap_future(asked) | {"expected": PINNED_NODES}


async def check_saving(service: Service) -> Answer:
    """Write to the database, so that the browser has to save, but change nothing."""
    with service.database.transaction(write=True) as connection:
        connection.execute(f"PRAGMA user_version = {schema.version(connection)}")
    return {}


CHECKS = {check.__name__: check for check in (check_solver, check_saving)}


async def run_check(service: Service, name: str, language: str) -> str:
    """Answer as an operation does."""
    with using_language(language):
        try:
            return json.dumps({"result": await CHECKS[name](service)})
        except tuple(FAILURES) as error:
            return json.dumps({"failure": failure(error)})
