# yaml-language-server: $schema=../../schema.json
schema: 1
id: tk-object-freed-in-wrong-thread
revision: 6
title: A Tk interpreter is garbage-collected on a thread that did not create it
type: cause
failure: [abort]
category: thread-safety
root_cause: >-
  Tcl aborts if its interpreter is deleted by another thread than the one that made it. Python's garbage collector runs
  on whichever thread happens to trigger it, so leftover Tk objects can be freed by a worker that never touched Tk. They
  can come from Matplotlib's `TkAgg` backend, even in a program that only saves figures.
confirm: >-
  Tcl prints `Tcl_AsyncDelete: async handler deleted by the wrong thread` as it aborts. With `python -X faulthandler`,
  the current thread is the one that freed the interpreter; its stack need not show any Tk code.
patterns:
  - messages: ["Tcl_AsyncDelete: async handler deleted by the wrong thread"]
  - frames: [..., Tcl_Panic, Tcl_AsyncDelete]
  - messages: ["RuntimeError: main thread is not in main loop", "tkinter/__init__.py*in __del__"]
    max_confidence: possible
  - messages: ["Fatal Python error: Aborted", Garbage-collecting, PIL._imagingtk]
    max_confidence: possible
  - messages: [Starting a Matplotlib GUI outside of the main thread, main thread is not in main loop]
    max_confidence: possible
affected:
  - packages: {matplotlib: "==3.8.2"}
    basis: observed
    note: >-
      It happens with plain tkinter too: destroy a `Tk` that is in a reference cycle, drop it, and call `gc.collect()`
      on another thread. Python 3.13.14 and 3.14.6 abort on this.
fixes:
  - kind: fix
    text: If the figures are only saved, use a backend without Tk. A `matplotlib.use("TkAgg")` in the code overrides this variable.
    command: export MPLBACKEND=Agg
    tried: true
  - kind: fix
    text: Upgrade Python. 3.13.15, 3.14.7 and 3.15.0 give a `RuntimeWarning` instead of aborting.
    risk: >-
      The Tcl interpreter is leaked. With no main loop running, each Tk image or variable freed on the wrong thread
      stalls it for a second and may print `main thread is not in main loop`.
    source: "https://github.com/python/cpython/pull/152323"
    tried: true
  - kind: workaround
    text: Call `gc.collect()` on Tk's own thread after closing its windows or figures and dropping your references to them.
    risk: If several threads make Tk windows or figures, the call can free another thread's and cause the abort itself.
    source: "https://github.com/matplotlib/matplotlib/issues/27713"
    tried: true
evidence: confirmed
sources:
  - {url: "https://github.com/python/cpython/pull/152323", role: fix}
  - {url: "https://github.com/python/cpython/pull/153277", role: fix}
  - {url: "https://github.com/python/cpython/pull/153278", role: fix}
  - {url: "https://github.com/matplotlib/matplotlib/issues/27713", role: diagnosis}
  - {url: "https://github.com/probabl-ai/skore/pull/2498", role: report}
examples:
  - {file: openclga-23.txt, origin: public, url: "https://github.com/PyOCL/OpenCLGA/issues/23", link: stated, expect: high}
  - {file: skore-2498.txt, origin: public, url: "https://github.com/probabl-ai/skore/pull/2498", link: stated, expect: high}
  - {file: gdb.txt, origin: staged, link: stated, expect: high}
  - {file: faulthandler.txt, origin: staged, link: stated, expect: possible, note: The lines before the dump are cut.}
