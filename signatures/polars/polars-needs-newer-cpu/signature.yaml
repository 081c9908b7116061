# yaml-language-server: $schema=../../schema.json
schema: 1
id: polars-needs-newer-cpu
revision: 4
title: Polars' default build uses instructions that this CPU or emulator lacks
type: cause
failure: [illegal-instruction]
category: cpu-support
root_cause: >-
  Polars' default x86-64 wheels are compiled for AVX, and recent ones for AVX2 and related instructions too. Old
  processors lack these, and so can x86-64 emulation on Apple silicon, whether an Intel Python under Rosetta or an amd64
  container. Polars can then die as early as the import. Polars 0.20.3 added a warning before that, but
  `POLARS_SKIP_CPU_CHECK` turns it off, and some builds, such as the 1.34.0 wheel, die without it.
confirm: >-
  The warning lists the missing features. Without it, suspect this cause if `grep -c avx2 /proc/cpuinfo` prints 0 on
  x86-64 Linux, or if `platform.machine()` gives `x86_64` on Apple silicon. Under QEMU's user-mode emulator that file can
  list the host's flags, so look at `-cpu` instead.
patterns:
  - messages:
      - - Continuing to use this version of Polars on this processor will likely result in a crash
        - "polars/_cpu_check.py:*: RuntimeWarning: Missing required CPU features"
  - frames:
      - {library: [polars, _polars_runtime]}
    signals: [SIGILL]
  - frames:
      - {file: "site-packages/polars/*"}
    signals: [SIGILL]
    unless: {frames: [_read_cpu_flags]}  # a crash in the CPU check itself is another fault
    max_confidence: possible
  - terms: [import polars]
    signals: [SIGILL]
  - messages: [The following required CPU features were not detected]
    terms: [[polars, "avx2, fma, bmi1"]]
    max_confidence: possible
affected:
  - packages: {polars: ">=0.13.12,<=2.2.0"}
    arch: [x86_64]
    basis: observed
fixes:
  - kind: fix
    text: Install the runtime for older CPUs (Polars 1.34 and later).
    command: pip install "polars[rtcompat]"
    risk: It still needs SSSE3, SSE4 and POPCNT.
    source: https://github.com/pola-rs/polars/blob/4db92c12c08c390f95b517a00ae0afe818e1abf6/docs/source/user-guide/installation.md
    tried: true
  - kind: fix
    text: For earlier releases, uninstall `polars`, then install `polars-lts-cpu`.
    risk: It still needs SSSE3, SSE4 and POPCNT.
    source: https://github.com/houndry/barbet/issues/11
    tried: true
  - kind: fix
    text: On Apple silicon, use a native arm64 Python.
    source: https://github.com/pola-rs/polars/pull/13134
evidence: confirmed
sources:
  - {url: "https://github.com/pola-rs/polars/blob/4db92c12c08c390f95b517a00ae0afe818e1abf6/docs/source/user-guide/installation.md", role: docs}
  - {url: "https://github.com/pola-rs/polars/blob/150a9edcc1721fe45e10b41bc003569f28910835/py-polars/pyproject.toml", role: docs}
  - {url: "https://github.com/pola-rs/polars/blob/4db92c12c08c390f95b517a00ae0afe818e1abf6/.github/workflows/release-python.yml", role: docs}
  - {url: "https://github.com/pola-rs/polars/commit/ef7236be1bc9b02048ce5e2baf0a3331614570ba", role: docs}
  - {url: "https://github.com/pola-rs/polars/pull/13134", role: docs}
  - {url: "https://github.com/houndry/barbet/issues/11", role: report}
  - {url: "https://github.com/pola-rs/polars/issues/17746", role: report}
  - {url: "https://github.com/pasteurlabs/tesseract-core/issues/623", role: report}
  - {url: "https://github.com/pola-rs/polars/issues/19936", role: report}
  - {url: "https://github.com/pola-rs/polars/issues/2922", role: report}
  - {url: "https://github.com/pola-rs/polars/issues/8000", role: report}
  - {url: "https://github.com/pola-rs/polars/issues/11692", role: report}
examples:
  - {file: tesseract-core-623.txt, origin: public, url: "https://github.com/pasteurlabs/tesseract-core/issues/623", link: stated, expect: high}
  - {file: emulated-nehalem.txt, origin: staged, link: stated, expect: high}
  - {file: polars-19936.txt, origin: public, url: "https://github.com/pola-rs/polars/issues/19936", link: inferred, expect: possible}
  - {file: polars-26426.txt, origin: public, url: "https://github.com/pola-rs/polars/issues/26426", link: inferred, expect: not-high, note: "The CPU check itself crashes."}
