"""All that the page can ask for, as typed operations with no HTTP."""

from backbone.service.context import Service
from backbone.service.operations.registry import OPERATIONS, call

__all__ = ["OPERATIONS", "Service", "call"]
