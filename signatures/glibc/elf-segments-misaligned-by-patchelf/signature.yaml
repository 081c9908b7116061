# yaml-language-server: $schema=../../schema.json
schema: 1
id: elf-segments-misaligned-by-patchelf
revision: 4
title: patchelf 0.18 or strip rewrote a library and left its segments misaligned
type: cause
failure: [load-error]
category: upstream-bug
root_cause: >-
  The loader requires each segment's address and file offset to agree modulo its alignment (from glibc 2.35, the page
  size), and in this file they do not. patchelf 0.18 can write a segment that fits the page size but not its own
  larger alignment, so the file fails before glibc 2.35 and loads from then on. `strip` can break even the page
  alignment when it is run on the libraries of some wheels, such as NumPy 1.21.2's.
confirm: >-
  In `readelf -lW LIBRARY`, a `LOAD` line has a `VirtAddr` and an `Offset` whose difference is not a multiple of its
  `Align`. Look for `strip` or patchelf 0.18 in the steps that packaged the file, including the wheel's own build.
patterns:
  - messages: [[ELF load command address/offset not properly aligned, ELF load command address/offset not page-aligned]]
    max_confidence: possible
affected:
  - os: [linux]
    basis: observed
    note: Seen with patchelf 0.18, on CentOS and AlmaLinux.
fixes:
  - kind: fix
    text: If patchelf 0.18 broke the file, package again from the untouched library with patchelf 0.17.2.
    source: "https://github.com/NixOS/patchelf/issues/492"
  - kind: fix
    text: Or package again from the untouched library with patchelf 0.19. Running it on the broken file is not enough.
    source: "https://github.com/NixOS/patchelf/commit/0e338941fc730c1e7080ca04fc1ee18b9ae2854b"
  - kind: fix
    text: If `strip` broke it after installation, install the wheel again and do not strip its libraries.
    command: pip install --force-reinstall --no-deps PACKAGE==VERSION
    risk: With uv, use `uv pip install --reinstall --no-cache`. Where uv hard-links files from its cache, `strip` has broken the cached copy too.
    tried: true
evidence: reported
sources:
  - {url: "https://github.com/NixOS/patchelf/issues/492", role: report}
  - {url: "https://github.com/Nuitka/Nuitka/issues/2592", role: report}
  - {url: "https://github.com/NixOS/patchelf/issues/528", role: diagnosis}
  - {url: "https://github.com/numpy/numpy/issues/20101", role: report}
  - {url: "https://github.com/scipy/scipy/issues/12975", role: report}
  - {url: "https://github.com/bminor/glibc/commit/163f625cf9becbb82dfec63a29e566324129c0cd", role: docs}
  - {url: "https://github.com/NixOS/patchelf/pull/510", role: diagnosis}
  - {url: "https://github.com/NixOS/patchelf/commit/0e338941fc730c1e7080ca04fc1ee18b9ae2854b", role: fix}
examples:
  - {file: nuitka-2592.txt, origin: public, url: "https://github.com/Nuitka/Nuitka/issues/2592", link: inferred, expect: possible}
  - {file: numpy-20101.txt, origin: public, url: "https://github.com/numpy/numpy/issues/20101", link: stated, expect: possible}
