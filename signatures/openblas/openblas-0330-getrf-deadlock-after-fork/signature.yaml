# yaml-language-server: $schema=../../schema.json
schema: 1
id: openblas-0330-getrf-deadlock-after-fork
revision: 6
title: The first threaded LU factorisation after a fork deadlocks in OpenBLAS 0.3.30
type: cause
failure: [hang]
category: upstream-bug
root_cause: >-
  A `fork()` shuts down OpenBLAS's worker pool, in the parent too. After a locking change, `exec_blas_async` restarts
  the pool while it holds the lock that the restart takes, so the thread waits for itself. LU factorisation calls it
  directly, so SciPy's `lu_factor` or `eigsh`, or `numpy.linalg.inv`, can hang if it is the first threaded call after
  the fork. Whether it does depends on the size of the matrix and the number of threads.
confirm: >-
  A native stack shows `blas_thread_init` waiting for a mutex under `exec_blas_async`. The wheels of NumPy and SciPy
  each carry an OpenBLAS; `numpy.libs` or `scipy.libs` (on macOS, `scipy/.dylibs`) in the library's path tells which to
  upgrade. SciPy 1.16.2 and 1.16.3 have the bug although they report OpenBLAS 0.3.29.dev. conda-forge's OpenBLAS is in
  the environment's `lib` folder, and the stack may name it `libcblas.so.3`.
patterns:
  - frames:
      - "blas_thread_init*"
      - exec_blas_async
      - {function: "*getrf_parallel", optional: true}
    unless:
      frames: [pthread_create*, raise]
  # A stuck call sleeps on the lock, so py-spy calls it idle.
  - frames:
      - {file: scipy/linalg/_decomp_lu.py, function: lu_factor}
    unless:
      signals: [SIGSEGV, SIGABRT, SIGBUS, SIGILL]
      messages: [Traceback (most recent call last)]
      running: true
    max_confidence: possible
affected:
  - packages: {scipy: ">=1.16.2,<=1.17.1"}
    fixed_in: {scipy: "1.18.0"}
    build: [pip]
    basis: observed
    note: On Linux, 1.16.2, 1.16.3, 1.17.0 and 1.17.1 hang; 1.16.1, 1.18.0 and 1.18.1 do not.
  - packages: {numpy: ">=2.3.2,<=2.4.1"}
    fixed_in: {numpy: "2.4.2"}
    os: [linux]
    build: [pip]
    basis: observed
    note: 2.3.2 to 2.3.5, 2.4.0 and 2.4.1 hang; 2.3.1, 2.4.2 and 2.5.5 do not.
  - packages: {libopenblas: "==0.3.30"}
    os: [linux]
    build: [conda]
    basis: observed
    note: conda-forge's first pthreads build of 0.3.30 hangs, as does build 4; its 0.3.34 does not.
fixes:
  - kind: fix
    text: If the hang is in SciPy's wheel, upgrade SciPy. 1.18.0 needs Python 3.12 or later.
    command: pip install "scipy>=1.18.0"
    source: https://github.com/OpenMathLib/OpenBLAS/pull/5556
    tried: true
  - kind: fix
    text: If it is in NumPy's wheel, upgrade NumPy.
    command: pip install "numpy>=2.4.2"
    tried: true
  - kind: fix
    text: With conda-forge's packages, upgrade OpenBLAS itself.
    command: conda install -c conda-forge "libopenblas>=0.3.34"
    tried: true
  - kind: workaround
    text: For a hang in SciPy's wheel, go back to 1.16.1.
    command: pip install scipy==1.16.1
    tried: true
evidence: reproduced
sources:
  - {url: "https://github.com/OpenMathLib/OpenBLAS/pull/5556", role: fix}
  - {url: "https://github.com/OpenMathLib/OpenBLAS/issues/5520", role: diagnosis}
  - {url: "https://github.com/scipy/scipy/issues/23686", role: report}
examples:
  - {file: gdb-lu-factor.txt, origin: captured, link: stated, expect: high}
  - {file: py-spy-lu-factor.txt, origin: captured, link: stated, expect: possible}
  - {file: gdb-numpy-inv.txt, origin: captured, link: stated, expect: high, note: "NumPy 2.4.1, without SciPy."}
  - {file: busy-py-spy.txt, origin: captured, link: stated, expect: not-high, silent: true, note: "A healthy LU factorisation under way."}
  - {file: busy-py-spy-native.txt, origin: captured, link: stated, expect: not-high, silent: true, note: "The same, with native frames on top."}
  - {file: idle-gdb.txt, origin: captured, link: stated, expect: not-high, silent: true, note: "A healthy process after an LU factorisation, with idle workers."}
