"""Serving the table until Ctrl-C."""

import socket
from types import FrameType

import uvicorn

from backbone.store import Database
from backbone.web.app import create_app
from backbone.web.house import House


class _Server(uvicorn.Server):
    def __init__(self, house: House) -> None:
        config = uvicorn.Config(
            create_app(house),
            log_level="error",
            lifespan="off",
            ws="none",
            server_header=False,
            proxy_headers=False,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        self._house = house

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.should_exit = True  # uvicorn would raise the signal again, past our clean-up

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._house.coach.close()  # so that no request is left waiting on it
        await super().shutdown(sockets)


def serve(database: Database, listener: socket.socket, lan_address: str | None) -> None:
    house = House(database, lan_address)
    try:
        _Server(house).run([listener])
    finally:
        house.coach.close()
