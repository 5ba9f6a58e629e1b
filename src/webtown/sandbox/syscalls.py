"""A seccomp filter that denies a candidate the kinds of memory that we could not measure.

A memfd, a System V segment or a tmpfs holds its pages while no process has them mapped or open.
The calls fail as on a kernel without them, so programs fall back to `/dev/shm`, which is capped.
"""

import errno
import platform
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile

# For each processor: its audit number, shmget, and then memfd_create, msgget and mount.
_NUMBERS = {
    "x86_64": (0xC000003E, 29, (319, 68, 165)),
    "aarch64": (0xC00000B7, 194, (279, 186, 40)),
}
_FSOPEN, _MEMFD_SECRET = 430, 447  # the same on both
_FIRST_X32_CALL = 0x40000000
_SMALL_SEGMENT_BYTES = 4096  # PostgreSQL needs one as a lock
_LOAD, _IF_EQUAL, _IF_ABOVE, _RETURN = 0x20, 0x15, 0x25, 0x06
# Offsets in the kernel's `seccomp_data`.
_CALL, _PROCESSOR, _SIZE_LOW, _SIZE_HIGH = 0, 4, 24, 28
_ALLOW = (_RETURN, 0, 0, 0x7FFF0000)
_DENY = (_RETURN, 0, 0, 0x00050000 | errno.ENOSYS)


@contextmanager
def memory_filter() -> Iterator[int | None]:
    """A descriptor for bubblewrap's `--seccomp`, or None on a processor that is not listed."""
    if platform.machine() not in _NUMBERS:
        yield None
        return
    processor, shmget, denied = _NUMBERS[platform.machine()]
    # A test is followed by how many instructions to skip if it holds, and if it does not.
    program = [(_LOAD, 0, 0, _PROCESSOR), (_IF_EQUAL, 1, 0, processor), _DENY]
    program += [(_LOAD, 0, 0, _CALL), (_IF_ABOVE, 0, 1, _FIRST_X32_CALL - 1), _DENY]
    for number in (*denied, _FSOPEN, _MEMFD_SECRET):
        program += [(_IF_EQUAL, 0, 1, number), _DENY]
    program += [(_IF_EQUAL, 1, 0, shmget), _ALLOW]
    for offset, most in ((_SIZE_HIGH, 0), (_SIZE_LOW, _SMALL_SEGMENT_BYTES)):
        program += [(_LOAD, 0, 0, offset), (_IF_ABOVE, 0, 1, most), _DENY]
    with TemporaryFile() as file:
        file.write(b"".join(struct.pack("=HBBI", *each) for each in (*program, _ALLOW)))
        file.seek(0)
        yield file.fileno()
