"""Heuristics for the searches that only look for wins. Each may miss one, so none proves a loss.

They apply with `MacroSettings.joining_rows`, or a `MacroSettings.max_empty_rows` below the number
of rows. With complete settings every function here does the plain thing.
"""

from backbone.kernels.jit import kernel
from backbone.solver.families.backbone.components import best_within, explore
from backbone.solver.families.backbone.workspace import MacroWorkspace
from backbone.solver.families.rows.packed_suit import fewest_rows, rows_used


@kernel
def explore_starts(workspace: MacroWorkspace, start: int, rows: int) -> tuple[int, bool]:
    """Explore where a task can start. Return the rows used, and whether the component is whole.

    A component too large to list is cut down by using fewer rows, and at last taken as it is.
    """
    allowed_rows = min(rows, rows_used(start) + workspace.max_empty_rows)
    while not explore(
        workspace, workspace.starts, start, allowed_rows, workspace.component_limit, 0
    ):
        if not workspace.joining_rows:
            return allowed_rows, False
        if allowed_rows == rows_used(start):
            break
        allowed_rows -= 1
    return allowed_rows, True


@kernel
def rows_to_normalise(workspace: MacroWorkspace, packed: int, rows: int) -> int:
    """Return the rows for the next round of normalising: more, if that might join two runs."""
    taken = rows_used(packed)
    could_join = workspace.joining_rows > 0 and taken > fewest_rows(packed)
    if could_join and best_within(workspace, packed, taken) == packed:
        return min(rows, taken + workspace.joining_rows)
    return taken


@kernel
def normalise(workspace: MacroWorkspace, packed: int, rows: int) -> int:
    """Return the packed suit that stands for this one, with as many runs joined as will."""
    while True:
        better = best_within(workspace, packed, rows_to_normalise(workspace, packed, rows))
        if better == packed or not workspace.joining_rows:
            return better
        packed = better


@kernel
def is_pointless_split(workspace: MacroWorkspace, start: int, rearranged: int) -> bool:
    """Say whether to leave out a rearrangement because it only takes more rows."""
    return workspace.joining_rows > 0 and rows_used(rearranged) > rows_used(start)
