"""Long logs, and the limits."""

import tracemalloc
from itertools import chain
from pathlib import Path

import pytest

from kb.trace import limits, source
from kb.trace.reader import read_pieces, read_text

SAMPLES = sorted(Path(__file__).parent.glob("*/*.txt"))
FILLER = "".join(f"step {n}: loss=0.{n * 7919 % 10_000} {'-' * 200}\n" for n in range(1500))
MESSAGES = {
    "Xid (PCI:*): 79": "[ 42.1] NVRM: Xid (PCI:0000:3b:00): 79, pid=1, GPU has fallen off the bus.",
    "NCCL WARN Cuda failure": "node1:7:9 [0] init.cc:1 NCCL WARN Cuda failure 'out of memory'",
    "error 700": "\x1b[31merror\x1b[0m 700",
    "*lock held": '{"log": "spinlock held\\n"}',
}


def in_long_log(text):
    return f"{FILLER}{text}\n{FILLER}"


def gdb_stack(depth, name="f"):
    return "".join(f"#{n}  0x00007ffff7a4624a in {name}{n % 3} () at a.c:1\n" for n in range(depth))


def gdb_threads(count, name=lambda thread: "f"):
    header = "Thread {} (Thread 0x7ffff7a1e6c0 (LWP 1)):\n"
    return "".join(header.format(n) + gdb_stack(3, name(n)) for n in range(count, 0, -1))


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_a_trace_is_found_in_the_middle_of_a_long_log(path):
    text = path.read_text("utf-8")
    alone, report = read_text(text), read_text(in_long_log(text))
    assert [s.frames for s in report.stacks] == [s.frames for s in alone.stacks]
    assert report.signals == alone.signals
    assert len("".join(report.lines)) < len(FILLER)  # the rest was only skimmed


def test_a_trace_may_straddle_two_blocks():
    text = (
        FILLER + FILLER[: -len(FILLER) % source.BLOCK_SIZE - 900] + "\n" + gdb_stack(500) + FILLER
    )
    assert [len(stack.frames) for stack in read_text(text).stacks] == [500]


def test_watched_messages_are_kept_from_the_middle():
    text = in_long_log("error 701\nother words\n" + "\n".join(MESSAGES.values()))
    kept = [line for line in read_text(text, MESSAGES).lines if not line.startswith("step")]
    assert kept == [*list(MESSAGES.values())[:2], "error 700", "spinlock held"]


@pytest.mark.parametrize(
    ("line", "signal"),
    [
        ("Killed", "SIGKILL"),
        ("exit code 139", "SIGSEGV"),
        ("Caught signal 7", "SIGBUS"),
        ("段错误", "SIGSEGV"),
    ],
)
def test_a_lone_signal_is_found_in_the_middle(line, signal):
    assert read_text(in_long_log(line)).signals == [signal]


def test_memory_does_not_grow_with_the_log():
    pieces = chain([FILLER] * 50, [gdb_stack(3)], [FILLER] * 50)
    tracemalloc.start()
    try:
        report = read_pieces(pieces)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert len(report.stacks) == 1
    assert peak < 25 * len(FILLER)


def test_a_stack_overflow_is_read_whole():
    text = '  File "a.py", line 1 in f\n' * 100_000
    report = read_text("Stack (most recent call first):\n" + text)
    assert [len(stack.frames) for stack in report.stacks] == [100_000]
    assert report.notes == []


def test_a_thousand_threads_are_kept_apart():
    report = read_text(gdb_threads(1000))
    assert len({stack.thread for stack in report.stacks}) == 1000
    assert report.notes == []


@pytest.mark.parametrize(
    "text",
    [
        gdb_stack(1, "innermost") + gdb_stack(300).partition("\n")[2],
        '  File "a.py", line 1, in f\n' * 300 + '  File "a.py", line 1, in innermost0',
    ],
    ids=["innermost first", "innermost last"],
)
def test_a_stack_past_the_limit_keeps_its_innermost_frames(text, monkeypatch):
    monkeypatch.setattr(limits, "STACK_DEPTH", 100)
    report = read_text(text)
    assert len(report.stacks[0].frames) <= 100
    assert report.stacks[0].frames[0].function == "innermost0"
    assert "a stack was cut" in report.notes[0]


def test_too_many_frames_keep_the_first_last_and_crashed_stacks(monkeypatch):
    monkeypatch.setattr(limits, "TOTAL_FRAMES", 60)
    notice = 'Thread 50 "a" received signal SIGSEGV, Segmentation fault.\n'
    report = read_text(notice + gdb_threads(100, lambda thread: f"f{thread}_"))
    assert len(report.stacks) == 20
    assert {"100", "50", "1"} <= {stack.thread for stack in report.stacks}
    assert "the crashed ones were kept" in report.notes[0]


def test_too_much_text_keeps_both_ends(monkeypatch):
    monkeypatch.setattr(limits, "KEPT_TEXT", 1000)
    report = read_text("\n".join(f"line {n}" for n in range(1000)))
    assert (report.lines[0], report.lines[-1]) == ("line 0", "line 999")
    assert len("".join(report.lines)) <= 1000
    assert "from the middle" in report.notes[0]


def test_an_endless_line_is_read_in_pieces():
    report = read_text("word " * 200_000 + "Bus error " + "word " * 200_000)
    assert max(map(len, report.lines)) <= limits.LINE_LENGTH
    assert report.signals == ["SIGBUS"]
    assert "read in pieces" in report.notes[0]


def test_too_many_interleaved_processes_are_noted(monkeypatch):
    monkeypatch.setattr(limits, "SENDERS", 2)
    report = read_text("".join(f"[rank{n % 3}]: step\n" for n in range(30)))
    assert "interleaved processes" in report.notes[0]


def test_only_the_stacks_under_a_fork_notice_are_forked():
    dump = "Process {0}: python job.py\nThread {0} (idle)\n    wait (job.py:{0})\n"
    text = f"{dump.format(1)}Process 2 is a forked child of 1\n{dump.format(2)}{dump.format(3)}"
    assert [stack.forked for stack in read_text(text).stacks] == [False, True, False]


def test_a_thread_count_holds_for_its_own_process_alone():
    dump = "Process {0}: python job.py\nThread {0} (idle)\n    wait (job.py:{0})\n"
    text = (
        f"Process 2 is a forked child of 1, and has one thread\n{dump.format(2)}"
        f"Process 3 is a forked child of 1\n{dump.format(3)}"
        f"Process 4 is a forked child of 1, and has one thread\n{dump.format(4)}{dump.format(5)}"
    )
    assert [stack.whole_process for stack in read_text(text).stacks] == [True, False, True, False]


def test_each_thread_keeps_its_own_state():
    text = (
        'Thread 1 (active+gil): "MainThread"\n    work (job.py:1)\n'
        'Thread 2 (idle): "not (active)"\n    work (job.py:1)\n'
        "Thread 3 (active)\n    work (job.py:1)\n\n"
        "    headless (job.py:2)\n"
    )
    assert [stack.running for stack in read_text(text).stacks] == [True, False, True, False]


GDB_FRAMES = "#0  0x00007f01 in wait () from /lib/libpool.so\n#1  0x00007f02 in main ()\n"
LLDB_THREAD = "* thread #1, name = 'python'\n  * frame #0: 0x00007f01 libpool.so`wait + 3\n"
EU_STACK_THREAD = "TID 7:\n#0  0x00007f01 wait - /lib/libpool.so\n"


@pytest.mark.parametrize(
    ("text", "is_whole"),
    [
        (f"Thread 1 (Thread 0x7f00 (LWP 7)):\n{GDB_FRAMES}", True),
        (f"Thread 12 (Thread 0x7f00 (LWP 7)):\n{GDB_FRAMES}", False),
        (f'Thread 1 "python" received signal SIGINT, Interrupt.\n(gdb) bt\n{GDB_FRAMES}', False),
        (f"(lldb) bt all\n{LLDB_THREAD}", True),
        (f"(lldb) bt\n{LLDB_THREAD}", False),
        (f"PID 7 - process\n{EU_STACK_THREAD}", True),
        (EU_STACK_THREAD, False),
    ],
)
def test_a_list_of_all_threads_is_told_from_one_pasted_stack(text, is_whole):
    assert [stack.whole_process for stack in read_text(text).stacks] == [is_whole]
