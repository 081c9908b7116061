# yaml-language-server: $schema=../../schema.json
schema: 1
id: h5py-lock-held-across-fork
revision: 5
title: A forked child inherits h5py's global lock from a thread that was reading
type: cause
failure: [hang]
category: fork-safety
specialises: lock-held-across-fork
root_cause: >-
  h5py guards its HDF5 calls with one global lock. In the affected releases, if a process forks while another of its
  threads holds that lock, the child gets it in its held state and no thread to release it. The child then waits for
  ever when it needs the lock, even to open another file.
confirm: >-
  The stuck process is a forked child, the parent uses h5py from other threads, and h5py is older than 3.14. The child's
  native stack shows it waiting for h5py's lock, with no other thread that could hold it.
patterns:
  - frames:
      - ["*h5py*_objects*acquire_lock*", "*h5py*_objects*FastRLock*"]
    thread: alone
    forked: true
  # A thread that ended without a fork can leave the lock held too, and a plain `bt` does not show the other threads.
  - frames:
      - ["*h5py*_objects*acquire_lock*", "*h5py*_objects*FastRLock*"]
    thread: only
    # The I/O thread of h5py-gc-fsspec-deadlock, pasted alone, waits for the same lock.
    unless:
      frames: ["*h5py*ObjectID*dealloc*"]
    max_confidence: possible
  - frames:
      - {file: "h5py/_hl/*"}
    forked: true
    unless:
      signals: [SIGSEGV, SIGABRT, SIGBUS, SIGILL]
      messages: [Traceback (most recent call last)]
    max_confidence: possible
affected:
  - packages: {h5py: ">=2.10,<3.14"}
    fixed_in: {h5py: "3.14.0"}
    basis: observed
    note: Seen on 2.10.0, 3.0.0, 3.8.0, 3.12.1 and 3.13.0. The first affected release is unknown.
fixes:
  - kind: fix
    text: Upgrade h5py.
    command: pip install "h5py>=3.14"
    risk: >-
      The wheel has no MPI support, so rebuild a parallel h5py instead. A fork now waits for h5py's lock, so the
      parent can deadlock (seen on 3.14.0 and 3.16.0). It can if the thread that holds the lock logs, as a Python file
      object may; importing `logging` before h5py avoided that. It also can if a loop over `group.items()` waits for a
      `Pool` that replaces its workers; loop over `list(group.items())` instead.
    source: https://github.com/h5py/h5py/blob/25a98242cf67db329ad3854cf92a1a4b0a6c4c65/docs/whatsnew/3.14.rst
    tried: true
evidence: reproduced
sources:
  - {url: "https://github.com/h5py/h5py/commit/01ef3b2a8036d16d40b067db11fbbe7346597a07", role: fix}
  - {url: "https://github.com/h5py/h5py/blob/25a98242cf67db329ad3854cf92a1a4b0a6c4c65/docs/whatsnew/3.14.rst", role: docs}
  - {url: "https://github.com/h5py/h5py/blob/25a98242cf67db329ad3854cf92a1a4b0a6c4c65/docs/high/file.rst", role: docs}
examples:
  - {file: attach-child.txt, origin: staged, link: stated, expect: high}
  - {file: gdb-child.txt, origin: staged, link: stated, expect: possible}
  - {file: py-spy-child.txt, origin: staged, link: stated, expect: possible}
  - {file: gdb-healthy-bt.txt, origin: staged, link: stated, expect: not-high, note: "A plain `bt` of a thread that waits its turn behind a slow read. There was no fork."}
  - {file: idle-py-spy.txt, origin: captured, link: stated, expect: not-high, silent: true, note: "An idle forked child with a file open."}
  - {file: gdb-daemon-at-exit.txt, origin: staged, link: stated, expect: not-high, note: "A daemon thread died at exit with the lock, and a `__del__` then closes a file. There was no fork."}
  - {file: gdb-suspended-iterator.txt, origin: staged, link: stated, expect: not-high, note: "A thread ended with an `items()` iterator suspended, which holds the lock. There was no fork."}
