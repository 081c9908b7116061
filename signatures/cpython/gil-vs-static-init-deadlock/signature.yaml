# yaml-language-server: $schema=../../schema.json
schema: 1
id: gil-vs-static-init-deadlock
revision: 5
title: A one-time initialiser needs the GIL while the GIL holder waits for it to finish
type: cause
failure: [hang]
category: deadlock
specialises: gil-mutex-lock-order-inversion
root_cause: >-
  A C++ function-local `static`, `call_once` or Rust `OnceLock` is guarded by a hidden lock. Its initialiser lets go
  of the GIL, as an import can, and a second thread takes the GIL and reaches the same guard. That thread waits with
  the GIL held, and the initialiser cannot get the GIL back. It takes two threads arriving before the value is set.
confirm: >-
  In `pystack remote --native-all PID`, the thread marked "Has the GIL" stays in `__cxa_guard_acquire` or a once-flag
  such as `pthread_once`; a stripped extension may show only unnamed frames and `syscall`. Another thread is inside the
  initialiser, in `take_gil`, or in `pthread_cond_timedwait` if Python is stripped; pystack does not always mark it
  "Waiting for the GIL".
patterns:
  # The thread that waits for the GIL may have nothing to do with the initialiser.
  - frames: [__cxa_guard_acquire]
    other_thread: [take_gil]
    unless:
      signals: [SIGSEGV]
    max_confidence: possible
  - frames: [__cxa_guard_acquire, ..., {function: pybind11::cpp_function::dispatcher, required: true}]
    max_confidence: possible
  - frames: [[pthread_once, __pthread_once_slow]]
    other_thread: [take_gil, ..., [pthread_once, __pthread_once_slow]]
    max_confidence: possible
fixes:
  - kind: fix
    text: With pybind11 2.12 or later, use `py::gil_safe_call_once_and_store`, from `pybind11/gil_safe_call_once.h`.
    source: https://github.com/pybind/pybind11/pull/4877
    tried: true
  - kind: fix
    text: With PyO3 0.26 or later, use `PyOnceLock`.
    source: https://github.com/PyO3/pyo3/blob/34f08c32dec2a3170fbe2e177910352489678816/guide/src/faq.md
  - kind: fix
    text: Release the GIL before reaching the guard, and take it again inside the initialiser.
    source: https://github.com/pybind/pybind11/blob/22bf5b6ed4487e11d10a474d0b32081626bbb78a/docs/advanced/deadlock.md
evidence: reproduced
sources:
  - {url: "https://github.com/pybind/pybind11/blob/22bf5b6ed4487e11d10a474d0b32081626bbb78a/docs/advanced/deadlock.md", role: docs}
  - {url: "https://github.com/pybind/pybind11/blob/22bf5b6ed4487e11d10a474d0b32081626bbb78a/docs/changelog.md", role: docs}
  - {url: "https://github.com/PyO3/pyo3/blob/34f08c32dec2a3170fbe2e177910352489678816/guide/src/faq.md", role: docs}
  - {url: "https://github.com/pybind/pybind11/pull/4877", role: fix}
  - {url: "https://github.com/PixarAnimationStudios/OpenUSD/issues/3986", role: report}
  - {url: "https://github.com/PyO3/pyo3/blob/34f08c32dec2a3170fbe2e177910352489678816/CHANGELOG.md", role: docs}
examples:
  - {file: gdb.txt, origin: staged, link: stated, expect: possible}
  - {file: eu-stack.txt, origin: staged, link: stated, expect: possible}
  - {file: py-spy-native.txt, origin: staged, link: stated, expect: possible}
  - {file: healthy-gdb.txt, origin: staged, link: stated, expect: not-high, silent: true, note: "A second thread waits, without the GIL, for a slow initialiser."}
  - {file: healthy-busy-gdb.txt, origin: staged, link: stated, expect: not-high, note: "A slow initialiser is awaited without the GIL, while two other threads take turns with it."}
  - {file: healthy-pybind11-gdb.txt, origin: staged, link: stated, expect: not-high, note: "A slow initialiser is awaited without the GIL, while an unrelated pybind11 call takes the GIL back."}
