"""Typed records. One class gives mypy the fields, and NumPy and the kernels their layout.

    class Pile(Struct):
        size: Int8
        cards: Array[Int8] = shaped(13)

`Pile.new()` is a zeroed record and `Pile.array(n)` an array of them. Fields are attributes, both in
kernels and in Python. A plain `int` or `float` takes 64 bits. A record may hold or extend another.
"""

from collections.abc import Iterable, Iterator
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    ClassVar,
    Protocol,
    Self,
    TypeVar,
    cast,
    get_args,
    get_origin,
    get_type_hints,
    overload,
)

import numpy as np

Int8 = Annotated[int, np.int8]
Int16 = Annotated[int, np.int16]
Int32 = Annotated[int, np.int32]
UInt8 = Annotated[int, np.uint8]
UInt16 = Annotated[int, np.uint16]
Float32 = Annotated[float, np.float32]

_PLAIN = {int: np.int64, float: np.float64, bool: np.bool_}

Item = TypeVar("Item")
Cell = TypeVar("Cell")


class Array(Protocol[Item]):
    """A NumPy array, as kernels use it. A table is an `Array[Array[…]]`, read as `table[i, j]`."""

    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[Item]: ...
    @overload
    def __getitem__(self, index: int, /) -> Item: ...
    @overload
    def __getitem__(self, index: slice, /) -> "Array[Item]": ...
    @overload
    def __getitem__(self: "Array[Array[Cell]]", index: tuple[int, int], /) -> Cell: ...
    @overload
    def __getitem__(self: "Array[Array[Array[Cell]]]", index: tuple[int, int, int], /) -> Cell: ...
    @overload
    def __setitem__(self, index: int, value: Item, /) -> None: ...
    @overload
    def __setitem__(self, index: slice, value: Item | Iterable[Any], /) -> None: ...
    @overload
    def __setitem__(self: "Array[Array[Cell]]", index: tuple[int, int], value: Cell, /) -> None: ...
    def tolist(self) -> list[Any]: ...
    def view(self, dtype: Any, /) -> "Array[Any]": ...


def shaped(*shape: int) -> Any:
    """Give an `Array` field its length, or one length for each dimension."""
    return shape


if TYPE_CHECKING:
    _Scalar = object  # So that NumPy's own attributes can't pass for fields.
else:
    _Scalar = np.void


class Struct(_Scalar):
    """A NumPy record whose fields are declared by annotations."""

    DTYPE: ClassVar[np.dtype[Any]]

    def __init_subclass__(cls) -> None:
        fields = list(getattr(cls, "_fields", ()))
        hints = get_type_hints(cls, include_extras=True)
        for name in cls.__annotations__:
            fields.append((name, _stored_as(hints[name]), vars(cls).get(name, ())))
            setattr(cls, name, _accessor(name))
        cls._fields = fields  # type: ignore[attr-defined]
        cls.DTYPE = np.dtype((cls, _aligned(fields)))

    @classmethod
    def new(cls) -> Self:
        """Make a zeroed record."""
        return cls.array(1)[0]

    @classmethod
    def array(cls, length: int) -> Array[Self]:
        """Make an array of zeroed records."""
        return cast("Array[Self]", np.zeros(length, cls.DTYPE))


def _aligned(fields: list[tuple[str, Any, tuple[int, ...]]]) -> np.dtype[Any]:
    """Lay fields out as C would. NumPy alone aligns a nested `Struct` to a single byte."""
    plain = np.dtype([(name, _plain(kind), shape) for name, kind, shape in fields], align=True)
    layout = {
        "names": [name for name, _, _ in fields],
        "formats": [(kind, shape) for _, kind, shape in fields],
        "offsets": [plain.fields[name][1] for name, _, _ in fields],  # type: ignore[index]
        "itemsize": plain.itemsize,
    }
    return np.dtype(layout, align=True)  # type: ignore[call-overload,no-any-return]


def _plain(kind: Any) -> Any:
    """Return the same layout with no class attached, at any depth."""
    if not isinstance(kind, np.dtype):
        return kind
    fields = kind.type._fields
    return np.dtype([(name, _plain(each), shape) for name, each, shape in fields], align=True)


def _stored_as(hint: Any) -> Any:
    if get_origin(hint) is Array:
        return _stored_as(get_args(hint)[0])
    if get_origin(hint) is Annotated:
        return get_args(hint)[1]
    return hint.DTYPE if issubclass(hint, Struct) else _PLAIN.get(hint, hint)


def _accessor(name: str) -> property:
    """Python reads a signed or narrow integer as an `int`, as compiled code widens it too."""

    def read(record: Any) -> Any:
        value = record[name]
        return int(value) if isinstance(value, np.integer) and value.dtype != np.uint64 else value

    def write(record: Any, value: Any) -> None:
        record[name] = value

    return property(read, write)
