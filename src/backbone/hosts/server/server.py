"""Serving the table until Ctrl-C."""

import socket
from types import FrameType

import uvicorn

from backbone.coach.worker.client import Coach
from backbone.hosts.server.app import create_app
from backbone.service import Service
from backbone.store import Database


class _Server(uvicorn.Server):
    def __init__(self, service: Service, lan_address: str | None) -> None:
        config = uvicorn.Config(
            create_app(service, lan_address),
            log_level="error",
            lifespan="off",
            ws="none",
            server_header=False,
            proxy_headers=False,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        self._service = service

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.should_exit = True  # uvicorn would raise the signal again, past our clean-up

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._service.coach.close()  # so that no request is left waiting on it
        await super().shutdown(sockets)


def serve(database: Database, listener: socket.socket, lan_address: str | None) -> None:
    service = Service(database, Coach())
    try:
        _Server(service, lan_address).run([listener])
    finally:
        service.coach.close()
