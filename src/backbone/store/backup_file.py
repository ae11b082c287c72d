"""Reading a backup's JSON a piece at a time, however the file is packed, in constant memory."""

import codecs
import json
import re
import zipfile
import zlib
from collections.abc import Collection, Iterator
from functools import partial
from itertools import chain
from typing import IO

from backbone.engine.errors import InputError
from backbone.store.faults import StoreCause

MAX_BYTES = 500_000_000  # of a backup, packed or unpacked
GZIP_MARK = b"\x1f\x8b"

_CHUNK_BYTES = 65_536
_MAX_VALUE_CHARACTERS = 2_000_000  # the largest that we write is a third of this
_MAX_GZIP_LAYERS = 2  # a mail program or a web server may pack it again
_ZIP_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # no other unpacks a little at a time
_SPACE = re.compile(r"[ \t\r\n]+")
_DECODER = json.JSONDecoder()


class BadBackup(InputError):
    """A file that can't be restored, and of which nothing has been."""


def members(file: IO[bytes], long: Collection[str]) -> Iterator[tuple[str, str, str]]:
    """Yield each member of the file's JSON object as its name, a key and its value's JSON.

    A member that is named in `long` is a list or an object, and is yielded item by item. The key
    is the item's own, or else empty. Raises BadBackup, or ValueError for text that is not JSON.
    """
    size = file.seek(0, 2)
    if size > MAX_BYTES:
        raise BadBackup.because(StoreCause.BACKUP_TOO_LARGE)
    for _ in _unpacked(file):  # unpacking is quick, so its faults are all met before any work
        pass
    reader = _Reader(_text(_unpacked(file)))
    # No real item packs into less than a byte. This keeps the time in proportion to the file.
    for count, member in enumerate(reader.members(long)):
        if count > size:
            raise BadBackup.because(StoreCause.BACKUP_DAMAGED)
        yield member


def _unpacked(file: IO[bytes]) -> Iterator[bytes]:
    file.seek(0)
    is_zip = file.read(2) == b"PK"
    file.seek(0)
    chunks = _unzipped(file) if is_zip else iter(partial(file.read, _CHUNK_BYTES), b"")
    for _ in range(_MAX_GZIP_LAYERS):
        first = next(chunks, b"")
        if first.removeprefix(codecs.BOM_UTF8).startswith(GZIP_MARK):
            chunks = _within_limit(_gunzipped(chain([first.removeprefix(codecs.BOM_UTF8)], chunks)))
        else:
            chunks = chain([first], chunks)
    return chunks


def _within_limit(chunks: Iterator[bytes]) -> Iterator[bytes]:
    size = 0
    for chunk in chunks:
        if (size := size + len(chunk)) > MAX_BYTES:
            raise BadBackup.because(StoreCause.BACKUP_TOO_LARGE)
        yield chunk


def _gunzipped(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """Unlike the gzip module, this takes a line end after the data, which editors add."""
    inflater = zlib.decompressobj(wbits=16 + zlib.MAX_WBITS)
    try:
        for packed in chunks:
            while not inflater.eof and (data := inflater.decompress(packed, 16 * _CHUNK_BYTES)):
                yield data
                packed = inflater.unconsumed_tail
            if inflater.eof:
                return
    except zlib.error:
        pass
    raise BadBackup.because(StoreCause.BACKUP_DAMAGED)


def _unzipped(file: IO[bytes]) -> Iterator[bytes]:
    """The one backup in a zip file, beside which a Mac puts files of its own."""
    try:
        with zipfile.ZipFile(file) as archive:
            found = [
                member
                for member in archive.infolist()
                if member.filename.lower().endswith((".gz", ".json"))
                and not member.filename.rpartition("/")[2].startswith(".")
            ]
            if not found:
                raise BadBackup.because(StoreCause.NOT_A_BACKUP)
            if found[1:] or found[0].compress_type not in _ZIP_METHODS:
                raise BadBackup.because(StoreCause.BACKUP_ZIPPED)
            if found[0].file_size > MAX_BYTES:
                raise BadBackup.because(StoreCause.BACKUP_TOO_LARGE)
            with archive.open(found[0]) as member_file:
                yield from iter(partial(member_file.read, _CHUNK_BYTES), b"")
    except RuntimeError:  # it has a password, or a feature that Python lacks
        raise BadBackup.because(StoreCause.BACKUP_ZIPPED) from None
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError):
        raise BadBackup.because(StoreCause.BACKUP_DAMAGED) from None


def _text(chunks: Iterator[bytes]) -> Iterator[str]:
    first = next(chunks, b"")
    return codecs.iterdecode(chain([first], chunks), json.detect_encoding(first))


class _Reader:
    """Finds where each JSON value ends, holding only a little more text than the longest."""

    def __init__(self, chunks: Iterator[str]) -> None:
        self._chunks, self._text, self._place = chunks, "", 0

    def members(self, long: Collection[str]) -> Iterator[tuple[str, str, str]]:
        if self._peek() != "{":
            raise ValueError("This is not a JSON object.")
        for name in self._items():
            if name in long:
                yield from ((name, key, self._value()) for key in self._items())
            else:
                yield name, "", self._value()
        if self._peek():
            raise ValueError("There is more after the JSON object.")

    def _items(self) -> Iterator[str]:
        """Stop before each value of a list or an object, and yield its key."""
        closing = "}" if self._take("[{") == "{" else "]"
        separator = self._take(closing) if self._peek() == closing else ","
        while separator == ",":
            key = ""
            if closing == "}":
                if self._peek() != '"':
                    raise ValueError("A key is missing.")
                key = json.loads(self._value())
                self._take(":")
            yield key
            separator = self._take("," + closing)

    def _value(self) -> str:
        self._peek()
        start = self._place
        try:
            self._place = _DECODER.raw_decode(self._text, start)[1]
        except RecursionError:
            raise ValueError("A value is nested too deeply.") from None
        if self._place - start > _MAX_VALUE_CHARACTERS:
            raise ValueError("A value is too long.")
        return self._text[start : self._place]

    def _take(self, expected: str) -> str:
        character = self._peek()
        if not character or character not in expected:
            raise ValueError(f"One of {expected} is missing.")
        self._place += 1
        return character

    def _peek(self) -> str:
        """The next character that is no space, with room for a whole value read after it."""
        while True:
            if space := _SPACE.match(self._text, self._place):
                self._place = space.end()
            if len(self._text) - self._place > _MAX_VALUE_CHARACTERS or not self._read_more():
                return self._text[self._place : self._place + 1]

    def _read_more(self) -> bool:
        more, length = [], 0
        while length < _MAX_VALUE_CHARACTERS // 2 and (chunk := next(self._chunks, "")):
            more.append(chunk)
            length += len(chunk)
        if more:
            self._text, self._place = "".join([self._text[self._place :], *more]), 0
        return bool(more)
