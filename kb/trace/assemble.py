"""Gather one sender's lines into stacks."""

import re
from collections.abc import Callable, Sequence

from kb.trace import limits
from kb.trace.formats._base import Fields, Format
from kb.trace.model import FORKED_CHILD_NOTICE, ONE_THREAD_NOTICE, Stack
from kb.trace.recognise import fields_of, formats_marked_in, frame_index, make_frame

_NOISE_BEFORE_BARE_FRAME = 6
_NOISE_WITHIN_STACK = 40  # source lines and local variables
_CONTINUATION_LINES = 12
_NEW_PROCESS = re.compile(r"(?:Process|PID) (\d++)(?::| - | is )")


class Assembler:
    """`emit` gets each finished stack, and whether it is only the point of a stop."""

    def __init__(self, emit: Callable[[Stack, bool], None], note: Callable[[str], None]) -> None:
        self._emit, self._note = emit, note
        self._format: Format | None = None
        self._stack = Stack("")
        self._is_stop = False
        self._index: int | None = None
        self._noise = 0
        self._blanks = [False, False]  # whether one stood before the last line, and after it
        self._process = 0
        self._forked_pid: str | None = None
        self._has_one_thread = False
        self._lists_all_threads: Format | None = None
        self._pending: list[str] = []  # the last frame's lines: more may follow
        self._pending_fields: Fields = {}
        self._notice: tuple[Format, str | None] | None = None
        self._notice_is_fresh = False

    def feed(self, line: str, position: int, formats: Sequence[Format]) -> bool:
        """Take a line. True if it was part of a trace."""
        if not line:
            self._blanks[1] = True
            return False
        # With a blank after every line, the paste is only double-spaced.
        if self._blanks == [False, True] and self._format and self._format.ends_at_blank_line:
            self.close()
        self._blanks = [self._blanks[1], False]
        if heading := _NEW_PROCESS.match(line):
            self._start_process(heading[1], line, position)
        current = self._format
        fields = fields_of(current.frames, line) if current else None
        if current and fields is not None and self._follows(fields):
            self._add(current, fields, line, position)
            return True
        if current and fields_of(current.footers, line) is not None:
            self.close()
            return True
        candidates = formats_marked_in(line, formats)
        if self._take_header(line, position, candidates):
            return True
        for each in candidates:
            if (fields := fields_of(each.frames, line)) is not None:
                if not (each.permissive and self._take_bare_frame(line, position, unless=each)):
                    self._add(each, fields, line, position)
                return True
        if self._take_bare_frame(line, position) or self._take_continuation(line):
            return True
        self._noise += 1
        return False

    def close(self) -> None:
        self._settle()
        if self._format and self._stack.frames:
            if self._format.innermost_last:
                self._stack.frames.reverse()
            self._emit(self._stack, self._is_stop)
        self._format, self._stack = None, Stack("")

    def _start_process(self, pid: str, heading: str, position: int) -> None:
        self.close()
        self._process, self._notice, self._lists_all_threads = position, None, None
        # A dumper may follow the notice with a heading of its own for the same process.
        if FORKED_CHILD_NOTICE in heading or pid != self._forked_pid:
            self._forked_pid = pid if FORKED_CHILD_NOTICE in heading else None
            self._has_one_thread = ONE_THREAD_NOTICE in heading

    def _take_header(self, line: str, position: int, candidates: Sequence[Format]) -> bool:
        for each in candidates:
            if (fields := fields_of(each.crash_notices, line)) is not None:
                self._notice, self._notice_is_fresh = (each, fields.get("thread")), True
                self._open(each, position, fields.get("thread"), True)
                return True
            if (fields := fields_of(each.headers, line)) is not None:
                thread = fields.get("thread")
                crashed = True if "crashed" in fields else False if "bystander" in fields else None
                if each is self._format and not self._pending and (thread, crashed) == (None, None):
                    thread, crashed = self._stack.thread, self._stack.crashed  # a second header
                elif self._notice and self._notice[0] is each and self._notice[1]:
                    crashed = thread == self._notice[1]
                elif each.crashed_first and self._notice_is_fresh:
                    crashed = True
                self._notice_is_fresh = False
                if "all_threads" in fields:
                    self._lists_all_threads = each
                self._open(each, position, thread, crashed)
                self._stack.running = "running" in fields
                return True
        return False

    def _take_bare_frame(self, line: str, position: int, unless: Format | None = None) -> bool:
        current = self._format
        if not current or current is unless or self._noise > _NOISE_BEFORE_BARE_FRAME:
            return False
        fields = fields_of(current.bare_frames, line)
        if fields is None or not self._follows(fields):
            return False
        self._add(current, fields, line, position)
        return True

    def _take_continuation(self, line: str) -> bool:
        continues = self._format.continues if self._format else None
        if not continues or self._noise or not 0 < len(self._pending) <= _CONTINUATION_LINES:
            return False
        if not continues(" ".join(self._pending), line):
            return False
        self._pending.append(line)
        return True

    def _follows(self, fields: Fields) -> bool:
        """Whether this frame belongs to the open stack, supposing that its format does."""
        if not self._pending:
            return self._noise <= _NOISE_WITHIN_STACK
        index = frame_index(fields)
        if self._is_stop or "stop" in fields:
            return index == 1  # the frame above was #0, and lost its number
        if index is None or self._index is None:
            return index != 0 and self._noise <= _NOISE_WITHIN_STACK
        return index == self._index + 1 or (
            index > self._index and self._noise <= _NOISE_WITHIN_STACK
        )

    def _add(self, format_: Format, fields: Fields, line: str, position: int) -> None:
        if format_ is not self._format or not self._follows(fields):
            thread, crashed = None, None
            if format_ is self._format and self._is_stop:
                thread, crashed = self._stack.thread, self._stack.crashed
            elif self._notice and self._notice[0] is format_ and self._notice_is_fresh:
                thread, crashed = self._notice[1], True
            self._open(format_, position, thread, crashed)
        self._settle()
        if len(self._stack.frames) > 1:
            self._notice_is_fresh = False
        self._pending, self._pending_fields = [line], fields
        self._is_stop, self._index, self._noise = "stop" in fields, frame_index(fields), 0

    def _open(self, format_: Format, at: int, thread: str | None, crashed: bool | None) -> None:
        self.close()
        self._format, forked = format_, self._forked_pid is not None
        is_whole = self._has_one_thread or format_ is self._lists_all_threads
        self._stack = Stack(format_.name, [], thread, crashed, at, self._process, forked, is_whole)
        self._is_stop, self._index, self._noise = False, None, 0

    def _settle(self) -> None:
        if not self._pending or not self._format:
            return
        line, fields, frames = " ".join(self._pending), self._pending_fields, self._stack.frames
        if len(self._pending) > 1:
            fields = fields_of(self._format.frames + self._format.bare_frames, line) or fields
        self._pending = []
        if len(frames) >= limits.STACK_DEPTH:
            self._note(f"a stack was cut to its innermost {limits.STACK_DEPTH:,} frames or fewer")
            if not self._format.innermost_last:
                return
            del frames[: limits.STACK_DEPTH // 2]
        frames.append(make_frame(fields, self._format))
