"""Draws lowbit.ico for Windows and lowbit.icns for macOS from lowbit.svg, with rsvg-convert."""

import struct
import subprocess
from pathlib import Path

SOURCE = Path(__file__).with_name("lowbit.svg")


def png(size: int) -> bytes:
    return subprocess.check_output(["rsvg-convert", f"--width={size}", SOURCE])


def ico(sizes: list[int]) -> bytes:
    directory = struct.pack("<3H", 0, 1, len(sizes))
    start = len(directory) + 16 * len(sizes)
    pictures = b""
    for size in sizes:
        picture = png(size)
        side = size % 256  # One byte, in which 0 stands for 256.
        offset = start + len(pictures)
        directory += struct.pack("<4B2H2I", side, side, 0, 0, 1, 32, len(picture), offset)
        pictures += picture
    return directory + pictures


def icns(sizes: dict[bytes, int]) -> bytes:
    def block(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    return block(b"icns", b"".join(block(kind, png(size)) for kind, size in sizes.items()))


SOURCE.with_suffix(".ico").write_bytes(ico([16, 24, 32, 48, 256]))
SOURCE.with_suffix(".icns").write_bytes(icns({b"ic11": 32, b"ic07": 128, b"ic08": 256}))
