# yaml-language-server: $schema=../../schema.json
schema: 1
id: pool-used-during-import
revision: 5
title: A process pool used while its module is still being imported waits for that import
type: cause
failure: [hang]
category: deadlock
confusable_with: [mp-pool-waits-for-dead-worker]
root_cause: >-
  Top-level code of an imported module sends one of the module's own functions to a process pool and waits for the
  result. A background thread pickles the function, which imports its module, and so blocks on the lock that the
  importing thread holds until the result arrives.
confirm: >-
  In `py-spy dump`, the waiting thread has `<module>` and `importlib` frames beneath its wait for the pool. Another
  thread stays in importlib's `_lock_unlock_module`, called from `dumps` in `multiprocessing/reduction.py` or,
  with the `multiprocess` package, from dill's `_import_module`. If a result is at fault, the caller can be `recv`.
patterns:
  - frames:
      - {file: "<frozen importlib._bootstrap>", function: acquire}
      - {file: "<frozen importlib._bootstrap>", function: _lock_unlock_module}
      - {file: reduction.py, function: dumps, required: true}
    thread: any
    other_thread:
      - ...
      - {file: threading.py, function: [wait, join], required: true}
      - {file: [multiprocessing/pool.py, concurrent/futures/_base.py, concurrent/futures/process.py], required: true}
      - ...
      - {file: "<frozen importlib._bootstrap>", function: _find_and_load, required: true}
  # The multiprocess package pickles with dill.
  - frames:
      - {file: "<frozen importlib._bootstrap>", function: _lock_unlock_module, required: true}
      - {file: dill/_dill.py, function: _import_module, required: true}
    thread: any
    other_thread:
      - ...
      - {file: multiprocess/pool.py, function: get, required: true}
      - ...
      - {file: "<frozen importlib._bootstrap>", function: _find_and_load, required: true}
  # An import that does not wait for the result only delays the pool.
  - frames:
      - {file: "<frozen importlib._bootstrap>", function: acquire}
      - {file: "<frozen importlib._bootstrap>", function: _lock_unlock_module}
      - {file: reduction.py, function: dumps, required: true}
    thread: any
    other_thread:
      - ...
      - {file: "<frozen importlib._bootstrap>", function: _find_and_load}
    max_confidence: possible
  # A result of one of the module's classes is unpickled in the same way.
  - frames:
      - {file: "<frozen importlib._bootstrap>", function: _lock_unlock_module}
      - {file: multiprocessing/connection.py, function: recv, required: true}
    thread: any
    other_thread:
      - ...
      - {file: [multiprocessing/pool.py, concurrent/futures/_base.py], required: true}
      - ...
      - {file: "<frozen importlib._bootstrap>", function: _find_and_load, required: true}
    max_confidence: possible
  # Only the importing thread. A traceback hides importlib's frames, but has a second <module>.
  - frames:
      - ...
      - {file: multiprocessing/pool.py, function: [get, _terminate_pool], required: true}
      - ...
      - {file: "*.py", function: "<module>", required: true}
      - ...
      - {file: "*.py", function: "<module>", required: true}
    messages: [KeyboardInterrupt]
    max_confidence: possible
fixes:
  - kind: fix
    text: >-
      Move the pool call into a function, and call that after the import has finished, from the main script's
      `if __name__ == "__main__":` block.
    tried: true
  - kind: workaround
    text: Define the submitted function in another module, outside the package that is being imported.
    risk: >-
      A submodule of that package still hangs while its `__init__.py` is running, as can an argument or a result whose
      class the module being imported defines. With the `spawn` or `forkserver` start method, the main script
      must also do the import inside its `if __name__ == "__main__":` block.
    source: https://github.com/python/cpython/issues/155890
    tried: true
evidence: reproduced
sources:
  - {url: "https://github.com/python/cpython/issues/155890", role: diagnosis}
  - {url: "https://github.com/uqfoundation/multiprocess/issues/19", role: report}
examples:
  - {file: py-spy.txt, origin: staged, link: stated, expect: high}
  - {file: faulthandler-executor.txt, origin: staged, link: stated, expect: high}
  - {file: multiprocess-py-spy.txt, origin: staged, link: stated, expect: high}
  - {file: multiprocess-healthy-py-spy.txt, origin: staged, link: stated, expect: not-high, silent: true, note: "A `multiprocess` pool runs another module's function during an import."}
  - {file: healthy-py-spy.txt, origin: staged, link: stated, expect: not-high, note: "A pool runs another module's function during an import."}
  - {file: result-py-spy.txt, origin: staged, link: stated, expect: possible, note: "A spawned worker returns an object of the importing module's class."}
  - {file: ctrl-c.txt, origin: staged, link: stated, expect: possible}
  - {file: slow-import.txt, origin: staged, link: stated, expect: not-high, note: "A slow import submits a task without waiting for it, and finishes."}
  - {file: idle-py-spy.txt, origin: captured, link: stated, expect: not-high, silent: true, note: "The parent of an idle process pool."}
  - {file: waits-on-event.txt, origin: staged, link: stated, expect: not-high, note: "An import submits a task, waits for something else, and finishes."}
