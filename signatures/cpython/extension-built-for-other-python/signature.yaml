# yaml-language-server: $schema=../../schema.json
schema: 1
id: extension-built-for-other-python
revision: 4
title: An extension was compiled for another version of Python
type: cause
failure: [load-error]
category: abi-mismatch
root_cause: >-
  Unless it keeps to the stable ABI, an extension must be compiled for each minor version of Python, and this one was
  compiled for another than is running. The import can then fail a version check, or on a C API symbol that this Python
  lacks.
confirm: >-
  Compare the version in the message, or in the extension's file name, with `sys.version` in the Python that fails. A
  file name that matches does not rule this out. If only a missing symbol is named, try importing the same file under
  other versions of Python, as a copy named `MODULE.so`: Python skips a file whose name has another version's tag.
patterns:
  - messages: ["Python version mismatch: module was compiled for"]
  - messages: ["Module use of python*.dll conflicts with this version of Python"]
  # A program that embeds Python 2 without RTLD_GLOBAL prints this too.
  - messages: ["undefined symbol: _Py_ZeroStruct"]
    terms: [python3*]
    unless: {messages: [exceptions.ImportError, "python2*/lib-dynload"]}
  - messages: ["undefined symbol: _Py_ZeroStruct"]
    max_confidence: possible
  - messages:
      - ["undefined symbol: _Py*", "Symbol not found: __Py*"]
      - ImportError
    max_confidence: possible
  # Functions that only Python 2 has.
  - messages: [["undefined symbol: PyString_*", "undefined symbol: PyInt_*", "undefined symbol: Py_InitModule4*"]]
    max_confidence: possible
fixes:
  - kind: fix
    text: Rebuild the extension with the interpreter that will run it.
    risk: >-
      Source that calls a function which this Python lacks, such as `PyString_FromString` on Python 3, must be ported
      first. Otherwise it may still compile, and fail on the same symbol.
    source: https://github.com/alexmnazarenko/pysimgrid/issues/17
    tried: true
  - kind: workaround
    text: Without the source, run the version of Python that it was built for.
    risk: If the file's name has another version's tag, such as `.cpython-313-x86_64-linux-gnu`, remove the tag first.
    tried: true
evidence: confirmed
sources:
  - {url: "https://docs.python.org/3.11/c-api/stable.html", role: docs}
  - {url: "https://github.com/alexmnazarenko/pysimgrid/issues/17", role: diagnosis}
  - {url: "https://github.com/MTG/essentia/issues/745", role: diagnosis}
  - {url: "https://github.com/google-research/google-research/issues/2968", role: report}
  - {url: "https://github.com/microsoft/xlang/issues/720", role: report}
  - {url: "https://github.com/SoarGroup/Soar/issues/470", role: report}
examples:
  - {file: google-research-2968.txt, origin: public, url: "https://github.com/google-research/google-research/issues/2968", link: stated, expect: high}
  - {file: xlang-720.txt, origin: public, url: "https://github.com/microsoft/xlang/issues/720", link: inferred, expect: high}
  - {file: pysimgrid-17.txt, origin: public, url: "https://github.com/alexmnazarenko/pysimgrid/issues/17", link: stated, expect: possible, note: "Nothing in the text shows that Python 3 is running."}
  - {file: built-311-run-313.txt, origin: staged, link: stated, expect: possible}
  - {file: built-27-run-311.txt, origin: staged, link: stated, expect: possible}
  - {file: freeradius-415.txt, origin: public, url: "https://github.com/FreeRADIUS/freeradius-server/pull/415", link: stated, expect: not-high, note: "The host loaded Python 2.7 without `RTLD_GLOBAL`."}
