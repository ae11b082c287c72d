"""backbone backup, and backbone restore"""

import os
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import asdict

from backbone.cli.common import AsJson, BadInput, Failure, print_json, read_file, saved_games
from backbone.cli.streams import printable
from backbone.store import Database, data_folder
from backbone.store import backup as backups

_GZIP_MARK = b"\x1f\x8b"


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Its name, like games.json.gz.")],
) -> None:
    """Save all your games, results and settings in one file."""
    path = Path(os.path.realpath(file))
    draft = path.parent / f".backup-{os.getpid()}.draft"  # a full disk must not cost the last one
    with saved_games() as database:
        data = backups.back_up(database)
    try:
        if path.exists() and not (path.is_file() and _may_replace(path)):
            raise BadInput(f"{file} is not a backup, so it was left alone: choose another name.")
        with draft.open("wb") as written:
            written.write(data)
            written.flush()
            os.fsync(written.fileno())
        draft.replace(path)
    except OSError as error:
        is_misnamed = isinstance(error, FileNotFoundError | NotADirectoryError | PermissionError)
        kind = BadInput if is_misnamed else Failure
        raise kind(f"Can't write {file}: {error.strerror}.") from None
    finally:
        if os.path.lexists(draft):
            draft.unlink()
    print(f"Backed up to {printable(str(file))}")


def restore(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A backup (- for standard input).")],
    as_json: AsJson = False,
) -> None:
    """Add the games of a backup to yours. Nothing is lost."""
    data = read_file(file, backups.MAX_BYTES)
    try:
        with closing(Database(data_folder(), repair=False)) as database:
            counts = asdict(backups.restore(database, data))
    except backups.BadBackup as error:
        raise BadInput(str(error)) from None
    if as_json:
        print_json(counts)
    else:
        print("Games " + ", ".join(f"{what}: {count:,}" for what, count in counts.items()) + ".")


def _may_replace(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(_GZIP_MARK)) in (_GZIP_MARK, b"")
