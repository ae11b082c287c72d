"""backbone backup, and backbone restore"""

import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from io import BytesIO
from pathlib import Path
from typing import IO, Annotated

import typer

from backbone.cli.common import AsJson, BadInput, Failure, print_json
from backbone.cli.streams import printable
from backbone.store import Database, data_folder
from backbone.store.backup import back_up
from backbone.store.backup import restore as restore_backup
from backbone.store.backup_file import GZIP_MARK, MAX_BYTES, BadBackup
from backbone.wording.restoring import restored_words, two_ways_words

_CHUNK_BYTES = 2**20


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Its name, like games.json.gz.")],
) -> None:
    """Save all your games, results and settings in one file."""
    path = Path(os.path.realpath(file))
    draft = path.parent / f".backup-{os.getpid()}.draft"  # a full disk must not cost the last one
    try:
        if path.exists() and not (path.is_file() and _may_replace(path)):
            raise BadInput(f"{file} is not a backup, so it was left alone: choose another name.")
        with closing(Database.for_reading(data_folder())) as database, draft.open("wb") as written:
            back_up(database, written)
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
    try:
        with _opened(file) as data, closing(Database(data_folder(), repair=False)) as database:
            restored = restore_backup(database, data)
    except BadBackup as error:
        raise BadInput(str(error)) from None
    except OSError as error:
        name = "standard input" if file == "-" else file
        raise BadInput(f"Can't read {name}: {error.strerror}.") from None
    counts = {name: getattr(restored, name) for name in ("added", "updated", "unchanged")}
    two_ways = [two_ways_words([*lines.values()]) for lines in restored.two_ways]
    if as_json:
        print_json(counts | {"two_ways": two_ways})
    else:
        print("\n".join(map(printable, restored_words(restored) + two_ways)))


@contextmanager
def _opened(name: str) -> Iterator[IO[bytes]]:
    """A backup is read twice, so a pipe is kept in memory, as far as a little past the limit."""
    if name == "-" and not sys.stdin:
        raise BadInput("Can't read standard input, as it is closed.")
    with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
        kept = BytesIO()
        while not file.seekable() and kept.tell() <= MAX_BYTES:
            if not kept.write(file.read(_CHUNK_BYTES)):
                break
        yield file if file.seekable() else kept


def _may_replace(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(GZIP_MARK)) in (GZIP_MARK, b"")
