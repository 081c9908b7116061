# yaml-language-server: $schema=../../schema.json
schema: 1
id: openmp-needs-dev-shm
revision: 4
title: Intel or LLVM OpenMP aborts because it cannot create shared memory
type: cause
failure: [abort]
category: environment
root_cause: >-
  Some releases of these runtimes create a small shared memory file at start-up, and abort if they cannot. `/dev/shm` is
  missing on AWS Lambda and under `docker run --ipc=none`, and a sandbox may make it read-only or, as reported for
  Gramine, not support it. The system error on the next line need not be the real reason.
confirm: >-
  On Linux, `python -c "import multiprocessing as m; m.Lock()"`, which needs `/dev/shm` too, raises `OSError` in the
  same environment. The message is also reported on macOS, where the check and the fixes are untested.
patterns:
  - messages:
      - "OMP: Error #* Function Can't open SHM*"
    unless:
      messages: ["OMP: System error #24", "OMP: System error #0"]
affected:
  - packages: {intel-openmp: "==2021.4.0"}
    os: [linux]
    basis: observed
    note: intel-openmp 2023.2.0 aborts too; 2024.0.2 and 2025.2.0 carry on without it.
  - packages: {llvm-openmp: "==15.0.7"}
    os: [linux]
    build: [conda]
    basis: observed
    note: Debian's libomp 14.0.6 aborts too; conda-forge's 23.1.3 carries on.
fixes:
  - kind: fix
    text: >-
      On Linux, use a newer runtime. The command replaces pip's `intel-openmp`; for LLVM's, upgrade the package that
      supplies `libomp`. A wheel that carries its own copy needs its own fix, as CTranslate2 got in 2.24.0.
    command: pip install "intel-openmp>=2024.0.2"
    risk: The wheel of `mkl` 2021.4.0 requires `intel-openmp==2021.*`, so pip reports a conflict, though a matrix product still ran.
    tried: true
  - kind: fix
    text: On Linux, mount a writable tmpfs at `/dev/shm`; in Docker, drop `--ipc=none`.
    source: https://github.com/OpenNMT/CTranslate2/issues/916
evidence: confirmed
sources:
  - {url: "https://github.com/llvm/llvm-project/issues/53955", role: diagnosis}
  - {url: "https://github.com/OpenNMT/CTranslate2/issues/916", role: diagnosis}
  - {url: "https://github.com/gramineproject/gramine/issues/1079", role: diagnosis}
  - {url: "https://github.com/exaloop/codon/issues/461", role: report}
  - {url: "https://github.com/m-bain/whisperX/issues/503", role: report}
  - {url: "https://github.com/OpenNMT/CTranslate2/blob/0d8bcd362ac75ef860ef161d6f0efad0ae439ff0/CHANGELOG.md", role: fix}
examples:
  - {file: read-only-shm.txt, origin: staged, link: stated, expect: high}
  - {file: codon-461.txt, origin: public, url: "https://github.com/exaloop/codon/issues/461", link: stated, expect: high}
  - {file: no-descriptors.txt, origin: staged, link: stated, expect: not-high, note: "/dev/shm is writable, but the process has no file descriptor left."}
  - {file: unreadable-leftover.txt, origin: staged, link: stated, expect: not-high, note: "/dev/shm is writable, but holds an unreadable file under the name that the runtime wants."}
