# yaml-language-server: $schema=../../schema.json
schema: 1
id: mmap-truncated-sigbus
revision: 4
title: A memory-mapped file was truncated or overwritten while it was in use
type: cause
failure: [bus-error]
category: memory-error
root_cause: >-
  A mapping keeps its length when its file shrinks, and touching a page past the new end raises SIGBUS, which Python
  cannot turn into an exception. `np.save` and `nib.save` truncate an existing file first, so this can hit code that
  loads with `np.load(mmap_mode=...)`, `np.memmap` or nibabel while it or another process saves to the same name. The
  stack shows the code that read the page, which can be the save itself. The file's old data is then lost.
confirm: >-
  A mapped file changed during the run (`stat FILE`), its file system is not full, and the crash goes away when the
  data is read into memory instead.
patterns:
  # A full or failing file system raises the same signal in the same places.
  - frames: [[mmap_subscript*, mmap_item*, mmap_read*]]
    signals: [SIGBUS]
    max_confidence: possible
  - frames: [{library: _multiarray_umath}]
    signals: [SIGBUS]
    unless: {frames: [[dgetrf_parallel, sgetrf_parallel]]}
    max_confidence: possible
  - frames: [{file: [numpy/_core/_methods.py, numpy/core/_methods.py]}]
    signals: [SIGBUS]
    max_confidence: possible
  - frames: [{file: nibabel/volumeutils.py}]
    signals: [SIGBUS]
    max_confidence: possible
  - signals: [SIGBUS]
    terms: [[mmap.mmap, memmap, mmap_mode, nib.load], [truncate*, overwrit*, np.save, nib.save]]
affected:
  - os: [linux]
    basis: observed
    note: It follows from how mmap works on Unix, not from any release.
fixes:
  - kind: fix
    text: Write to a new file in the same folder and rename it over the old one. On a local file system, existing mappings keep the old data.
    command: np.save("new.npy", data); os.replace("new.npy", "data.npy")
    tried: true
  - kind: fix
    text: Read the data into memory before saving over its file, with `.copy()` or nibabel's `mmap=False` and `get_fdata()`.
    risk: The loaded nibabel image still reads from the file, so make a new image from the array and use that.
    source: https://github.com/brainiak/rt-cloud/pull/17
    tried: true
evidence: reproduced
sources:
  - {url: "https://github.com/python/cpython/issues/148650", role: diagnosis}
  - {url: "https://github.com/nipy/nibabel/issues/492", role: diagnosis}
  - {url: "https://github.com/brainiak/rt-cloud/pull/17", role: fix}
  - {url: "https://github.com/python/cpython/issues/84897", role: report}
  - {url: "https://github.com/RustPython/RustPython/issues/4727", role: report}
examples:
  - {file: gdb-numpy.txt, origin: captured, link: stated, expect: possible}
  - {file: lldb-numpy.txt, origin: captured, link: stated, expect: possible}
  - {file: py-spy-core.txt, origin: captured, link: stated, expect: possible}
  - {file: gdb-mmap.txt, origin: captured, link: stated, expect: possible}
  - {file: rustpython-4727.txt, origin: public, url: "https://github.com/RustPython/RustPython/issues/4727", link: stated, expect: possible}
  - {file: faulthandler-nibabel.txt, origin: staged, link: stated, expect: possible, note: "`nib.save` over the file that the image maps."}
