# yaml-language-server: $schema=../../schema.json
schema: 1
id: libgcc-s-missing-at-pthread-exit
revision: 4
title: glibc aborts when a thread exits and libgcc_s cannot be loaded
type: cause
failure: [abort]
category: limits
root_cause: >-
  glibc loads `libgcc_s.so.1` the first time that a thread is cancelled or calls `pthread_exit`, and aborts if that load
  fails. The library may well be installed: the load also fails when the process has run out of file descriptors or
  address space. Python 3.8 calls `pthread_exit` at the end of each thread that it starts; that call was removed in 3.9.6.
confirm: >-
  Look for "Too many open files" nearby, or compare `ls /proc/PID/fd | wc -l` with "Max open files" in
  `/proc/PID/limits` while the program runs. If `ulimit -v` sets a limit, compare `VmSize` in `/proc/PID/status` with
  it. If `python -c "import ctypes; ctypes.CDLL('libgcc_s.so.1')"` raises `OSError` in the same environment, the loader
  cannot find the library or cannot use the copy that it finds.
patterns:
  - messages: ["libgcc_s.so.1 must be installed for * to work"]
affected:
  - os: [linux]
    basis: established
    note: >-
      An ordinary thread triggers it on Python 3.8.18 but not on 3.9.18. A daemon thread that wakes during shutdown
      still triggers it on 3.9.18 and 3.12.1.
fixes:
  - kind: fix
    text: If the file descriptors run out, find what uses them up. Python 3.9.6 or later avoids the abort at a thread's normal end.
    source: "https://github.com/python/cpython/pull/26758"
  - kind: workaround
    text: Load the library at start-up. If it is missing or damaged, install it first.
    command: LD_PRELOAD=libgcc_s.so.1 python script.py
    tried: true
evidence: reproduced
sources:
  - {url: "https://github.com/python/cpython/pull/26758", role: fix}
  - {url: "https://github.com/python/cpython/pull/26825", role: fix}
  - {url: "https://github.com/bminor/glibc/blob/04e750e75b73957cf1c791535a3f4319534a52fc/nptl/pthread_exit.c", role: docs}
  - {url: "https://github.com/ryanohoro/csbruter/issues/1", role: report}
  - {url: "https://github.com/python/cpython/blob/93e48c142117f9b2d91083e12f1b5cdc5c72c3af/Misc/NEWS.d/3.9.6.rst", role: docs}
examples:
  - {file: proxy-pool-637.txt, origin: public, url: "https://github.com/jhao104/proxy_pool/issues/637", link: inferred, expect: high}
  - {file: no-descriptors.txt, origin: staged, link: stated, expect: high}
