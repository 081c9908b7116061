# yaml-language-server: $schema=../../schema.json
schema: 1
id: stdlib-not-found-at-startup
revision: 6
title: Python cannot find its standard library, as when PYTHONHOME is wrong
type: cause
failure: [load-error]
category: environment
root_cause: >-
  Python imports `encodings` as it starts. That fails if the standard library is not where the interpreter looks for it,
  or its folder cannot be read. A `PYTHONHOME` that was set for another installation or version is one cause. It also
  happens without `PYTHONHOME`, when the library is not at the prefix that this interpreter expects.
confirm: >-
  Check whether `PYTHONHOME` is set. If the interpreter that fails starts when given `-E`, the environment is at fault.
  If the error prints `sys.path`, list its folders as the user who gets the error, and look for `encodings`.
patterns:
  - messages:
      - "Fatal Python error"
      - "No module named 'encodings'"
  - messages: ["No module named 'encodings'"]
    max_confidence: possible
  # Any other error in importing encodings starts like this too.
  - messages: [["failed to get the Python codec of the filesystem encoding", "Failed to import encodings module", "Py_Initialize: Unable to get the locale encoding"]]
    unless: {messages: [SyntaxError, LookupError]}
    max_confidence: possible
fixes:
  - kind: fix
    text: Unset `PYTHONHOME`, or start the Python that fails with `-E` to ignore it.
    command: unset PYTHONHOME
    source: https://docs.python.org/3.11/using/cmdline.html
    tried: true
  - kind: fix
    text: >-
      For an embedded or relocated interpreter, set `PYTHONHOME` to the prefix of its standard library. On Linux that is
      usually the `PREFIX` in `PREFIX/lib/pythonX.Y/encodings`. The folder of a `venv` will not do. A program that
      embeds Python in isolated mode ignores the variable; set `PyConfig.home` in it instead. A `._pth` file named after
      the executable and beside it overrides the variable too (on Linux, from Python 3.11); correct its paths.
    risk: Child processes inherit the variable, and a Python of another version among them can then fail to start.
    source: https://docs.python.org/3.11/using/cmdline.html
    tried: true
evidence: reproduced
sources:
  - {url: "https://docs.python.org/3.11/using/cmdline.html", role: docs}
  - {url: "https://github.com/linuxserver/docker-homeassistant/issues/115", role: report}
  - {url: "https://github.com/guigolab/ggsashimi/issues/49", role: report}
  - {url: "https://github.com/Nuitka/Nuitka/issues/913", role: report}
examples:
  - {file: ggsashimi-49.txt, origin: public, url: "https://github.com/guigolab/ggsashimi/issues/49", link: inferred, expect: high}
  - {file: nuitka-913.txt, origin: public, url: "https://github.com/Nuitka/Nuitka/issues/913", link: inferred, expect: high}
  - {file: python314.txt, origin: staged, link: stated, expect: high}
