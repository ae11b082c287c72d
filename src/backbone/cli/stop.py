"""backbone stop"""

from backbone.cli.common import Failure
from backbone.store import data_folder


def stop() -> None:
    """Stop Backbone, wherever it was started."""
    from backbone.cli.instances import running_instances  # slow to import

    instances = running_instances(data_folder())
    if stuck := [instance for instance in instances if not instance.stop()]:
        raise Failure(f"The Backbone on port {stuck[0].port} does not answer. Is it suspended?")
    print("Backbone has stopped." if instances else "Backbone is not running.")
