# yaml-language-server: $schema=../../schema.json
schema: 1
id: stdlib-from-other-python
revision: 4
title: Python loads the standard library of another Python version
type: cause
failure: [load-error]
category: environment
confusable_with: [stdlib-not-found-at-startup]
root_cause: >-
  The standard library being imported belongs to another version: it is on `PYTHONPATH`, say, or on Windows
  `PYTHONHOME` names that version, or new files were copied over an old installation. The error depends on the two
  versions. `re` checks a magic number against the interpreter's built-in `_sre`, a newer `io` asks for a function that
  the interpreter lacks, and Python 2's `encodings` is a syntax error in Python 3.
confirm: >-
  If the paths in the traceback lead to another installation than the interpreter's, and the error stops when that
  interpreter is started with `-E`, the environment is at fault. `-E` does not help if the script's folder, or the
  current one with `-m` or `-c`, is the other version's library, such as `Lib` in a CPython checkout. With files copied
  over an old installation, the paths look normal.
patterns:
  - messages: ["AssertionError: SRE module mismatch"]
  - messages: [["cannot import name 'text_encoding' from 'io' (unknown location)", "cannot import name 'open_code' from 'io' (unknown location)"]]
  - messages: ["raise CodecRegistryError,", SyntaxError]
  # Python 3.15's library under an older Python, and Python 2's under 3.15.
  - messages: ["cannot import name '_normalize_encoding' from '_codecs' (unknown location)"]
  - messages: [Failed to import encodings module, "python2.7/encodings/__init__.py", SyntaxError]
fixes:
  - kind: fix
    text: Take the other Python's library folder off `PYTHONPATH`, or start the Python that fails with `-E`.
    source: https://github.com/replit/nixmodules/pull/281
    tried: true
  - kind: fix
    text: If `PYTHONHOME` names the other Python, unset it. A parent process can pass it on, as uv's Windows launcher has done.
    source: https://github.com/astral-sh/uv/pull/17821
  - kind: fix
    text: If the interpreter is bundled with an application, reinstall that into an empty folder.
    source: https://github.com/gemrb/gemrb/issues/1783
evidence: confirmed
sources:
  - {url: "https://github.com/replit/nixmodules/pull/281", role: fix}
  - {url: "https://github.com/astral-sh/uv/pull/17821", role: fix}
  - {url: "https://github.com/python/cpython/issues/124114", role: diagnosis}
  - {url: "https://github.com/gemrb/gemrb/issues/1783", role: report}
  - {url: "https://github.com/ankitects/anki/issues/4564", role: report}
examples:
  - {file: pythonpath.txt, origin: staged, link: stated, expect: high}
  - {file: anki-4564.txt, origin: public, url: "https://github.com/ankitects/anki/issues/4564", link: stated, expect: high}
  - {file: newer-io.txt, origin: staged, link: stated, expect: high}
  - {file: python2-encodings.txt, origin: staged, link: stated, expect: high}
  - {file: python315-encodings.txt, origin: staged, link: stated, expect: high, note: "Python 3.11 with the library of 3.15."}
  - {file: python2-under-python315.txt, origin: staged, link: stated, expect: high, note: "Python 3.15 with the library of 2.7."}
