# yaml-language-server: $schema=../../schema.json
schema: 1
id: libgl-missing
revision: 4
title: OpenCV or Qt needs system graphics libraries that a slim image does not have
type: cause
failure: [load-error]
category: missing-library
root_cause: >-
  The `opencv-python` wheel includes a GUI and links to system libraries that it does not bundle: depending on the
  release, GLib, `libGL`, `libSM` and `libxcb`. A slim container or a server may not have them. PyQt6 and PySide6 fail
  in the same way, and also need `libEGL`.
confirm: >-
  `/sbin/ldconfig -p` does not list the library. For OpenCV, look in `pip list | grep opencv` for a package without
  `-headless`. Some headless releases need system libraries too, such as 4.1.0.25 and 4.13.0.90.
patterns:
  - messages:
      - - "libGL.so.1: cannot open shared object file"
        - "libgthread-2.0.so.0: cannot open shared object file"
        - "libglib-2.0.so.0: cannot open shared object file"
        - "ImportError: libSM.so.6: cannot open shared object file"
    terms: [[cv2, opencv, PyQt5, PyQt6, PySide2, PySide6]]
  # The libGL error is also reported for VTK and Open3D, and a headless OpenCV does not help them.
  - messages:
      - - "libGL.so.1: cannot open shared object file"
        - "libgthread-2.0.so.0: cannot open shared object file"
        - "libglib-2.0.so.0: cannot open shared object file"
        - "ImportError: libSM.so.6: cannot open shared object file"
    max_confidence: possible
  - messages: ["libEGL.so.1: cannot open shared object file"]
    terms: [[PyQt6, PySide6]]
  - messages: ["libxcb.so.1: cannot open shared object file"]
    terms: [[cv2, opencv]]
  - messages: ["ImportError: libxcb.so.1: cannot open shared object file"]
    max_confidence: possible
affected:
  - os: [linux]
    basis: established
fixes:
  - kind: fix
    text: If you open no windows with OpenCV, remove every OpenCV package and install only the headless one. Avoid its release 4.13.0.90, which needs `libxcb` too.
    command: pip uninstall -y opencv-python opencv-contrib-python opencv-python-headless opencv-contrib-python-headless && pip install opencv-python-headless
    risk: >-
      The contrib modules go too. If you use them, install `opencv-contrib-python-headless` instead.
      Unless you pin a version, pip takes the newest OpenCV, and can upgrade NumPy for it.
    source: "https://github.com/opencv/opencv-python/blob/8ad8ec1bae8aad196b3e9117a4b2b47d58547d47/README.md"
  - kind: fix
    text: Or install the libraries, on Debian and Ubuntu like this. If `libSM` is missing, add `libsm6`, `libxext6` and `libxrender1`.
    command: apt-get update && apt-get install -y libgl1 libglib2.0-0
    source: "https://github.com/ucbepic/docetl/pull/451"
  - kind: fix
    text: For PyQt6 or PySide6, install `libEGL` too. Qt 6.12 also links to `libxkbcommon`, `libfontconfig` and `libdbus-1`.
    command: apt-get update && apt-get install -y libgl1 libglib2.0-0 libegl1 libxkbcommon0 libfontconfig1 libdbus-1-3
    source: "https://github.com/cdufresne81/nc-flash/pull/4"
    tried: true
evidence: confirmed
sources:
  - {url: "https://github.com/opencv/opencv-python/blob/8ad8ec1bae8aad196b3e9117a4b2b47d58547d47/README.md", role: docs}
  - {url: "https://github.com/python/peps/blob/ba4deeb7969588d937da609008d05bb83a47b1ab/peps/pep-0599.rst", role: docs}
  - {url: "https://github.com/opencv/opencv-python/issues/373", role: diagnosis}
  - {url: "https://github.com/opencv/opencv-python/issues/203", role: diagnosis}
  - {url: "https://github.com/opencv/opencv-python/issues/208", role: report}
  - {url: "https://github.com/ucbepic/docetl/pull/451", role: fix}
  - {url: "https://github.com/cdufresne81/nc-flash/pull/4", role: fix}
  - {url: "https://github.com/opencv/opencv-python/issues/90", role: diagnosis}
  - {url: "https://github.com/opencv/opencv-python/blob/8ad8ec1bae8aad196b3e9117a4b2b47d58547d47/patch_auditwheel_whitelist.py", role: docs}
  - {url: "https://github.com/opencv/opencv-python/issues/370", role: report}
  - {url: "https://github.com/opencv/opencv-python/issues/1183", role: report}
examples:
  - {file: ignite-1615.txt, origin: public, url: "https://github.com/pytorch/ignite/issues/1615", link: stated, expect: high}
  - {file: eagleeye-132.txt, origin: public, url: "https://github.com/ThoughtfulDev/EagleEye/issues/132", link: stated, expect: high}
  - {file: opencv-python-90.txt, origin: public, url: "https://github.com/opencv/opencv-python/issues/90", link: stated, expect: possible}
  - {file: yt-channel-downloader-24.txt, origin: public, url: "https://github.com/hyperfield/yt-channel-downloader/issues/24", link: inferred, expect: high}
  - {file: open3d-2362.txt, origin: public, url: "https://github.com/isl-org/Open3D/issues/2362", link: stated, expect: not-high, note: "Open3D, without OpenCV or Qt."}
