"""The routes under `/api`, which programs rely on: a thin layer over the service."""

from backbone.hosts.server.released import coaching, library, playing

routers = (playing.router, coaching.router, library.router)
