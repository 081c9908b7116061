"""The interface of a trace format: regular expressions with agreed group names."""

from collections.abc import Callable
from typing import NamedTuple

Fields = dict[str, str | None]

ADDRESS = r"0x[0-9a-fA-F]++"
# As backtrace_symbols prints it, up to the bracket. Only an absolute path may hold spaces.
BINARY = r"(?P<module>/[^(\[]{1,400}+(?=\()|[^\s(\[]++)"
FILE_AND_LINE = r"(?P<file>[^\s:(]++(?::\\[^\s:(]++)?):(?P<line>\d++)(?::\d++)?"


class Format(NamedTuple):
    """Patterns are matched at the start of a line that has lost its prefix and indentation.

    A frame's groups are `index` (or `hex_index`), `function`, `module`, `file` and `line`; one that
    ends in 2 overrides its namesake. Three more count by taking part: `python`, `first` (it opens a
    stack) and `stop` (it is the point of a stop, which a backtrace may repeat).
    A header's groups are `thread`, `crashed` or `bystander`, `running`, and `all_threads` where the
    tool prints it only when it lists every thread of the process, native ones too.
    """

    name: str
    # Literal text that begins such a trace, in whole words. It finds the trace in a long log.
    openers: tuple[str, ...]
    # Literal text of which every frame and header holds one. It spares other inputs the patterns.
    marks: tuple[str, ...]
    frames: tuple[str, ...] = ()
    headers: tuple[str, ...] = ()
    # Lines after which nothing is a frame of this stack.
    footers: tuple[str, ...] = ()
    # Frames that could be anything, and so count only directly under a header or another frame.
    bare_frames: tuple[str, ...] = ()
    # Lines that name the crashed `thread` ahead of its stack.
    crash_notices: tuple[str, ...] = ()
    # Whether a line is the rest of the frame above it.
    continues: Callable[[str, str], bool] | None = None
    # Takes apart what a pattern could not.
    refine: Callable[[Fields], Fields] | None = None
    # Where headers were left out, only a blank line parts two stacks.
    ends_at_blank_line: bool = False
    # The first thread after a crash notice that names none is the crashed one.
    crashed_first: bool = False
    innermost_last: bool = False
    python: bool = False
    # Its patterns also fit other formats' frames, so it is tried last.
    permissive: bool = False
