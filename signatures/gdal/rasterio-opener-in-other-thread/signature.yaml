# yaml-language-server: $schema=../../schema.json
schema: 1
id: rasterio-opener-in-other-thread
revision: 2
title: A rasterio dataset opened with `opener=` is used or closed in another thread
type: cause
failure: [runtime-error, segfault]
category: thread-safety
confusable_with: [gdal-dataset-shared-by-threads]
root_cause: >-
  rasterio keeps each `opener`, and the files that it has opened, in context variables. When GDAL calls back from a
  thread that does not inherit the opening thread's context, the lookup fails. The exception stays set while GDAL carries on,
  so it can surface as an unrelated `SystemError`. The threads need not run at the same time: a lock alone does not
  help, and neither does `thread_safe=True`. If the opening thread has ended, its files are gone, and a read can segfault.
confirm: >-
  The same calls succeed in the thread that opened the dataset, or when the file is opened without `opener`.
patterns:
  - messages:
      - ["LookupError: <ContextVar name='opener_registery'", "LookupError: <ContextVar name='open_file_exit_stacks'"]
      - rasterio._vsiopener.pyopener_*
  # The thread has variables of its own, which lack this dataset.
  - messages: ["Opener not found: KeyError((*Path(*"]
    max_confidence: possible
affected:
  - packages: {rasterio: "==1.4.4"}
    basis: observed
  - packages: {rasterio: "==1.5.2"}
    basis: observed
    note: No fixed release is known.
fixes:
  - kind: fix
    text: Open, use and close the dataset in one thread. Give each worker the path, and let it call `rasterio.open`.
    risk: GDAL may read a VRT's sources or a JPEG 2000 file in threads of its own, which gave a failed read or wrong pixels. Set `GDAL_NUM_THREADS=1`.
    tried: true
  - kind: workaround
    text: Leave out `opener` if GDAL can open the path itself.
    risk: Threads that read one dataset at the same time still need a lock. `thread_safe=True` serves in 1.5.2, but 1.4.4 ignores it.
    tried: true
evidence: reproduced
sources:
  - {url: "https://github.com/rasterio/rasterio/blob/9709d1fce53b8c11ace1741ef25cfe427b197fb8/rasterio/_vsiopener.pyx", role: docs}
  - {url: "https://github.com/rasterio/rasterio/issues/2987", role: docs}
  - {url: "https://github.com/rasterio/rasterio/issues/3636", role: report}
  - {url: "https://github.com/rasterio/rasterio/issues/3438", role: report}
examples:
  - {file: read-in-worker.txt, origin: captured, link: stated, expect: high}
  - {file: close-in-main.txt, origin: captured, link: stated, expect: possible, note: "Opened in a worker, then read and closed in the main thread."}
  - {file: rasterio-3438.txt, origin: public, url: "https://github.com/rasterio/rasterio/issues/3438", link: inferred, expect: high, note: The reporter does not mention threads. Closing in another thread fails on the same line.}
  - {file: missing-file.txt, origin: captured, link: stated, expect: not-high, note: An opener and a file that does not exist.}
