# yaml-language-server: $schema=../../schema.json
schema: 1
id: thread-joined-while-holding-gil
revision: 4
title: Native code joins a thread while holding the GIL, and that thread needs the GIL
type: cause
failure: [hang]
category: deadlock
confusable_with: [gil-mutex-lock-order-inversion]
root_cause: >-
  An extension waits for one of its own threads without releasing the GIL, for example in a C++ destructor, which
  pybind11 by default runs with the GIL held. The thread needs the GIL to finish, for a callback or just to drop a
  Python object. Every other Python thread stops as well.
confirm: >-
  On Linux, `pystack remote --native-all PID` marks the joining thread "Has the GIL". The joined one waits in
  `pthread_cond_timedwait` (at shutdown, perhaps `pause`), called from Python, and may lack the mark "Waiting for the
  GIL". Where there are symbols, its stack shows `take_gil`, `PyGILState_Ensure` or `gil_scoped_acquire`.
patterns:
  - frames:
      - [std::thread::join, pthread_join, __pthread_clockjoin_ex]
      - ...
      - {function: [pybind11_object_dealloc, _Py_Dealloc, subtype_dealloc, capsule_dealloc], required: true}
    other_thread:
      - [PyGILState_Ensure, PyEval_AcquireThread, pybind11::gil_scoped_acquire::gil_scoped_acquire]
    unless:
      frames: [dealloc_release_gil_before_calling_cpp_dtor]
      # The stack does not show a `gil_scoped_release`, so another Python thread could be the one with the GIL.
      messages: [thread_run, t_bootstrap, pythread_wrapper, _bootstrap_inner]
  - frames:
      - [std::thread::join, pthread_join, __pthread_clockjoin_ex]
    other_thread:
      - [PyGILState_Ensure, PyEval_AcquireThread, pybind11::gil_scoped_acquire::gil_scoped_acquire]
    max_confidence: possible
fixes:
  - kind: fix
    text: Release the GIL before joining, with `py::gil_scoped_release`.
    risk: >-
      It can abort the process if the same code also runs on a thread that does not hold the GIL. From Python 3.13.8, a
      join during interpreter shutdown, as in a global's destructor, can still hang; stop the thread earlier, from
      `atexit`.
    source: https://github.com/pybind/pybind11/issues/1446
    tried: true
  - kind: fix
    text: >-
      For a destructor, bind the class with `py::release_gil_before_calling_cpp_dtor()` (pybind11 3.0 and later).
    risk: >-
      The members are destroyed without the GIL too, so a `py::object` among them can crash the process. From Python
      3.13.8, it can still hang if the object lives until interpreter shutdown.
    source: https://github.com/pybind/pybind11/blob/22bf5b6ed4487e11d10a474d0b32081626bbb78a/docs/changelog.md
    tried: true
evidence: reproduced
sources:
  - {url: "https://github.com/pybind/pybind11/issues/1446", role: diagnosis}
  - {url: "https://github.com/pybind/pybind11/blob/22bf5b6ed4487e11d10a474d0b32081626bbb78a/docs/changelog.md", role: docs}
  - {url: "https://github.com/duckdb/duckdb/pull/10854", role: fix}
  - {url: "https://github.com/pytorch/pytorch/issues/56297", role: diagnosis}
examples:
  - {file: gdb.txt, origin: staged, link: stated, expect: high}
  - {file: eu-stack.txt, origin: staged, link: stated, expect: high}
  - {file: py-spy-native.txt, origin: staged, link: stated, expect: high}
  - {file: healthy-gdb.txt, origin: staged, link: stated, expect: not-high, silent: true, note: "The GIL was released before the join, and the thread is busy."}
  - {file: busy-third-thread.txt, origin: staged, link: stated, expect: not-high, note: "The GIL was released before the join, and a third thread has it for a while."}
  - {file: released-in-destructor.txt, origin: staged, link: stated, expect: not-high, note: "The destructor released the GIL itself, and a third thread has it for a while."}
