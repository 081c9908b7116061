# yaml-language-server: $schema=../../schema.json
schema: 1
id: macos-duplicate-lc-rpath
revision: 5
title: macOS 15.4 refuses a library that lists the same search path twice
type: cause
failure: [load-error]
category: environment
root_cause: >-
  macOS's loader can reject a library with duplicate `LC_RPATH` entries, depending on the SDK version recorded in that
  library. From macOS 15.4 it is reported to reject conda packages that loaded before, notably builds of `libgfortran5`
  13, which conda's OpenBLAS loads. So `import numpy` can break after a system update, with an error that reads like a
  missing file.
confirm: >-
  Among the paths after `tried:`, one that exists is followed by `duplicate LC_RPATH`.
patterns:
  - messages:
      - [Library not loaded, dlopen]
      - "(duplicate LC_RPATH *"
  - messages: ["(duplicate LC_RPATH *"]
    unless: {messages: ["ld: *duplicate LC_RPATH"]}
    max_confidence: possible
affected:
  - os: [macos]
    basis: observed
    note: Reported from macOS 15.4 on.
fixes:
  - kind: fix
    text: Update the package that owns the rejected file. The command is for conda-forge's `libgfortran.5.dylib`.
    command: conda install -c conda-forge "libgfortran5>=14"
    source: https://github.com/Quantco/tabulardelta/pull/17
  - kind: fix
    text: >-
      If you compiled the file with conda-forge's Python, look for repeated `-rpath` flags in the linker settings of
      `sysconfig` and the `LDFLAGS` environment variable, taken together, and build again without the repeats.
    source: https://github.com/ReactionMechanismGenerator/RMG-Py/pull/2900
evidence: confirmed
sources:
  - {url: "https://github.com/conda/conda-build/issues/5671", role: diagnosis}
  - {url: "https://github.com/prefix-dev/pixi/issues/3479", role: report}
  - {url: "https://github.com/Quantco/tabulardelta/pull/17", role: fix}
  - {url: "https://github.com/RoboStack/ros-noetic/issues/529", role: report}
  - {url: "https://github.com/DavidT3/XGA/issues/1342", role: report}
  - {url: "https://github.com/ReactionMechanismGenerator/RMG-Py/pull/2900", role: fix}
  - {url: "https://github.com/conda-forge/python-feedstock/issues/779", role: report}
  - {url: "https://github.com/apple-oss-distributions/dyld/blob/031f1c6ffb240a094f3f2f85f20dfd9e3f15b664/mach_o/Policy.cpp", role: docs}
examples:
  - {file: ros-noetic-529.txt, origin: public, url: "https://github.com/RoboStack/ros-noetic/issues/529", link: inferred, expect: high, note: "The last line is cut short."}
  - {file: xga-1342.txt, origin: public, url: "https://github.com/DavidT3/XGA/issues/1342", link: stated, expect: high, note: "The last line is cut short."}
