# yaml-language-server: $schema=../../schema.json
schema: 1
id: libgomp-after-fork
revision: 8
title: A forked child waits for GNU OpenMP threads that exist only in its parent
type: cause
failure: [hang]
category: fork-safety
root_cause: >-
  GNU OpenMP (libgomp) keeps its worker threads for reuse. `fork()` copies the record of that pool but not the threads,
  so if the parent ran a multithreaded region (in PyTorch, scikit-learn, LightGBM or XGBoost, for example), the
  child's next one can wait for ever at a barrier.
confirm: >-
  The hang goes away when the parent and the child each use one OpenMP thread, as in the workaround; with XGBoost 3.2.0,
  `n_jobs=1` alone is not enough. In the stuck child, gdb's
  `thread apply all bt` or `pystack remote --native-all` shows a thread waiting in a copy of libgomp that has no workers, or
  too few if the child asked for more threads than its parent. py-spy and `pystack remote --native` leave the workers
  out, so there a healthy child that waits for a slow worker looks the same; `kb attach PID` counts the threads itself.
patterns:
  # Nobody else can reach the barrier.
  - frames: [[gomp_team_barrier_wait*, gomp_barrier_wait*]]
    thread: alone
    unless: {frames: [gomp_thread_start]}
  # Most copies of libgomp are stripped. A thread at work has one frame there, GOMP_parallel; a waiting one has more.
  - frames: [{library: libgomp}, {library: libgomp}]
    thread: alone
    unless: {signals: [SIGABRT]}
  # The child may be waiting for a slow worker of its own. Idle workers wait at the same barriers, under gomp_thread_start.
  - frames: [[gomp_team_barrier_wait*, gomp_barrier_wait*]]
    forked: true
    unless: {frames: [gomp_thread_start]}
    max_confidence: possible
  - frames: [{library: libgomp}, ..., {library: libgomp, required: true}]
    forked: true
    unless: {frames: [[gomp_thread_start, start_thread]]}
    max_confidence: possible
  # One stack, perhaps of many.
  - frames: [[gomp_team_barrier_wait*, gomp_barrier_wait*]]
    thread: only
    unless: {frames: [gomp_thread_start]}
    max_confidence: possible
  # A stuck thread soon sleeps, and py-spy calls it idle. This misses one that `OMP_WAIT_POLICY=active` keeps spinning.
  - frames: [{library: libgomp}, ..., {library: libgomp, required: true}]
    thread: only
    unless: {signals: [SIGABRT], frames: [[gomp_thread_start, start_thread]], running: true}
    max_confidence: possible
  # A Python-only dump of a child that stands in a known caller of OpenMP.
  - frames: [{file: [_hist_gradient_boosting/binning.py, sklearn/cluster/_kmeans.py, lightgbm/basic.py, xgboost/core.py]}]
    forked: true
    unless: {messages: ["Traceback (most recent call last)"]}
    max_confidence: possible
affected:
  - os: [linux]
    basis: observed
    note: Seen with scikit-learn 1.9.1, LightGBM 4.7.0, PyTorch and the libgomp of GCC 12.
fixes:
  - kind: fix
    text: Start workers with `spawn`.
    command: multiprocessing.set_start_method("spawn")
    risk: >-
      Arguments must be picklable, and the script needs an `if __name__ == "__main__"` guard, with this call inside it.
      `forkserver` works too, but on Python 3.14.8 its workers still hang if the script runs OpenMP outside that guard.
    tried: true
  - kind: fix
    text: Keep OpenMP work out of the parent, and run it only in the workers.
    source: https://github.com/lightgbm-org/LightGBM/blob/d15dea5ee9a2e6b379c0be407b7c98ea7eb3ca38/docs/FAQ.rst
  - kind: workaround
    text: >-
      Limit OpenMP to one thread from the start of the parent. LightGBM 4.7.0 ignores this variable and still hangs if
      `num_threads` is above 1. Its scikit-learn estimators hang by default; give them `n_jobs=1`. PyTorch 2.13.0 still hangs if
      `MKL_NUM_THREADS` or `torch.set_num_threads` asks for more than one, and so does XGBoost 2.1.1 (not 2.1.2) if
      `nthread` does.
    command: export OMP_NUM_THREADS=1
    risk: Each process computes on one core.
    tried: true
evidence: reproduced
sources:
  - {url: "https://github.com/scikit-learn/scikit-learn/issues/23823", role: diagnosis}
  - {url: "https://github.com/pytorch/pytorch/issues/41197", role: report}
  - {url: "https://github.com/lightgbm-org/LightGBM/blob/d15dea5ee9a2e6b379c0be407b7c98ea7eb3ca38/docs/FAQ.rst", role: docs}
  - {url: "https://github.com/dmlc/xgboost/issues/2163", role: report}
  - {url: "https://github.com/dmlc/xgboost/issues/8040", role: report}
  - {url: "https://github.com/dmlc/xgboost/issues/4246", role: diagnosis}
examples:
  - {file: py-spy-sklearn.txt, origin: captured, link: stated, expect: possible}
  - {file: py-spy-lightgbm.txt, origin: captured, link: stated, expect: possible}
  - {file: py-spy-busy-parent.txt, origin: staged, link: stated, expect: possible, note: "A plain `os.fork` child, beside its busy parent."}
  - {file: pystack-sklearn.txt, origin: captured, link: stated, expect: possible}
  - {file: gdb-torch.txt, origin: captured, link: stated, expect: high}
  - {file: gdb-parent-and-child.txt, origin: staged, link: stated, expect: high}
  - {file: lldb.txt, origin: staged, link: stated, expect: high}
  - {file: eu-stack.txt, origin: staged, link: stated, expect: high}
  - {file: faulthandler-sklearn.txt, origin: captured, link: stated, expect: possible, note: The hung child was sent SIGABRT.}
  - {file: idle-gdb.txt, origin: captured, link: stated, expect: not-high, silent: true, note: A healthy child with its own pool.}
  - {file: idle-pystack.txt, origin: captured, link: stated, expect: not-high, silent: true, note: A healthy child with its own pool.}
  - file: loky-248.txt
    origin: public
    url: https://github.com/joblib/loky/issues/248
    link: inferred
    expect: not-high
    note: The same barrier in a freshly started interpreter, which inherited no pool.
  - {file: busy-py-spy.txt, origin: staged, link: stated, expect: not-high, silent: true, note: "A healthy child at work in a parallel loop."}
  - {file: busy-gdb.txt, origin: staged, link: stated, expect: not-high, silent: true, note: "A process that never forked, at work on one OpenMP thread."}
  - {file: active-py-spy.txt, origin: captured, link: stated, expect: not-high, silent: true, note: "A healthy scikit-learn fit, inside libgomp."}
  - {file: slow-worker-pystack.txt, origin: staged, link: stated, expect: not-high, note: "A healthy child that waits for its own slow worker."}
  - {file: slow-worker-py-spy.txt, origin: staged, link: stated, expect: not-high, note: "A healthy child that waits for a slow worker, which py-spy does not list."}
  - {file: attach-py-spy.txt, origin: staged, link: stated, expect: high, note: "From `kb attach`, which counts the threads."}
