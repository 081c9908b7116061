# yaml-language-server: $schema=../../schema.json
schema: 1
id: mpi4py-exception-blocks-in-finalize
revision: 6
title: One rank raises an exception and waits in MPI_Finalize for the others
type: cause
failure: [hang]
category: deadlock
root_cause: >-
  By default, mpi4py calls `MPI_Finalize` when the interpreter exits. A rank that leaves early through an unhandled
  exception waits there for the others. If they are waiting for it too, the job prints that rank's traceback and
  then never ends.
confirm: >-
  One rank's native stack stays in `ompi_mpi_finalize` (Open MPI) or `PMPI_Finalize` (MPICH) while others wait for it in
  an MPI call, and the log has an unhandled exception from that rank. The stack alone is not enough, since a
  rank that finished normally waits there too.
patterns:
  # A healthy rank waits here for slower ones, and the traceback may be of an exception that it handled.
  - frames:
      - [ompi_mpi_finalize, PMPI_Finalize, MPI_Finalize]
      - ...
      - [call_ll_exitfuncs, Py_FinalizeEx]
    messages: [Traceback (most recent call last)]
    unless:
      signals: [SIGSEGV, SIGABRT, SIGBUS, SIGILL]
    max_confidence: possible
  - frames:
      - ...
      - [ompi_mpi_finalize, PMPI_Finalize, MPI_Finalize]
      - ...
      - [call_ll_exitfuncs, Py_FinalizeEx]
    unless:
      signals: [SIGSEGV, SIGABRT, SIGBUS, SIGILL]
    max_confidence: possible
  # A stripped Python does not name the functions that run at exit. No Python code is left on the stack.
  - frames:
      - ...
      - [ompi_mpi_finalize, PMPI_Finalize, MPI_Finalize]
      - {function: Py_RunMain, required: true}
    unless:
      frames: [_PyEval_EvalFrameDefault]
      signals: [SIGSEGV, SIGABRT, SIGBUS, SIGILL]
    max_confidence: possible
fixes:
  - kind: fix
    text: Run through mpi4py's launcher, which aborts all ranks on an unhandled exception. Then fix that exception.
    command: mpiexec -n 4 python -m mpi4py script.py
    risk: >-
      The other ranks are killed without running their exit handlers. The job still hangs while the failed rank has a
      running thread or `multiprocessing` child that is not a daemon, or if it calls `MPI.Finalize()` itself, as in a
      `finally` block or an exit handler.
    source: https://github.com/mpi4py/mpi4py/blob/7c8dac2c58203a4d538961c6524e3940b04a42dc/docs/source/mpi4py.run.rst
    tried: true
evidence: confirmed
sources:
  - {url: "https://github.com/mpi4py/mpi4py/blob/7c8dac2c58203a4d538961c6524e3940b04a42dc/docs/source/mpi4py.run.rst", role: docs}
examples:
  - {file: gdb-failed-rank.txt, origin: staged, link: stated, expect: possible}
  - {file: gdb-debian-python.txt, origin: staged, link: stated, expect: possible, note: "Debian's Python 3.11, with MPICH."}
  - {file: gdb-handled-exception.txt, origin: staged, link: stated, expect: not-high, note: "The rank logged an exception, finished its work and waits for a slower rank."}
  - {file: idle-gdb.txt, origin: captured, link: stated, expect: not-high, silent: true, note: "An idle rank of a healthy job."}
