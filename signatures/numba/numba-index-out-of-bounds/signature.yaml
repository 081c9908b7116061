# yaml-language-server: $schema=../../schema.json
schema: 1
id: numba-index-out-of-bounds
revision: 6
title: Numba-compiled code indexes outside an array
type: cause
failure: [segfault]
category: invalid-input
root_cause: >-
  Numba does not check array indices by default. Where Python would raise `IndexError`, compiled code touches whatever
  memory is there, and returns nonsense or crashes. A Python stack shows only the call to the compiled function.
confirm: >-
  With `NUMBA_BOUNDSCHECK=1`, look for an `IndexError` in place of the crash. It misses an index into `.flat` and, before
  Numba 0.57, assignment through an index array or mask. Cached code stays unchecked, so point `NUMBA_CACHE_DIR` at an
  empty folder too. Remove `parallel=True` or `target="parallel"` for this run, or an error on a worker thread can be
  lost.
patterns:
  - frames:
      - ...
      - call_cfunc
      - Dispatcher_call
    signals: [SIGSEGV]
    max_confidence: possible
fixes:
  - kind: fix
    text: >-
      Run with bounds checking, and correct the index. The error may not say where it is; for a `jit` or `njit` function
      that also runs as plain Python, `NUMBA_DISABLE_JIT=1` shows the line.
    command: NUMBA_BOUNDSCHECK=1 NUMBA_CACHE_DIR="$(mktemp -d)" python script.py
    source: https://github.com/numba/numba/blob/5340f052d01403b12480fa19e596200ee0d0e131/docs/source/reference/pysemantics.rst
    tried: true
evidence: confirmed
sources:
  - {url: "https://github.com/numba/numba/blob/5340f052d01403b12480fa19e596200ee0d0e131/docs/source/reference/pysemantics.rst", role: docs}
examples:
  - {file: gdb-jit.txt, origin: staged, link: stated, expect: possible}
