# yaml-language-server: $schema=../../schema.json
schema: 1
id: extension-links-second-libpython
revision: 4
title: An extension linked to libpython loads a second, uninitialised Python on macOS
type: cause
failure: [segfault, abort]
category: duplicate-runtime
confusable_with: [c-api-called-without-gil]
root_cause: >-
  The extension, or a library that it links, was linked against `libpython`, but the interpreter has Python built in
  statically, as conda's does, or uses another copy. macOS then loads that `libpython` as a second runtime that was never
  started, and calls into it can fail during import.
confirm: >-
  Run `otool -L` on the extension, on the libraries that it links, and on the interpreter's binary (`sys.executable`, not
  a shim). Suspect this if the extension or such a library lists a `libpython` or `Python.framework` and the interpreter
  lists none, or a different copy. Linking to the interpreter's own copy is not this failure.
patterns:
  - messages: ["PyMUTEX_LOCK(gil->mutex) failed", "Python runtime state: unknown"]
  - frames: [take_gil, PyGILState_Ensure, ..., PyInit_*]
    terms: [["*-darwin.so", "*.dylib"]]
  - messages: [["PyThreadState_Get: no current thread", "_PyInterpreterState_Get(): no current thread state"], "Python runtime state: unknown"]
    terms: [[import, PyInit_*]]
  # A program that embeds Python and has not initialised it prints this too.
  - messages: [["PyThreadState_Get: no current thread", "_PyInterpreterState_Get(): no current thread state"], "Python runtime state: unknown"]
    max_confidence: possible
  - messages: [["PyThreadState_Get: no current thread", "PyInterpreterState_Get*no current thread state"]]
    terms: [[macos, osx, darwin, "*.dylib", "/Users/*", "Abort trap"]]
    max_confidence: possible
  # With neither the platform nor the runtime's state, a call without the GIL reads the same.
  - messages: [["the function must be called with the GIL held", "PyThreadState_Get: no current thread"]]
    unless:
      messages: [Python runtime state, linux, ubuntu, windows, "/home/*", core dumped]
    max_confidence: possible
  - messages: ["PyThreadState_Get: the function must be called with the GIL held", "Python runtime state: unknown"]
    max_confidence: possible
  - frames: [{function: [take_gil, PyModule_Create2, _PyModule_CreateInitialized], library: libpython*}]
    messages: [EXC_BAD_ACCESS, "libpython*.dylib"]
    max_confidence: possible
  # conda's interpreter does not itself run in libpython.
  - frames: [{library: libpython*}]
    messages: [EXC_BAD_ACCESS, "libpython*.dylib"]
    terms: [[conda, miniconda*, anaconda*, miniforge*, mambaforge]]
    max_confidence: possible
affected:
  - os: [macos]
    basis: observed
fixes:
  - kind: fix
    text: >-
      Rebuild the extension without `-lpython`, and with `-undefined dynamic_lookup`. Do the same for any library beneath
      it that links `libpython`.
    source: "https://github.com/pybind/pybind11/issues/3907"
evidence: confirmed
sources:
  - {url: "https://github.com/RUrlus/ModelMetricUncertainty/issues/17", role: report}
  - {url: "https://github.com/andrewssobral/bgslibrary/pull/235", role: fix}
  - {url: "https://github.com/lf-lang/lingua-franca/pull/2623", role: fix}
  - {url: "https://github.com/pybind/pybind11/blob/22bf5b6ed4487e11d10a474d0b32081626bbb78a/docs/compiling.rst", role: docs}
  - {url: "https://github.com/python/cpython/issues/92825", role: diagnosis}
  - {url: "https://github.com/pybind/pybind11/issues/3907", role: diagnosis}
  - {url: "https://github.com/gnuradio/gnuradio/issues/6283", role: diagnosis}
  - {url: "https://github.com/shogun-toolbox/shogun/issues/4068", role: diagnosis}
  - {url: "https://github.com/GalacticDynamics-Oxford/Agama/issues/14", role: report}
  - {url: "https://github.com/sofa-framework/SofaPython3/issues/393", role: report}
examples:
  - {file: agama-14.txt, origin: public, url: "https://github.com/GalacticDynamics-Oxford/Agama/issues/14", link: stated, expect: high}
  - {file: fastext-40.txt, origin: public, url: "https://github.com/MichalBusta/FASText/issues/40", link: inferred, expect: possible}
  - {file: pybind11-3907.txt, origin: public, url: "https://github.com/pybind/pybind11/issues/3907", link: stated, expect: possible}
  - {file: pybind11-3081.txt, origin: public, url: "https://github.com/pybind/pybind11/issues/3081", link: stated, expect: high}
  - {file: freud-950.txt, origin: public, url: "https://github.com/glotzerlab/freud/pull/950", link: stated, expect: possible}
  - {file: embedded-uninitialised.txt, origin: staged, link: stated, expect: not-high, note: "A C program on Linux calls Python 3.8's `PyThreadState_Get` before `Py_Initialize`."}
