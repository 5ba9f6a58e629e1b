"""Text of any kind and length as a Gymnasium space, whose own `Text` has a fixed alphabet."""

import multiprocessing
from collections.abc import Iterator, Sequence
from typing import Any

from gymnasium.spaces import Space
from gymnasium.vector import utils


class AnyText(Space[str]):
    """`max_bytes` bounds it only in the memory that an `AsyncVectorEnv` shares."""

    def __init__(self, max_bytes: int, samples: Sequence[str] = ("",)) -> None:
        super().__init__()
        self.max_bytes = max_bytes
        self._samples = samples

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        return self._samples[int(self.np_random.integers(len(self._samples)))]

    def contains(self, x: object) -> bool:
        return isinstance(x, str)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, AnyText) and other.max_bytes == self.max_bytes

    def __repr__(self) -> str:
        return "AnyText()"


class _SharedTexts(Sequence[str]):
    """Gymnasium reads shared memory once and copies that at each step, so this is a live view."""

    def __init__(self, buffers: list[Any]) -> None:
        self._buffers = buffers

    def __len__(self) -> int:
        return len(self._buffers)

    def __getitem__(self, index: Any) -> Any:
        return tuple(self)[index]

    def __iter__(self) -> Iterator[str]:
        return (buffer.value.decode(errors="ignore") for buffer in self._buffers)

    def __deepcopy__(self, memo: object) -> tuple[str, ...]:
        return tuple(self)


@utils.create_shared_memory.register(AnyText)
def _create(space: AnyText, n: int = 1, ctx: Any = multiprocessing) -> list[Any]:
    return [ctx.RawArray("c", space.max_bytes + 1) for _ in range(n)]


@utils.read_from_shared_memory.register(AnyText)
def _read(space: AnyText, shared_memory: list[Any], n: int = 1) -> Sequence[str]:
    return _SharedTexts(shared_memory)


@utils.write_to_shared_memory.register(AnyText)
def _write(space: AnyText, index: int, value: str, shared_memory: list[Any]) -> None:
    content = value.encode(errors="replace").replace(b"\0", b" ")
    shared_memory[index].value = content[: space.max_bytes]
