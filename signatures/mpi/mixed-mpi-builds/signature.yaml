# yaml-language-server: $schema=../../schema.json
schema: 1
id: mixed-mpi-builds
revision: 5
title: An extension was built against another MPI than the one that is loaded
type: cause
failure: [load-error, runtime-error]
category: abi-mismatch
root_cause: >-
  MPICH and Open MPI, and Open MPI 4 and 5, differ in their symbols. An extension such as mpi4py that was compiled for
  one and finds another can fail to import. pip may have reused a wheel that it cached from an earlier build.
confirm: >-
  `ldd` on each extension should lead to the same `libmpi` file, the one that it was compiled with. Compare the paths:
  Open MPI 4 and 5 both call it `libmpi.so.40`. conda-forge's Python can load a copy from the environment's `lib` in
  place of the one that `ldd` shows. `ldd` is no guide to the mpi4py 4.1.2 wheel, which finds MPI as it is imported. See
  its choice with `LD_DEBUG=libs python -c "from mpi4py import MPI" 2>&1 | grep "calling init.*libmpi"`.
patterns:
  - messages:
      - "mpi4py/MPI*.so: undefined symbol: ompi_*"
  - messages:
      - "mpi4py/MPI*.so: undefined symbol: MPI_*"
  # An extension that was not linked to libmpi at all prints this too.
  - messages:
      - "undefined symbol: ompi_*"
    max_confidence: possible
fixes:
  - kind: fix
    text: Rebuild the extension for the MPI that gets loaded. Put that MPI's `mpicc` first on `PATH`, and skip pip's cache.
    command: pip uninstall mpi4py && pip install --no-cache-dir --no-binary=mpi4py mpi4py
    risk: The build needs a C compiler and that MPI's headers. If it fails, mpi4py is left uninstalled.
    source: https://github.com/mpi4py/mpi4py/blob/7c8dac2c58203a4d538961c6524e3940b04a42dc/INSTALL.rst
    tried: true
  - kind: fix
    text: Or put the folder of the MPI that it was built with first on `LD_LIBRARY_PATH`.
    risk: >-
      An `RPATH` in the extension or in Python itself can be searched before it. conda-forge's mpi4py and Python each have
      one, to the environment's `lib`. The mpi4py 4.1.2 wheel also prefers an MPI in that `lib`, which extensions loaded
      later can then get. For that wheel, set `MPI4PY_LIBMPI` to the path of the right `libmpi` file too.
    source: https://github.com/mpi4py/mpi4py/issues/622
    tried: true
evidence: confirmed
sources:
  - {url: "https://github.com/mpi4py/mpi4py/issues/570", role: diagnosis}
  - {url: "https://github.com/mpi4py/mpi4py/blob/7c8dac2c58203a4d538961c6524e3940b04a42dc/INSTALL.rst", role: docs}
  - {url: "https://github.com/choderalab/yank/issues/1070", role: report}
  - {url: "https://github.com/mpi4py/mpi4py/issues/622", role: diagnosis}
examples:
  - {file: mpi4py-570.txt, origin: public, url: "https://github.com/mpi4py/mpi4py/issues/570", link: stated, expect: high}
  - {file: yank-1070.txt, origin: public, url: "https://github.com/choderalab/yank/issues/1070", link: inferred, expect: high}
  - {file: not-linked.txt, origin: staged, link: stated, expect: not-high, note: "Compiled with Open MPI's headers, but linked without `-lmpi`."}
