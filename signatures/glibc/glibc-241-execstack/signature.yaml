# yaml-language-server: $schema=../../schema.json
schema: 1
id: glibc-241-execstack
revision: 4
title: glibc 2.41 refuses to load a library that asks for an executable stack
type: cause
failure: [load-error]
category: version-mismatch
root_cause: >-
  The library is marked as needing an executable stack. That can happen by accident, when one assembly file lacks a
  `.note.GNU-stack` section. Up to glibc 2.40, `dlopen` made the stack executable for it. From 2.41 the load fails
  unless the stack is executable already, so such a wheel stops working after an upgrade of the system or the base
  image.
confirm: >-
  Run `readelf -lW LIBRARY | grep GNU_STACK`, which shows `RWE` (or, on x86-64, possibly no line at all), and
  `ldd --version`, which shows 2.41 or later.
patterns:
  - messages: ["cannot enable executable stack as shared object requires: Invalid argument"]
    # glibc 2.41 still grants it at start-up, so a refusal there has another cause.
    # WSL has refused it with older glibc, in reports that show these old Pythons.
    unless: {messages: ["error while loading shared libraries: *: cannot enable executable stack", WSL, WSL1, python2.7, python3.5, python3.6]}
  - messages: [cannot enable executable stack as shared object requires]
    max_confidence: possible
affected:
  - packages: {ctranslate2: ">=3.0.0,<4.6.0"}
    fixed_in: {ctranslate2: "4.6.0"}
    glibc: ">=2.41"
    os: [linux]
    arch: [x86_64]
    build: [pip]
    basis: observed
    sufficient: true
    note: >-
      Ten releases sampled from 3.0.0 to 4.5.0 all carry the flag, and 4.6.0 does not. Releases before 3.0.0 were not
      checked. The library still loads in an interpreter that itself has no `GNU_STACK` line, like some
      python-build-standalone builds before April 2026.
  - packages: {onnxruntime: ">=1.12.1,<1.17.0"}
    fixed_in: {onnxruntime: "1.17.0"}
    glibc: ">=2.41"
    os: [linux]
    arch: [x86_64]
    build: [pip]
    basis: observed
    note: >-
      The 1.12.1, 1.13.1, 1.14.1, 1.15.1 and 1.16.3 wheels carry the flag and 1.17.0 does not. Some other builds of
      later releases have it too.
  - glibc: ">=2.41"
    os: [linux]
    basis: established
fixes:
  - kind: fix
    text: Upgrade the package (ctranslate2 to 4.6.0 or later). If you build it, link with `-Wl,-z,noexecstack`.
    risk: Linked that way, a library that really runs code on the stack will crash.
    source: "https://github.com/conda-forge/pytorch-cpu-feedstock/commit/272621ba8615899dcfcf29dc72db5a705e46199c"
  - kind: workaround
    text: Clear the flag on the file that the message names, with patchelf 0.18 or later.
    command: patchelf --clear-execstack LIBRARY
    risk: A library that really runs code on the stack will crash.
    source: "https://github.com/libretro/gpsp/issues/276"
  - kind: workaround
    text: With glibc 2.42 or later, or Debian 13's 2.41, start with an executable stack.
    command: GLIBC_TUNABLES=glibc.rtld.execstack=2 python script.py
    risk: The whole process loses the protection of a non-executable stack.
    source: "https://github.com/bminor/glibc/blob/04e750e75b73957cf1c791535a3f4319534a52fc/manual/tunables.texi"
evidence: confirmed
sources:
  - {url: "https://github.com/bminor/glibc/blob/04e750e75b73957cf1c791535a3f4319534a52fc/NEWS", role: docs}
  - {url: "https://github.com/bminor/glibc/blob/04e750e75b73957cf1c791535a3f4319534a52fc/manual/tunables.texi", role: docs}
  - {url: "https://github.com/conda-forge/pytorch-cpu-feedstock/commit/272621ba8615899dcfcf29dc72db5a705e46199c", role: fix}
  - {url: "https://github.com/OpenNMT/CTranslate2/commit/11ed2acc5830ad5d0054b26ed189b480c0b54360", role: fix}
  - {url: "https://github.com/anduril/jetpack-nixos/pull/538", role: fix}
  - {url: "https://github.com/OpenNMT/CTranslate2/issues/1849", role: report}
  - {url: "https://github.com/microsoft/onnxruntime/pull/27377", role: report}
  - {url: "https://github.com/libretro/gpsp/issues/276", role: report}
  - {url: "https://github.com/bminor/glibc/blob/04e750e75b73957cf1c791535a3f4319534a52fc/elf/dl-load.c", role: docs}
  - {url: "https://github.com/microsoft/onnxruntime/issues/24911", role: report}
  - {url: "https://github.com/microsoft/WSL/issues/2562", role: report}
  - {url: "https://github.com/astral-sh/python-build-standalone/pull/1065", role: docs}
examples:
  - {file: ctranslate2-1849.txt, origin: public, url: "https://github.com/OpenNMT/CTranslate2/issues/1849", link: stated, expect: high}
  - {file: easydiffusion-1921.txt, origin: public, url: "https://github.com/easydiffusion/easydiffusion/issues/1921", link: inferred, expect: high}
  - {file: wsl-2431.txt, origin: public, url: "https://github.com/microsoft/WSL/issues/2431", link: stated, expect: not-high, note: "Refused under WSL in 2017."}
