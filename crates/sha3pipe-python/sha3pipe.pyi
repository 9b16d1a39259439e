from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import GenericAlias
from typing import (
    Any,
    Generic,
    Literal,
    Protocol,
    SupportsIndex,
    TypeAlias,
    TypedDict,
    TypeVar,
    final,
    overload,
    type_check_only,
)

from typing_extensions import Buffer, CapsuleType

__all__ = [
    "Column",
    "Hash",
    "MerkleLog",
    "MerkleTree",
    "algorithms_available",
    "cshake_128",
    "cshake_256",
    "hash_chunks",
    "hash_column",
    "hash_many",
    "keccak_224",
    "keccak_256",
    "keccak_256_digest",
    "keccak_384",
    "keccak_512",
    "kmac_128",
    "kmac_256",
    "kt_128",
    "kt_256",
    "new",
    "sha3_224",
    "sha3_256",
    "sha3_384",
    "sha3_512",
    "shake_128",
    "shake_256",
    "turboshake_128",
    "turboshake_256",
]

algorithms_available: frozenset[str]

@final
class Hash:
    @property
    def name(self) -> str: ...
    @property
    def digest_size(self) -> int: ...
    @property
    def block_size(self) -> int: ...
    def update(self, data: Buffer, /) -> None: ...
    def digest(self, length: int | None = None) -> bytes: ...
    def hexdigest(self, length: int | None = None) -> str: ...
    def read(self, length: int) -> bytes: ...
    def copy(self) -> Hash: ...
    def __copy__(self) -> Hash: ...
    def __deepcopy__(self, memo: dict[int, Any] | None, /) -> Hash: ...

_Digest_co = TypeVar("_Digest_co", bound=bytes | str, covariant=True)

@final
class Column(Generic[_Digest_co]):
    def __class_getitem__(cls, key: Any) -> GenericAlias: ...
    def __len__(self) -> int: ...
    def __getitem__(self, row: int, /) -> _Digest_co | None: ...
    def __iter__(self) -> Iterator[_Digest_co | None]: ...
    def __arrow_c_stream__(self, requested_schema: object = None) -> CapsuleType: ...
    def __arrow_c_array__(
        self, requested_schema: object = None
    ) -> tuple[CapsuleType, CapsuleType]: ...

@type_check_only
class _ArrowStream(Protocol):
    def __arrow_c_stream__(self) -> object: ...

@type_check_only
class _ArrowArray(Protocol):
    def __arrow_c_array__(self) -> tuple[object, object]: ...

def hash_many(
    name: str,
    messages: Iterable[Buffer],
    *,
    length: int | None = None,
    threads: int = 1,
    key: Buffer | None = None,
    customization: Buffer | None = None,
    prefix: Buffer | None = None,
) -> list[bytes]: ...
def hash_chunks(
    name: str,
    buffer: Buffer,
    record_size: int,
    *,
    length: int | None = None,
    threads: int = 1,
    key: Buffer | None = None,
    customization: Buffer | None = None,
    prefix: Buffer | None = None,
) -> bytes: ...
@overload
def hash_column(
    name: str,
    column: _ArrowStream | _ArrowArray,
    *,
    hex: Literal[False] = False,
    length: int | None = None,
    threads: int = 1,
    key: Buffer | None = None,
    customization: Buffer | None = None,
    prefix: Buffer | None = None,
) -> Column[bytes]: ...
@overload
def hash_column(
    name: str,
    column: _ArrowStream | _ArrowArray,
    *,
    hex: Literal[True],
    length: int | None = None,
    threads: int = 1,
    key: Buffer | None = None,
    customization: Buffer | None = None,
    prefix: Buffer | None = None,
) -> Column[str]: ...
@overload
def hash_column(
    name: str,
    column: _ArrowStream | _ArrowArray,
    *,
    hex: bool,
    length: int | None = None,
    threads: int = 1,
    key: Buffer | None = None,
    customization: Buffer | None = None,
    prefix: Buffer | None = None,
) -> Column[bytes | str]: ...
def new(
    name: str,
    data: Buffer = ...,
    *,
    key: Buffer | None = None,
    customization: Buffer | None = None,
    length: int | None = None,
    block_size: int | None = None,
    usedforsecurity: object = True,
    string: Buffer = ...,
) -> Hash: ...
def sha3_224(
    data: Buffer = ..., *, usedforsecurity: object = True, string: Buffer = ...
) -> Hash: ...
def sha3_256(
    data: Buffer = ..., *, usedforsecurity: object = True, string: Buffer = ...
) -> Hash: ...
def sha3_384(
    data: Buffer = ..., *, usedforsecurity: object = True, string: Buffer = ...
) -> Hash: ...
def sha3_512(
    data: Buffer = ..., *, usedforsecurity: object = True, string: Buffer = ...
) -> Hash: ...
def keccak_224(
    data: Buffer = ..., *, usedforsecurity: object = True, string: Buffer = ...
) -> Hash: ...
def keccak_256(
    data: Buffer = ..., *, usedforsecurity: object = True, string: Buffer = ...
) -> Hash: ...
def keccak_256_digest(data: Buffer, /) -> bytes: ...
def keccak_384(
    data: Buffer = ..., *, usedforsecurity: object = True, string: Buffer = ...
) -> Hash: ...
def keccak_512(
    data: Buffer = ..., *, usedforsecurity: object = True, string: Buffer = ...
) -> Hash: ...
def shake_128(
    data: Buffer = ..., *, usedforsecurity: object = True, string: Buffer = ...
) -> Hash: ...
def shake_256(
    data: Buffer = ..., *, usedforsecurity: object = True, string: Buffer = ...
) -> Hash: ...
def turboshake_128(
    data: Buffer = ..., *, usedforsecurity: object = True, string: Buffer = ...
) -> Hash: ...
def turboshake_256(
    data: Buffer = ..., *, usedforsecurity: object = True, string: Buffer = ...
) -> Hash: ...
def cshake_128(data: Buffer = ..., *, customization: Buffer | None = None) -> Hash: ...
def cshake_256(data: Buffer = ..., *, customization: Buffer | None = None) -> Hash: ...
def kt_128(data: Buffer = ..., *, customization: Buffer | None = None) -> Hash: ...
def kt_256(data: Buffer = ..., *, customization: Buffer | None = None) -> Hash: ...
def kmac_128(
    data: Buffer = ...,
    *,
    key: Buffer,
    customization: Buffer | None = None,
    length: int | None = None,
) -> Hash: ...
def kmac_256(
    data: Buffer = ...,
    *,
    key: Buffer,
    customization: Buffer | None = None,
    length: int | None = None,
) -> Hash: ...

# A row mixes types, so a checker infers `list[object]` for it. Its values are checked at run time.
_Row: TypeAlias = Sequence[object]
_Node: TypeAlias = Buffer | str

class _MultiProof(TypedDict):
    leaves: list[list[Any]]
    proof: list[bytes]
    proofFlags: list[bool]

class _DumpedRow(TypedDict):
    value: list[Any]
    treeIndex: int

class _Dump(TypedDict):
    format: Literal["standard-v1"]
    leafEncoding: list[str]
    tree: list[str]
    values: list[_DumpedRow]

@final
class MerkleTree:
    @staticmethod
    def standard(rows: Iterable[_Row], types: Sequence[str]) -> MerkleTree: ...
    @staticmethod
    def load(dump: Mapping[str, object] | str | bytes) -> MerkleTree: ...
    def dump(self) -> _Dump: ...
    @property
    def root(self) -> bytes: ...
    @property
    def types(self) -> list[str]: ...
    def index(self, row: _Row, /) -> int: ...
    def proof(self, row: SupportsIndex | _Row, /) -> list[bytes]: ...
    def proofs(self) -> list[list[bytes]]: ...
    def multiproof(self, rows: Iterable[SupportsIndex | _Row], /) -> _MultiProof: ...
    @staticmethod
    def verify(root: _Node, types: Sequence[str], row: _Row, proof: Sequence[_Node]) -> bool: ...
    @staticmethod
    def verify_multiproof(
        root: _Node, types: Sequence[str], multiproof: Mapping[str, object]
    ) -> bool: ...
    def __len__(self) -> int: ...
    def __getitem__(self, index: SupportsIndex, /) -> list[Any]: ...
    def __iter__(self) -> Iterator[list[Any]]: ...
    def __contains__(self, row: _Row, /) -> bool: ...

@final
class MerkleLog:
    def __new__(
        cls,
        name: str,
        entries: Iterable[Buffer] | None = None,
        *,
        length: int | None = None,
        key: Buffer | None = None,
        customization: Buffer | None = None,
    ) -> MerkleLog: ...
    def append(self, entry: Buffer, /) -> None: ...
    def extend(self, entries: Iterable[Buffer], /) -> None: ...
    @property
    def root(self) -> bytes: ...
    def root_at(self, size: int) -> bytes: ...
    def inclusion_proof(self, index: int, size: int | None = None) -> list[bytes]: ...
    def consistency_proof(self, old_size: int, size: int | None = None) -> list[bytes]: ...
    @staticmethod
    def verify_inclusion(
        name: str,
        entry: Buffer,
        proof: Sequence[_Node],
        *,
        index: int,
        size: int,
        root: _Node,
        length: int | None = None,
        key: Buffer | None = None,
        customization: Buffer | None = None,
    ) -> bool: ...
    @staticmethod
    def verify_consistency(
        name: str,
        proof: Sequence[_Node],
        *,
        old_size: int,
        old_root: _Node,
        size: int,
        root: _Node,
        length: int | None = None,
        key: Buffer | None = None,
        customization: Buffer | None = None,
    ) -> bool: ...
    def __len__(self) -> int: ...
