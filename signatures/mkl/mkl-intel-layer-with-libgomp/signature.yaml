# yaml-language-server: $schema=../../schema.json
schema: 1
id: mkl-intel-layer-with-libgomp
revision: 4
title: mkl-service exits because MKL_THREADING_LAYER=INTEL meets GNU OpenMP
type: cause
failure: [runtime-error]
category: duplicate-runtime
root_cause: >-
  On Linux, importing `mkl-service`, as Anaconda's MKL build of NumPy does, sets an unset `MKL_THREADING_LAYER` to
  `INTEL` unless non-Intel OpenMP is already loaded with global symbols. Child processes can inherit the variable. A
  child that loads libgomp with global symbols before mkl-service, for example by importing PyTorch before NumPy, then
  exits with status 1. With `MKL_SERVICE_FORCE_INTEL` set, the message is still printed and the process goes on.
confirm: >-
  The message goes away when `import mkl` is the child's first import. To see where the value comes from, run
  `os.system("echo $MKL_THREADING_LAYER")` after the parent's imports: it prints `INTEL`, as it does in healthy jobs
  too. `os.environ` does not show mkl-service's change.
patterns:
  - messages: [[MKL_THREADING_LAYER=INTEL is incompatible with, Try to import numpy first or set the threading layer accordingly]]
    unless: {signals: [SIGSEGV, SIGABRT, SIGBUS, SIGILL]}
  # With MKL_SERVICE_FORCE_INTEL the process goes on, and may crash for another reason.
  - messages: [[MKL_THREADING_LAYER=INTEL is incompatible with, Try to import numpy first or set the threading layer accordingly]]
    max_confidence: possible
fixes:
  - kind: fix
    text: Choose the GNU layer before starting the job.
    command: export MKL_THREADING_LAYER=GNU
    risk: >-
      If the parent has run MKL on several threads, a forked worker can then hang when it does the same, which it does
      not with Intel's layer. Start workers with `spawn`.
    source: https://github.com/allenai/rslearn_projects/pull/10
  - kind: workaround
    text: In the child, import `mkl`, or a NumPy that imports it, before PyTorch.
    source: https://github.com/IntelPython/mkl-service/blob/bf04f5e00cdbe7ea714e4ca443dc334cebbf922a/mkl/_mklinitmodule.c
evidence: confirmed
sources:
  - {url: "https://github.com/IntelPython/mkl-service/blob/bf04f5e00cdbe7ea714e4ca443dc334cebbf922a/mkl/_mklinitmodule.c", role: docs}
  - {url: "https://github.com/IntelPython/mkl-service/issues/14", role: diagnosis}
  - {url: "https://github.com/pytorch/pytorch/issues/37377", role: report}
  - {url: "https://github.com/allenai/rslearn_projects/pull/10", role: report}
  - {url: "https://github.com/numpy/numpy/issues/24683", role: report}
  - {url: "https://github.com/IntelPython/mkl-service/commit/729b1f6d4ad8af3652effe50fa60ec6d691f6154", role: docs}
  - {url: "https://github.com/AnacondaRecipes/numpy-feedstock/blob/0dff1674eadc4068949a125d2d481bdee11cc33e/recipe/patches/0003-intel_init_mkl.patch", role: docs}
examples:
  - {file: rslearn_projects-10.txt, origin: public, url: "https://github.com/allenai/rslearn_projects/pull/10", link: stated, expect: high}
  - {file: numpy-24683.txt, origin: public, url: "https://github.com/numpy/numpy/issues/24683", link: stated, expect: high}
  - {file: forced-then-crash.txt, origin: staged, link: stated, expect: not-high, note: "With MKL_SERVICE_FORCE_INTEL=1; the crash is a bad pointer given to ctypes."}
