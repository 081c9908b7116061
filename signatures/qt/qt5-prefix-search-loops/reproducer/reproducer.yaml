python: "3.11"
packages: [PyQt5==5.15.11, PyQt5-Qt5==5.15.19, PyQt5-sip==12.20.2]
libraries: [libglib-2.0.so.0, libGL.so.1, libfontconfig.so.1]
setup:  # The link gives the installed packages a non-ASCII path.
  - python -c "import os, sysconfig; os.symlink(sysconfig.get_path('platlib'), b'caf\xc3\xa9')"
run: PYTHONPATH="$(echo "$PWD"/caf*)" python repro.py
env: {QT_QPA_PLATFORM: offscreen, LC_ALL: C}
fails_with: hang
capture: gdb
timeout: 10
expect: high
fix:
  env: {QT_QPA_PLATFORM: offscreen, LC_ALL: C.UTF-8}
