# yaml-language-server: $schema=../../schema.json
schema: 1
id: openblas-wrong-kernel-for-cpu
revision: 4
title: OpenBLAS picks kernels with instructions that the CPU does not have
type: cause
failure: [illegal-instruction]
category: cpu-support
root_cause: >-
  An OpenBLAS built for several CPUs, as in NumPy's Linux wheel, chooses its kernels at load time, partly by processor
  model. A virtual machine can report a model while lacking some of its instructions (AVX2, AVX-512). OpenBLAS's check
  for AVX2 read the wrong flag before 0.3.13, and an AMD Zen model without AVX2 still gets kernels that need it.
  In a Linux guest on Apple silicon, OpenBLAS chose `ARMV9SME` without checking for the SVE that this needs. A wrong
  `OPENBLAS_CORETYPE` causes the crash too. A library compiled for one newer CPU fails alike, but ignores that variable.
confirm: >-
  In a build for several CPUs, `OPENBLAS_VERBOSE=2` prints the chosen core at import. Compare it with the flags in
  `/proc/cpuinfo`.
patterns:
  - frames:
      - ["*_SKYLAKEX", "*_HASWELL", "*_ZEN", "*_COOPERLAKE", "*_SAPPHIRERAPIDS", "*_SANDYBRIDGE", "*_ARMV8SVE", "*_ARMV9SME", "*_NEOVERSEV1", "*_NEOVERSEN2"]
    signals: [SIGILL]
    # These kernels are reported to crash on CPUs that do have AVX.
    unless:
      frames: ["zgemm_kernel_*_SANDYBRIDGE", "ztrmm_kernel_*_SANDYBRIDGE"]
  - frames:
      - {function: "init_parameter*", library: "*openblas*"}
    signals: [SIGILL]
  - frames:
      - {library: "*openblas*"}
    signals: [SIGILL]
    unless:
      frames: [gotoblas_dynamic_init]
    max_confidence: possible
  # NumPy's first BLAS call, at import.
  - frames: [{file: numpy/__init__.py, function: _sanity_check}]
    signals: [SIGILL]
    max_confidence: possible
  # A faulthandler stack pasted without its signal line.
  - frames: [{file: numpy/__init__.py, function: _sanity_check}]
    thread: crashed
    terms: ["Current thread 0x*"]
    unless:
      signals: [SIGSEGV, SIGABRT, SIGILL, SIGBUS, SIGFPE, SIGTRAP]
      messages: [Windows fatal exception]
    max_confidence: possible
affected:
  - packages: {scipy: "==1.18.1"}
    os: [linux]
    arch: [aarch64]
    basis: observed
    note: >-
      In a Parallels guest on Apple silicon. OpenBLAS merged a likely fix in September 2026; the first SciPy wheel with
      it is unknown.
  - arch: [x86_64]
    basis: observed
    note: Under QEMU's `-cpu EPYC,-avx2`, NumPy 2.5.5's wheel chose `Haswell` and crashed in a `float32` product.
fixes:
  - kind: workaround
    text: Name a core type that the machine supports, such as `Sandybridge` on x86-64 with AVX.
    command: OPENBLAS_CORETYPE=Sandybridge python script.py
    source: https://github.com/OpenMathLib/OpenBLAS/issues/2306
    tried: true
  - kind: step
    text: If `ARMV9SME` was chosen without SVE, try `NEOVERSEN1`. It has not been run against that crash.
    command: OPENBLAS_CORETYPE=NEOVERSEN1 python script.py
evidence: confirmed
sources:
  - {url: "https://github.com/OpenMathLib/OpenBLAS/issues/2306", role: diagnosis}
  - {url: "https://github.com/OpenMathLib/OpenBLAS/issues/2067", role: diagnosis}
  - {url: "https://github.com/OpenMathLib/OpenBLAS/issues/6011", role: diagnosis}
  - {url: "https://github.com/OpenMathLib/OpenBLAS/blob/72461f1c8c11bb6fca450388e5c4bc966f9e4048/docs/faq.md", role: docs}
  - {url: "https://github.com/OpenMathLib/OpenBLAS/blob/72461f1c8c11bb6fca450388e5c4bc966f9e4048/driver/others/dynamic.c", role: docs}
  - {url: "https://github.com/numpy/numpy/issues/11517", role: report}
  - {url: "https://github.com/scipy/scipy/issues/26098", role: report}
  - {url: "https://github.com/OpenMathLib/OpenBLAS/pull/6012", role: fix}
  - {url: "https://github.com/OpenMathLib/OpenBLAS/commit/ae1d1f74f7ff96b8345189bcba058b7acdc7d494", role: fix}
  - {url: "https://github.com/OpenMathLib/OpenBLAS/commit/1f564d729b147fb79831008af820a018f500a73a", role: fix}
examples:
  - {file: scipy-26098.txt, origin: public, url: "https://github.com/scipy/scipy/issues/26098", link: stated, expect: high}
  - {file: gdb-forced-core.txt, origin: staged, link: stated, expect: high}
  - {file: faulthandler-forced-core.txt, origin: staged, link: stated, expect: possible}
  - {file: linearalgebra-jl-815.txt, origin: public, url: "https://github.com/JuliaLang/LinearAlgebra.jl/issues/815", link: stated, expect: not-high, note: "An Ivy Bridge CPU, which has the AVX that this kernel needs."}
