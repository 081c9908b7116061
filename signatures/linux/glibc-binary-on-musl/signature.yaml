# yaml-language-server: $schema=../../schema.json
schema: 1
id: glibc-binary-on-musl
revision: 3
title: A library that needs glibc is loaded on Alpine or another musl system
type: cause
failure: [load-error]
category: abi-mismatch
root_cause: >-
  Alpine uses the musl C library, which lacks glibc functions such as `__register_atfork`, `backtrace` and the `__*_chk`
  family. A binary that calls them, such as one from a manylinux wheel, cannot be relocated there. Installing the
  alpine-pkg-glibc package is reported not to help a Python built for musl.
confirm: >-
  Run `ldd` on the library. It reports glibc functions, or glibc's loader `ld-linux-*`, as not found; missing `Py*`
  symbols are normal. A stand-alone program can run under alpine-pkg-glibc although musl's `ldd` reports such errors.
patterns:
  - messages:
      - - "Error relocating *: __*_chk: symbol not found"
        - "Error relocating *: __register_atfork: symbol not found"
        - "Error relocating *: __cxa_thread_atexit_impl: symbol not found"
        - "Error relocating *: backtrace: symbol not found"
        - "Error relocating *: backtrace_symbols*: symbol not found"
        - "Error relocating *: __isoc23_*: symbol not found"
        - "Error relocating *: __rawmemchr: symbol not found"
        - "Error relocating *: __strtok_r: symbol not found"
        - "Error relocating *: __res_init: symbol not found"
        - "Error relocating *: __isnan: symbol not found"
        - "Error relocating *: __finite: symbol not found"
        - "Error relocating *: gnu_get_libc_version: symbol not found"
        - "Error loading shared library ld-linux-*"
  # glibc has these and musl 1.2.3 does not.
  - messages:
      - - "Error relocating *: __strftime_l: symbol not found"
        - "Error relocating *: __strdup: symbol not found"
        - "Error relocating *: __libc_single_threaded: symbol not found"
        - "Error relocating *: mallinfo: symbol not found"
    max_confidence: possible
affected:
  - os: [linux]
    basis: established
fixes:
  - kind: fix
    text: Use an image with glibc, such as `python:3-slim`.
    source: "https://github.com/bmerry/birdisle-py/issues/20"
  - kind: fix
    text: Or install a `musllinux` wheel of the package, where there is one. Such a wheel can have the fault too, as regopy 1.4.0 does.
    source: "https://github.com/python/peps/blob/ba4deeb7969588d937da609008d05bb83a47b1ab/peps/pep-0656.rst"
evidence: confirmed
sources:
  - {url: "https://github.com/python/peps/blob/ba4deeb7969588d937da609008d05bb83a47b1ab/peps/pep-0656.rst", role: docs}
  - {url: "https://github.com/bmerry/birdisle-py/issues/20", role: diagnosis}
  - {url: "https://github.com/sgerrand/alpine-pkg-glibc/issues/111", role: diagnosis}
  - {url: "https://github.com/microsoft/rego-cpp/issues/226", role: diagnosis}
  - {url: "https://github.com/sgerrand/alpine-pkg-glibc/issues/33", role: report}
  - {url: "https://github.com/sgerrand/alpine-pkg-glibc/issues/57", role: report}
examples:
  - {file: birdisle-20.txt, origin: public, url: "https://github.com/bmerry/birdisle-py/issues/20", link: stated, expect: high}
  - {file: alpine-pkg-glibc-33.txt, origin: public, url: "https://github.com/sgerrand/alpine-pkg-glibc/issues/33", link: inferred, expect: high}
  - {file: pywayland-53.txt, origin: public, url: "https://github.com/flacjacket/pywayland/issues/53", link: inferred, expect: not-high, note: "`ldd` on an extension built for Alpine, listing Python's own symbols."}
  - {file: bugbug-292.txt, origin: public, url: "https://github.com/mozilla/bugbug/issues/292", link: inferred, expect: high}
  - {file: alpine-pkg-glibc-115.txt, origin: public, url: "https://github.com/sgerrand/alpine-pkg-glibc/issues/115", link: inferred, expect: high, note: "`ldd` on a program built for Ubuntu, with alpine-pkg-glibc installed."}
  - {file: other-backtrace-function.txt, origin: staged, link: stated, expect: not-high, note: "A missing function that glibc lacks too."}
