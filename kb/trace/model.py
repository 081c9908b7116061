"""What a text says about a failure, as plain types."""

from dataclasses import dataclass, field
from typing import NamedTuple

CRASH_SIGNALS = frozenset({"SIGSEGV", "SIGABRT", "SIGILL", "SIGBUS", "SIGFPE", "SIGTRAP"})
# In the heading that `kb attach` gives a process.
FORKED_CHILD_NOTICE = "is a forked child of"
ONE_THREAD_NOTICE = "and has one thread"


class Frame(NamedTuple):
    function: str | None = None
    module: str | None = None
    file: str | None = None
    line: int | None = None
    python: bool = False
    # The function whose lambda this frame runs, where only template arguments name it.
    wraps: str | None = None


@dataclass(slots=True)
class Stack:
    format: str
    frames: list[Frame] = field(default_factory=list)  # innermost first
    thread: str | None = None
    crashed: bool | None = None  # None where the text does not say
    position: int = 0  # orders the stacks of one text
    process: int = 0  # tells apart the dumps of several processes
    forked: bool = False  # its process's heading says so
    whole_process: bool = False  # its dump leaves out no thread, not even a native one
    running: bool = False  # its header says that it was not asleep


@dataclass(slots=True)
class Environment:
    """Versions and platform, as far as they are known."""

    # Packages by canonical name, and also python, glibc, gcc, cuda and driver.
    versions: dict[str, str] = field(default_factory=dict)
    builds: dict[str, str] = field(default_factory=dict)  # package to pip, conda or source
    os: str | None = None
    arch: str | None = None
    gpus: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Report:
    stacks: list[Stack] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)  # distinct; of a long log, those that matter
    signals: list[str] = field(default_factory=list)
    libraries: set[str] = field(default_factory=set)  # stems
    packages: set[str] = field(default_factory=set)  # named anywhere, with or without a version
    environment: Environment = field(default_factory=Environment)
    notes: list[str] = field(default_factory=list)  # what a limit cut

    @property
    def crash_signals(self) -> list[str]:
        return [signal for signal in self.signals if signal in CRASH_SIGNALS]

    @property
    def failing_stacks(self) -> list[Stack]:
        """The stacks that may hold the failure: all but the bystanders of a crash."""
        if not self.crash_signals:
            return self.stacks
        return [stack for stack in self.stacks if stack.crashed is not False]
