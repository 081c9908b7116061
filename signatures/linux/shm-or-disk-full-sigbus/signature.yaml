# yaml-language-server: $schema=../../schema.json
schema: 1
id: shm-or-disk-full-sigbus
revision: 4
title: A memory map was written while /dev/shm or its disk was full
type: cause
failure: [bus-error]
category: limits
confusable_with: [mmap-truncated-sigbus]
root_cause: >-
  A shared-memory block or mapped file can be created at a size that its file system cannot hold, because space is taken
  later, as its pages are first used. A write that finds no room raises SIGBUS instead of an error, and in `/dev/shm` so
  can a read. Docker gives `/dev/shm` only 64 MB by default; large temporary maps can also fill `/tmp`.
confirm: >-
  While the program runs, `df -h /dev/shm /tmp` shows one of them reaching 100%. It is easy to miss, since the space
  can be freed right after the crash. For a map elsewhere, check its folder.
patterns:
  - signals: [SIGBUS]
    frames:
      - ["*memset*", "*memcpy*", "*memmove*"]
    max_confidence: possible
  - signals: [SIGBUS]
    terms:
      - [/dev/shm, shared_memory, SharedMemory, memmap*, joblib]
affected:
  - os: [linux]
    basis: observed
fixes:
  - kind: fix
    text: >-
      Enlarge `/dev/shm`. In Docker, start the container with `--shm-size`. On a host, run the command as root, with a
      size above the one that `df` shows.
    command: mount -o remount,size=8G /dev/shm
    risk: What `/dev/shm` holds takes RAM or swap. Keep its size well below the machine's memory, or filling it can hang the machine.
    source: https://github.com/pytorch/pytorch/issues/1355
  - kind: fix
    text: If `/tmp` is what fills, point `TMPDIR`, which Python's `tempfile` follows, at an existing folder on a larger disk.
    source: https://github.com/netneurolab/neuromaps/issues/80
evidence: reported
sources:
  - {url: "https://github.com/joblib/joblib/issues/168", role: report}
  - {url: "https://github.com/netneurolab/neuromaps/issues/80", role: report}
  - {url: "https://github.com/pytorch/pytorch/issues/1355", role: report}
  - {url: "https://github.com/pytorch/pytorch/issues/5247", role: diagnosis}
  - {url: "https://github.com/torvalds/linux/blob/03c601927b673a243c9595e1ecc9e8adfdd02438/Documentation/filesystems/tmpfs.rst", role: docs}
examples:
  - {file: gdb-shared-memory.txt, origin: staged, link: stated, expect: possible}
