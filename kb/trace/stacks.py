"""Hold a text's stacks within the limits, and drop those that only repeat another's top."""

from collections import deque
from collections.abc import Callable

from kb.trace import limits
from kb.trace.model import Stack

_REPEATS_KEPT_UNTIL = 4_000  # stacks: idle threads are alike, and yet each is listed


class StackStore:
    def __init__(self, note: Callable[[str], None]) -> None:
        self._note = note
        self._early: list[Stack] = []
        self._crashed: deque[Stack] = deque()
        self._late: deque[Stack] = deque()
        self._frame_count = 0
        self._seen: set[int] = set()
        self._stops: set[int] = set()

    def add(self, stack: Stack, is_stop: bool) -> None:
        content = hash((stack.crashed, stack.running, *stack.frames))
        is_early = (
            len(self._early) < _REPEATS_KEPT_UNTIL and self._frame_count < limits.TOTAL_FRAMES // 4
        )
        if content in self._seen and not is_early:
            self._note("stacks that repeat an earlier one are not all listed")
            return
        if len(self._seen) > 10 * limits.STACKS:
            self._seen.clear()
        self._seen.add(content)
        if is_stop and len(self._stops) < limits.STACKS:
            self._stops.add(stack.position)
        (self._early if is_early else self._crashed if stack.crashed else self._late).append(stack)
        self._frame_count += len(stack.frames)
        self._evict()

    def _evict(self) -> None:
        while (self._late or self._crashed) and (
            len(self._early) + len(self._crashed) + len(self._late) > limits.STACKS
            or self._frame_count > limits.TOTAL_FRAMES
        ):
            self._frame_count -= len((self._late or self._crashed).popleft().frames)
            self._note(
                f"over {limits.STACKS:,} stacks or {limits.TOTAL_FRAMES:,} frames:"
                " the first, the last and the crashed ones were kept"
            )

    def finished(self) -> list[Stack]:
        stacks = sorted([*self._early, *self._crashed, *self._late], key=lambda s: s.position)
        kept: list[Stack] = []
        later: dict[tuple[str, str | None, str | None], dict[str | None, Stack]] = {}
        for stack in reversed(stacks):
            top = stack.frames[0]
            alike = later.setdefault((stack.format, top.function, top.file), {})
            fuller = self._fuller(stack, alike) if len(stack.frames) == 1 else None
            if fuller:
                fuller.crashed = fuller.crashed if stack.crashed is None else stack.crashed
                fuller.thread = fuller.thread or stack.thread
            else:
                kept.append(stack)
                if top.function or len(stack.frames) > 1:
                    alike[stack.thread] = stack
        _mark_bystanders(kept)
        return kept[::-1]

    def _fuller(self, stack: Stack, alike: dict[str | None, Stack]) -> Stack | None:
        """The later stack that starts with this lone frame: debuggers print a stop, then all."""
        if stack.thread in alike:
            return alike[stack.thread]
        if alike and stack.thread is None and (stack.crashed or stack.position in self._stops):
            return alike.get("1") or next(iter(alike.values()))
        return None


def _mark_bystanders(stacks: list[Stack]) -> None:
    with_crash = {stack.format for stack in stacks if stack.crashed and stack.thread}
    for stack in stacks:
        if stack.crashed is None and stack.thread and stack.format in with_crash:
            stack.crashed = False
