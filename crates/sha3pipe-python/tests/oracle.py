"""Every algorithm, from hashlib and pycryptodome."""

import hashlib
import hmac

from Crypto.Hash import (
    KMAC128,
    KMAC256,
    KangarooTwelve,
    TurboSHAKE128,
    TurboSHAKE256,
    cSHAKE128,
    cSHAKE256,
    keccak,
)

XOFS = ("shake", "cshake", "turboshake", "kt")


def big_endian(number):
    return number.to_bytes((number.bit_length() + 7) // 8, "big")


def counted(digits):
    return digits + bytes([len(digits)])


def kt256(data, customization, length):
    """RFC 9861, section 3, on pycryptodome's TurboSHAKE: it has only KT128."""
    data += customization + counted(big_endian(len(customization)))
    if len(data) <= 8192:
        return TurboSHAKE256.new(data=data, domain=0x07).read(length)
    starts = range(8192, len(data), 8192)
    leaves = [TurboSHAKE256.new(data=data[at : at + 8192], domain=0x0B).read(64) for at in starts]
    root = data[:8192] + b"\x03" + bytes(7) + b"".join(leaves)
    root += counted(big_endian(len(leaves))) + b"\xff\xff"
    return TurboSHAKE256.new(data=root, domain=0x06).read(length)


def parallel_hash(cshake, bits, data, customization, length, block_size):
    """SP 800-185, section 6.3, on pycryptodome's cSHAKE."""
    starts = range(0, len(data), block_size)
    leaves = [cshake.new(data[at : at + block_size]).read(bits // 4) for at in starts]
    size = big_endian(block_size)
    root = bytes([len(size)]) + size + b"".join(leaves)
    root += counted(big_endian(len(leaves)) or b"\0") + counted(big_endian(8 * length))
    return cshake._new(root, customization, b"ParallelHash").read(length)


def digest(name, data, length=None, key=None, customization=b"", block_size=8192):
    """`name` is spelt as on the command line."""
    family = name[:-3].rstrip("-")
    bits = int(name[-3:])
    length = bits // 4 if length is None else length
    cshake = cSHAKE128 if bits == 128 else cSHAKE256
    match family, bits:
        case "sha3", _:
            return hashlib.new(f"sha3_{bits}", data).digest()
        case "shake", _:
            return hashlib.new(f"shake_{bits}", data).digest(length)
        case "hmac-sha3", _:
            return hmac.digest(key, data, f"sha3_{bits}")
        case "keccak", _:
            return keccak.new(data=data, digest_bits=bits).digest()
        case "cshake", _:
            return cshake.new(data, customization).read(length)
        case "kmac", _:
            kmac = KMAC128 if bits == 128 else KMAC256
            return kmac.new(key=key, data=data, mac_len=length, custom=customization).digest()
        case "turboshake", _:
            return (TurboSHAKE128 if bits == 128 else TurboSHAKE256).new(data=data).read(length)
        case "kt", 128:
            return KangarooTwelve.new(data, customization).read(length)
        case "kt", 256:
            return kt256(data, customization, length)
        case "parallelhash", _:
            return parallel_hash(cshake, bits, data, customization, length, block_size)
    raise ValueError(f"no oracle for {name}")


def parameters(name):
    """The key and customization string that the algorithm takes."""
    keyed = {"key": bytes(range(40))} if "mac" in name else {}
    is_customized = name.startswith(("cshake", "kmac", "kt", "parallelhash"))
    return keyed | ({"customization": b"a protocol"} if is_customized else {})
