# yaml-language-server: $schema=../../schema.json
schema: 1
id: blas-ilp64-lp64-clash
revision: 5
title: NumPy calls a BLAS with 64-bit integers as if they were 32-bit
type: cause
failure: [segfault, runtime-error]
category: abi-mismatch
root_cause: >-
  MKL offers the same function names with 32-bit integers (LP64) and with 64-bit ones (ILP64). When a host program such
  as Julia has loaded the ILP64 kind, NumPy's calls can go there, and their sizes are then misread. A segfault can
  follow, as reported when plotting. An incorrect parameter to `DGELSD`, reported on importing NumPy in Julia, is only
  inferred to have this cause.
confirm: >-
  The same code works in a plain Python process without `MKL_INTERFACE_LAYER=ILP64`. At the segfault, gdb's
  `info sharedlibrary lp64` lists an `ilp64` library of MKL. The stack itself may have no frame in that library, as with
  MKL 2026.1.
patterns:
  - libraries: [[libmkl_intel_ilp64, libmkl_gf_ilp64]]
    terms: [["cblas_*", numpy]]
    signals: [SIGSEGV]
    max_confidence: possible
  - messages:
      - - "MKL ERROR: Parameter * was incorrect on entry to DGELSD"
        - "oneMKL ERROR: Parameter * was incorrect on entry to DGELSD"
      - init_dgelsd failed init
    terms: [[julia, PyCall]]
    max_confidence: possible
fixes:
  - kind: fix
    text: "Give both sides the same integer width, or keep the host off MKL: Julia's default build uses OpenBLAS."
    source: https://github.com/JuliaPy/PyPlot.jl/issues/280
evidence: confirmed
sources:
  - {url: "https://github.com/JuliaPy/PyPlot.jl/issues/280", role: diagnosis}
  - {url: "https://github.com/JuliaLinearAlgebra/MKL.jl/issues/97", role: diagnosis}
  - {url: "https://github.com/JuliaPy/PyPlot.jl/issues/385", role: diagnosis}
  - {url: "https://github.com/JuliaPy/PyPlot.jl/issues/165", role: report}
  - {url: "https://github.com/JuliaLinearAlgebra/MKL.jl/issues/46", role: report}
  - {url: "https://github.com/JuliaPy/PyCall.jl/issues/443", role: report}
examples:
  - {file: pyplot-165.txt, origin: public, url: "https://github.com/JuliaPy/PyPlot.jl/issues/165", link: stated, expect: possible}
  - {file: mkl-jl-46.txt, origin: public, url: "https://github.com/JuliaLinearAlgebra/MKL.jl/issues/46", link: inferred, expect: possible}
