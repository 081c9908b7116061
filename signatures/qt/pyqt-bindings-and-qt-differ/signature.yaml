# yaml-language-server: $schema=../../schema.json
schema: 1
id: pyqt-bindings-and-qt-differ
revision: 4
title: The PyQt or PySide bindings load another Qt than they were built for
type: cause
failure: [load-error]
category: version-mismatch
root_cause: >-
  The bindings use symbols that come and go between Qt releases, and the Qt that was loaded lacks one. PyQt6 keeps Qt in
  a separate wheel, `PyQt6-Qt6`, and 6.6.1 sets no upper limit on it, so pip can pair it with such a Qt. A shared Qt
  that is updated without its bindings can have the same effect, and so can another build of the same release.
confirm: >-
  On Linux, run `ldd` on the bindings' file in the error to see whether it takes Qt from elsewhere. `ldd` misses a Qt
  that an earlier import loaded, such as PySide6's. For PyQt6 from pip, compare `PyQt6`, `PyQt6-Qt6` and any add-on that
  fails in `pip list`. A difference in the last number alone does not decide: PyQt6 6.6.0 fails with Qt 6.6.1, while
  6.12.2 works with Qt 6.12.1. A symbol that ends like `QtPrivate_6_10_2` names the Qt release that the bindings need;
  compare that with the installed Qt.
patterns:
  - messages:
      - - "*/Qt*.abi3.so: undefined symbol: * version Qt_6*"
        - "*/Qt*.abi3.so: undefined symbol: * version Qt_5*"
        - "*/Qt*.cpython-*.so: undefined symbol: * version Qt_6*"
  - messages: ["*/PyQt6/Qt6/lib/libQt6*.so.6: version `Qt_6*' not found (required by */PyQt6/Qt*.abi3.so)"]
  - messages: ["DLL load failed while importing Qt*: The specified procedure could not be found"]
    max_confidence: possible
affected:
  - packages: {PyQt6: "==6.6.1", PyQt6-Qt6: "==6.7.0"}
    basis: observed
    sufficient: true
    os: [linux]
    build: [pip]
  - packages: {PyQt6: "==6.6.0", PyQt6-Qt6: "==6.6.1"}
    basis: observed
    os: [linux]
    build: [pip]
fixes:
  - kind: fix
    text: >-
      For PyQt6 from pip, pin both wheels to a pair that works together, such as 6.12.2 with Qt 6.12.1, or the one in the
      command. Add-ons need pins too; the command's pair works with `PyQt6-Charts==6.6.0 PyQt6-Charts-Qt6==6.6.1`.
    command: pip install PyQt6==6.6.1 PyQt6-Qt6==6.6.1
    risk: This command downgrades a newer PyQt6.
    tried: true
  - kind: fix
    text: If `ldd` shows a Qt from a folder on `LD_LIBRARY_PATH`, take that folder off it.
    tried: true
  - kind: workaround
    text: >-
      If an update of a Flatpak's Qt runtime broke it, roll the runtime back until the application is rebuilt.
      `flatpak info` on the runtime shows the previous commit as `Parent`. Before Flatpak 1.19, a system-wide runtime
      needs `sudo`.
    command: flatpak update --commit=PARENT org.kde.Platform//BRANCH
    risk: Other applications on that runtime get the older one too.
    source: https://github.com/flathub/org.freecad.FreeCAD/issues/97
evidence: reported
sources:
  - {url: "https://github.com/pyqtgraph/pyqtgraph/pull/3004", role: diagnosis}
  - {url: "https://github.com/altendky/pyqt-tools/issues/105", role: report}
  - {url: "https://github.com/missionpinball/mpf-monitor/issues/44", role: report}
  - {url: "https://github.com/FreeCAD/FreeCAD/issues/31929", role: diagnosis}
  - {url: "https://github.com/flathub/org.freecad.FreeCAD/issues/75", role: diagnosis}
  - {url: "https://github.com/flathub/org.freecad.FreeCAD/issues/97", role: report}
  - {url: "https://github.com/flatpak/flatpak/blob/55ec5bd5925948ef1860381436858e0626f9bf1c/NEWS", role: docs}
examples:
  - {file: pyqtgraph-3004.txt, origin: public, url: "https://github.com/pyqtgraph/pyqtgraph/pull/3004", link: stated, expect: high}
  - {file: liveboxmonitor-56.txt, origin: public, url: "https://github.com/p-dor/LiveboxMonitor/issues/56", link: inferred, expect: high}
  - {file: mpf-monitor-44.txt, origin: public, url: "https://github.com/missionpinball/mpf-monitor/issues/44", link: stated, expect: possible}
  - {file: older-qt-wheel.txt, origin: staged, link: stated, expect: high, note: "PyQt6 6.9.1 with PyQt6-Qt6 6.6.3, in one environment."}
  - {file: freecad-30366.txt, origin: public, url: "https://github.com/FreeCAD/FreeCAD/issues/30366", link: stated, expect: high}
  - {file: other-build.txt, origin: staged, link: stated, expect: high, note: "PyQt5 from pip, with another build of the same Qt release on `LD_LIBRARY_PATH`."}
