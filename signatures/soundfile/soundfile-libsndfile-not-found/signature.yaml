# yaml-language-server: $schema=../../schema.json
schema: 1
id: soundfile-libsndfile-not-found
revision: 4
title: soundfile finds neither a bundled nor a system libsndfile
type: cause
failure: [load-error]
category: missing-library
root_cause: >-
  soundfile loads the C library libsndfile when it is imported. Its platform wheels bundle a copy, but the `any` wheel
  and the source package do not, and need one on the system. Linux wheels exist from 0.12.0 for x86-64 and from 0.13.0
  for ARM64. If a bundled copy fails to load, recent releases fall back on the system's and can end in the same error.
confirm: >-
  `pip show -f soundfile` lists no libsndfile under `_soundfile_data`, and
  `python -c "import ctypes.util as u; print(u.find_library('sndfile'))"` prints `None`.
patterns:
  - messages:
      - - "OSError: sndfile library not found"
        - "cannot load library 'libsndfile.so': libsndfile.so: cannot open shared object file"
        - "cannot load library 'libsndfile.dll': error 0x7e"
    # An earlier error in the chain shows that a copy was found.
    unless:
      messages:
        - "cannot load library 'libsndfile.so.1'"
        - "cannot load library */sndfile.dll"
        - "cannot load library *libsndfile*: file too short"
        - "cannot load library *libsndfile*: undefined symbol"
        - "cannot load library *libsndfile*: version * not found"
        - incompatible architecture
  # The file may also be there and fail to load.
  - messages: ["cannot load library *libsndfile*"]
    unless:
      messages: [incompatible architecture, undefined symbol, "version * not found"]
    max_confidence: possible
affected:
  - packages: {soundfile: "*"}
    os: [linux, windows]
    basis: observed
fixes:
  - kind: fix
    text: >-
      Install a current wheel. It bundles the library if its name ends in your platform and not in `any`. With 0.14.0,
      Alpine and systems with glibc below 2.28 get the `any` wheel. On Linux, so does pip older than 20.3; upgrade it first.
    command: 'pip uninstall -y soundfile && pip install --only-binary soundfile "soundfile>=0.13"'
    source: https://github.com/bastibe/python-soundfile/blob/971db3948f9735a879171024761316c0b7d0a811/README.rst
    tried: true
  - kind: fix
    text: Install libsndfile with the system's package manager, as here on Debian or Ubuntu.
    command: sudo apt install libsndfile1
    source: https://github.com/bastibe/python-soundfile/blob/971db3948f9735a879171024761316c0b7d0a811/README.rst
    tried: true
evidence: confirmed
sources:
  - {url: "https://github.com/bastibe/python-soundfile/blob/971db3948f9735a879171024761316c0b7d0a811/README.rst", role: docs}
  - {url: "https://github.com/bastibe/python-soundfile/blob/971db3948f9735a879171024761316c0b7d0a811/soundfile.py", role: docs}
examples:
  - {file: soundfile-0.10.txt, origin: staged, link: stated, expect: high}
  - {file: soundfile-0.13-any-wheel.txt, origin: staged, link: stated, expect: high}
  - {file: python-soundfile-468.txt, origin: public, url: "https://github.com/bastibe/python-soundfile/issues/468", link: stated, expect: high}
  - {file: wave-u-net-pytorch-11.txt, origin: public, url: "https://github.com/f90/Wave-U-Net-Pytorch/issues/11", link: stated, expect: high}
  - {file: bundled-copy-damaged.txt, origin: staged, link: stated, expect: not-high, note: "soundfile 0.14.0 with its bundled library emptied, and no system copy in reach."}
  - {file: system-copy-fails-to-load.txt, origin: staged, link: stated, expect: not-high, note: "The system's libsndfile is found, but the libFLAC that it needs is damaged."}
  - {file: bark-36-conda-copy-fails-to-load.txt, origin: public, url: "https://github.com/JonathanFly/bark/issues/36", link: inferred, expect: not-high, note: "A copy is found in the conda environment, and fails to load."}
