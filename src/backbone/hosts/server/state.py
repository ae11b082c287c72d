"""How a route reaches the service."""

from typing import Annotated

from fastapi import Depends, Request

from backbone.service import Service


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


TheService = Annotated[Service, Depends(_service)]
