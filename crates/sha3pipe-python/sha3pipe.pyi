from collections.abc import Iterable
from typing import final

from typing_extensions import Buffer

__all__ = [
    "Hash",
    "algorithms_available",
    "cshake_128",
    "cshake_256",
    "hash_chunks",
    "hash_many",
    "keccak_224",
    "keccak_256",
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
    def copy(self) -> Hash: ...

def hash_many(
    name: str,
    messages: Iterable[Buffer],
    *,
    length: int | None = None,
    threads: int = 1,
    key: Buffer | None = None,
    customization: Buffer | None = None,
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
) -> bytes: ...
def new(
    name: str,
    data: Buffer = ...,
    *,
    key: Buffer | None = None,
    customization: Buffer | None = None,
    length: int | None = None,
    block_size: int | None = None,
    usedforsecurity: bool = True,
) -> Hash: ...
def sha3_224(data: Buffer = ..., *, usedforsecurity: bool = True) -> Hash: ...
def sha3_256(data: Buffer = ..., *, usedforsecurity: bool = True) -> Hash: ...
def sha3_384(data: Buffer = ..., *, usedforsecurity: bool = True) -> Hash: ...
def sha3_512(data: Buffer = ..., *, usedforsecurity: bool = True) -> Hash: ...
def keccak_224(data: Buffer = ..., *, usedforsecurity: bool = True) -> Hash: ...
def keccak_256(data: Buffer = ..., *, usedforsecurity: bool = True) -> Hash: ...
def keccak_384(data: Buffer = ..., *, usedforsecurity: bool = True) -> Hash: ...
def keccak_512(data: Buffer = ..., *, usedforsecurity: bool = True) -> Hash: ...
def shake_128(data: Buffer = ..., *, usedforsecurity: bool = True) -> Hash: ...
def shake_256(data: Buffer = ..., *, usedforsecurity: bool = True) -> Hash: ...
def turboshake_128(data: Buffer = ..., *, usedforsecurity: bool = True) -> Hash: ...
def turboshake_256(data: Buffer = ..., *, usedforsecurity: bool = True) -> Hash: ...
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
