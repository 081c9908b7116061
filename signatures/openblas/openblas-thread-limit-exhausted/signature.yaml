# yaml-language-server: $schema=../../schema.json
schema: 1
id: openblas-thread-limit-exhausted
revision: 6
title: OpenBLAS or OpenMP cannot start its threads within the process or memory limit
type: cause
failure: [runtime-error, abort, segfault, hang]
category: limits
confusable_with: [docker-seccomp-blocks-clone3]
root_cause: >-
  A pthreads build of OpenBLAS, such as the one in NumPy's Linux wheel, by default starts a pool of threads sized to the
  machine, in each process that loads it. On a large machine that can exceed the limit on processes (`ulimit -u`) or on
  address space (`ulimit -v`), even when the printed `RLIMIT_NPROC` is huge. OpenBLAS then raises SIGINT, so the import
  can end in a `KeyboardInterrupt` that nobody typed. The process can also segfault as it exits or, if it carries on,
  hang in a matrix product. An OpenMP runtime that meets the same limits ends the process.
confirm: >-
  Compare `ulimit -u`, a limit per user, with `ps -LU "$(id -u)" | wc -l`, and see whether `ulimit -v` is set.
  `ulimit -d`, or a stack size too large to map (`ulimit -s`, or `OMP_STACKSIZE` for libgomp), can give the same error.
  In a container, also read `/sys/fs/cgroup/pids.max` (with cgroup v1, `/sys/fs/cgroup/pids/pids.max`), a limit that
  `ulimit` does not show.
  OpenBLAS's failure goes away with `OPENBLAS_NUM_THREADS=1`. If it fails at thread 1 with `Operation not permitted`,
  suspect the container's seccomp profile instead.
patterns:
  - messages:
      - - "blas_thread_init: pthread_create failed for thread * Resource temporarily unavailable"
        - "blas_thread_init: pthread_create: Resource temporarily unavailable"
  - messages:
      - - "libgomp: Thread creation failed: Resource temporarily unavailable"
        - "System unable to allocate necessary resources for OMP thread"
  - messages: [["blas_thread_init: RLIMIT_NPROC * current", "blas_thread_init: ensure that your address space and process count limits"]]
    unless: {messages: [Operation not permitted]}
    max_confidence: possible
fixes:
  - kind: fix
    text: If the message is OpenBLAS's, ask for fewer threads before NumPy is imported.
    command: OPENBLAS_NUM_THREADS=1 python script.py
    risk: Large matrix operations then use one core.
    source: https://github.com/OpenMathLib/OpenBLAS/blob/72461f1c8c11bb6fca450388e5c4bc966f9e4048/driver/others/blas_server.c
  - kind: fix
    text: >-
      If it is OpenMP's, ask for fewer OpenMP threads. A library that sets its own count ignores this variable: for Numba
      set `NUMBA_NUM_THREADS=1`, and for LightGBM's scikit-learn estimators set `n_jobs`.
    command: OMP_NUM_THREADS=1 python script.py
    risk: OpenMP loops then use one core.
    tried: true
  - kind: fix
    text: Raise the limits on processes and address space that `ulimit -a` shows.
    source: https://github.com/OpenMathLib/OpenBLAS/blob/72461f1c8c11bb6fca450388e5c4bc966f9e4048/driver/others/blas_server.c
  - kind: fix
    text: If a Podman container has reached its `pids.max`, raise it with `--pids-limit`.
    source: https://github.com/podman-container-tools/podman/issues/17647
evidence: confirmed
sources:
  - {url: "https://github.com/OpenMathLib/OpenBLAS/blob/72461f1c8c11bb6fca450388e5c4bc966f9e4048/driver/others/blas_server.c", role: docs}
  - {url: "https://github.com/Medical-Event-Data-Standard/MIMIC_IV_MEDS/issues/20", role: report}
  - {url: "https://github.com/OpenMathLib/OpenBLAS/issues/4762", role: report}
  - {url: "https://github.com/chenying2016/queries/issues/22", role: report}
  - {url: "https://github.com/soedinglab/metaeuk/issues/80", role: report}
  - {url: "https://github.com/popgenmethods/smcpp/issues/50", role: report}
  - {url: "https://github.com/bytebase/bytebase/issues/3096", role: report}
  - {url: "https://github.com/mozilla/translations/issues/630", role: report}
  - {url: "https://github.com/podman-container-tools/podman/issues/17647", role: report}
  - {url: "https://github.com/kubernetes/minikube/issues/19820", role: report}
examples:
  - {file: mimic_iv_meds-20.txt, origin: public, url: "https://github.com/Medical-Event-Data-Standard/MIMIC_IV_MEDS/issues/20", link: stated, expect: high}
  - {file: openblas-4762.txt, origin: public, url: "https://github.com/OpenMathLib/OpenBLAS/issues/4762", link: stated, expect: high}
  - {file: alphafold3-137.txt, origin: public, url: "https://github.com/google-deepmind/alphafold3/issues/137", link: inferred, expect: not-high, note: "The thread is not permitted, which is another error."}
  - {file: intel-address-space.txt, origin: staged, link: stated, expect: high}
  - {file: smcpp-50.txt, origin: public, url: "https://github.com/popgenmethods/smcpp/issues/50", link: inferred, expect: high}
  - {file: idle-gdb.txt, origin: captured, link: stated, expect: not-high, silent: true, note: "An idle OpenBLAS worker after a matrix product."}
