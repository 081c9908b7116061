# yaml-language-server: $schema=../../schema.json
schema: 1
id: array-outlives-mapped-buffer
revision: 4
title: An array is used after its shared memory or mmap was closed
type: cause
failure: [segfault]
category: memory-error
confusable_with: [mmap-truncated-sigbus]
root_cause: >-
  `np.ndarray(buffer=...)` points into the buffer without stopping its owner from closing it. When a `SharedMemory`
  object is closed or garbage-collected, for instance on return from the function that opened it, the pages are unmapped
  and a later use of the array can crash. Closing an `mmap` under an array does the same. The stack shows only the
  innocent use.
confirm: >-
  The crash goes away when the `SharedMemory` or `mmap` object is kept alive and open.
patterns:
  - frames:
      - {file: "numpy/*core/arrayprint.py"}
    signals: [SIGSEGV]
    max_confidence: possible
  - terms: [[SharedMemory, shared_memory, "buffer=shm.buf", _mmap.close], [ndarray, memmap]]
    signals: [SIGSEGV]
fixes:
  - kind: fix
    text: >-
      Keep the `SharedMemory` or `mmap` object for as long as the array and its views live, or copy the array before
      closing.
    source: https://github.com/openai/gym-recording/issues/6
    tried: true
  - kind: workaround
    text: Call `np.frombuffer` directly on `shm.buf` or the `mmap`. Closing too early then raises `BufferError` instead.
    risk: Before NumPy 1.22.4, the buffer still closes and the crash remains. PyPy did not gain the check.
    source: https://github.com/numpy/numpy/issues/22190
    tried: true
evidence: reproduced
sources:
  - {url: "https://github.com/numpy/numpy/issues/22190", role: diagnosis}
  - {url: "https://github.com/numpy/numpy/issues/23305", role: report}
  - {url: "https://github.com/numpy/numpy/issues/18294", role: report}
  - {url: "https://github.com/numpy/numpy/issues/9562", role: diagnosis}
  - {url: "https://github.com/openai/gym-recording/issues/6", role: report}
  - {url: "https://github.com/numpy/numpy/pull/21324", role: docs}
  - {url: "https://github.com/numpy/numpy/issues/21640", role: report}
examples:
  - {file: faulthandler-print.txt, origin: captured, link: stated, expect: possible}
