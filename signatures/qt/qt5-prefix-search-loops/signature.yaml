# yaml-language-server: $schema=../../schema.json
schema: 1
id: qt5-prefix-search-loops
revision: 1
title: Qt 5 searches for its own folder forever under the C locale and a non-ASCII path
type: cause
failure: [hang]
category: upstream-bug
confusable_with: [qt-platform-plugin-not-found]
root_cause: >-
  On Linux with glibc, Qt finds its installation by climbing from the location of `libQt5Core` to a folder that contains
  `lib`. Under the C locale it treats file names as ASCII, so `café` becomes `caf??` and no folder beneath it seems to
  exist. `QDir::cdUp` then fails without moving. The loop in `getRelocatablePrefix` ignores that failure, and checks the
  same folder forever. ICU's converters are often on top of the stack, but only because each pass encodes the path again.
confirm: >-
  Creating the `QApplication` keeps one core busy and prints nothing. Qt is installed under a path with a non-ASCII
  character, and `locale.setlocale(locale.LC_CTYPE, "")` returns `C` in the same environment. Repeated native dumps differ
  at the top but all pass through `QLibraryInfo::location`.
patterns:
  - frames: [..., [QDir::cdUp, QDir::exists], {function: QLibraryInfo::location, required: true}]
    unless: {signals: [SIGSEGV, SIGBUS, SIGILL, SIGFPE]}
affected:
  - packages: {PyQt5: "==5.14.2"}
    os: [linux]
    build: [pip]
    basis: observed
  - packages: {PyQt5: ">=5.15.11,<=5.15.13,!=5.15.12"}
    os: [linux]
    build: [pip]
    basis: observed
    note: >-
      Seen with 5.15.11 (Qt 5.15.2 and 5.15.19) and 5.15.13. PySide2 5.15.2.1 aborts for lack of plugins instead. PyQt6
      6.12.2 and PySide6 6.12.1 switch to a UTF-8 locale, and start.
fixes:
  - kind: fix
    text: Create the environment under a path of only ASCII characters. An ASCII symbolic link to the old one is not enough.
    tried: true
  - kind: workaround
    text: Run in a UTF-8 locale. Setting `PYTHONUTF8=1` or `QT_PLUGIN_PATH` instead does not help.
    command: LC_ALL=C.UTF-8 python app.py
    risk: >-
      Qt may then abort for lack of plugins (see qt-platform-plugin-not-found). PyQt5 5.15.11 starts with `é` in the path
      but aborts with Chinese characters, and 5.14.2 aborts with `é` too.
    tried: true
evidence: reproduced
sources:
  - {url: "https://github.com/qt/qtbase/blob/002acd47bb323daf8303dde0b91e220b11a92a2a/src/corelib/global/qlibraryinfo.cpp", role: docs}
  - {url: "https://github.com/bitwiseworks/qtbase-os2/blob/0a7d641039e9e482cccdeecd4934ac8ec3790eb0/src/corelib/global/qlibraryinfo.cpp", role: docs}
examples:
  - {file: gdb.txt, origin: captured, link: stated, expect: high}
  - {file: lldb.txt, origin: captured, link: stated, expect: high}
  - {file: py-spy.txt, origin: captured, link: stated, expect: high}
  - {file: pystack.txt, origin: captured, link: stated, expect: high}
  - {file: event-loop-healthy.txt, origin: captured, link: stated, expect: not-high, silent: true, note: "The same installation in a UTF-8 locale, idle."}
