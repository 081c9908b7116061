# yaml-language-server: $schema=../../schema.json
schema: 1
id: qwidget-without-qapplication
revision: 4
title: A widget or pixmap is created while its copy of Qt has no QApplication
type: cause
failure: [abort]
category: invalid-input
root_cause: >-
  Qt aborts if a widget or a `QPixmap` is made before the application. When the code seems to create one first, PyQt may
  have freed it because it was not kept in a variable, or the object may belong to another binding. With both PyQt5 and
  PyQt6 installed, a library may pick the one that your program does not use.
confirm: >-
  Just before the failing line, print `QApplication.instance()`, with `QApplication` taken from your program's binding
  even if that line is in a library. `None` points to an application that is not yet made or already freed. If there is
  one, print the `__mro__` of the class being created, and see whether its Qt classes come from another binding than the
  application.
patterns:
  - messages: ["Must construct a Q*Application before a Q*"]
fixes:
  - kind: fix
    text: Create the application before any widget or pixmap, including those made at import, in a variable that outlives them.
    source: "https://github.com/napari/napari/pull/2076"
    tried: true
  - kind: fix
    text: If a library picks whichever binding is installed, run it in an environment that has only the one your program uses.
    tried: true
evidence: confirmed
sources:
  - {url: "https://github.com/napari/napari/pull/2076", role: fix}
  - {url: "https://github.com/pyapp-kit/superqt/issues/36", role: diagnosis}
  - {url: "https://github.com/marcel-goldschen-ohm/PyQtImageViewer/issues/6", role: report}
examples:
  - {file: nyxtext-23.txt, origin: public, url: "https://github.com/parazeeknova/nyxtext-zenith/issues/23", link: inferred, expect: high}
  - {file: faulthandler.txt, origin: captured, link: stated, expect: high}
