# yaml-language-server: $schema=../../schema.json
schema: 1
id: opencv-thread-pool-after-fork
revision: 5
title: A forked child waits for OpenCV's worker threads, which no longer exist
type: cause
failure: [hang]
category: fork-safety
confusable_with: [libgomp-after-fork]
root_cause: >-
  Once the parent has run a parallel function such as `cv2.resize` or `cv2.cvtColor`, OpenCV has a pool of threads. A
  forked child inherits the pool but not the threads, and in some builds waits for them at its first parallel call. On
  Linux, resizing a large image in the parent and then in the child hangs with the 3.4.0.14 wheel and with conda-forge's
  5.0.0, which waits in GNU OpenMP, but not with the 3.4.1.15 or 5.1.0.95 wheels.
confirm: >-
  The child runs if the parent makes no OpenCV call before the fork.
patterns:
  - frames: [pthread_cond_wait, {library: [cv2, libopencv_core]}]
    thread: only
    unless: {signals: [SIGSEGV, SIGABRT, SIGILL, SIGBUS]}
    max_confidence: possible
  - terms: [[cv2.resize, cv2.cvtColor], [multiprocessing, fork, num_workers], [hang, hangs, stuck, deadlock, blocks forever]]
affected:
  - packages: {opencv-python: ">=3.2.0.6,<=3.4.0.14"}
    os: [linux]
    basis: observed
fixes:
  - kind: fix
    text: Start workers with `spawn`.
    source: "https://github.com/opencv/opencv/issues/5150"
    tried: true
  - kind: workaround
    text: Call `cv2.setNumThreads(0)` in each worker before any other OpenCV call.
    risk: >-
      Pass 0, not 1. With the 5.1.0.95 wheel, `cv2.setNumThreads(1)` can make such a child hang or crash. With the
      3.4.0.14 wheel, 0 can do the same if the parent chose its own thread count; have the parent choose 0 instead,
      before any other OpenCV call.
    tried: true
evidence: reported
sources:
  - {url: "https://github.com/opencv/opencv/issues/11115", role: report}
  - {url: "https://github.com/opencv/opencv/pull/6282", role: diagnosis}
  - {url: "https://github.com/opencv/opencv/issues/5150", role: report}
  - {url: "https://github.com/opencv/opencv-python/issues/69", role: report}
  - {url: "https://github.com/opencv/opencv-python/issues/249", role: report}
examples:
  - {file: gdb.txt, origin: captured, link: stated, expect: possible}
  - {file: idle-gdb.txt, origin: captured, link: stated, expect: not-high, silent: true, note: "A healthy process after a resize, with an idle OpenCV worker."}
