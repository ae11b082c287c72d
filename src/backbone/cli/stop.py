"""backbone stop"""

from backbone.cli.common import Failure
from backbone.store import data_folder


def stop() -> None:
    """Stop Backbone, wherever it was started."""
    from backbone.cli.copies import running_copies  # slow to import

    copies = running_copies(data_folder())
    if stuck := [copy for copy in copies if not copy.stop()]:
        raise Failure(f"The Backbone on port {stuck[0].port} does not answer. Is it suspended?")
    print("Backbone has stopped." if copies else "Backbone is not running.")
