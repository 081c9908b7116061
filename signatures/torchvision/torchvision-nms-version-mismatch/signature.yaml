# yaml-language-server: $schema=../../schema.json
schema: 1
id: torchvision-nms-version-mismatch
revision: 3
title: "torchvision's native library did not load, so its operators are missing"
type: cause
failure: [load-error]
category: version-mismatch
specialises: torch-extension-built-for-other-torch
root_cause: >-
  torchvision ignores the error when its C++ library fails to load. The failure surfaces later, when it registers or
  calls `nms`, an operator from that library. The usual reason is a torch of another release or build, such as a CPU
  torch beside a CUDA torchvision; importing an unbuilt source tree does the same. A second import in the same process
  then blames a circular import, and hides the first error.
confirm: >-
  `pip list` shows versions or suffixes (`+cpu`, `+cu124`) that do not belong together, such as torch 2.4.0+cu121 with
  torchvision 0.20.1+cu124. A CUDA wheel may be listed without its suffix, which is then in `torchvision/version.py`.
  From 0.26, `TORCHVISION_WARN_WHEN_EXTENSION_LOADING_FAILS=1` shows the loader's error. If the line is "No such
  operator", first see that the program imports torchvision before the call.
patterns:
  - messages:
      - - operator torchvision::nms does not exist
        - Couldn't load custom C++ ops. This can happen if your PyTorch and torchvision
  # The same line comes from calling `torch.ops.torchvision.nms` with no `import torchvision`.
  - messages: ["No such operator torchvision::nms"]
    max_confidence: possible
  # A second import after the first has failed, as when a notebook cell is run again.
  - messages:
      - ["module 'torchvision' has no attribute 'extension'", "module 'torchvision' from * has no attribute 'extension'"]
    max_confidence: possible
fixes:
  - kind: fix
    text: Uninstall torch and torchvision, then install both with one command from one index.
    source: https://github.com/facebookresearch/detectron2/blob/02b5c4e295e990042a714712c21dc79b731e8833/INSTALL.md
evidence: confirmed
sources:
  - {url: "https://github.com/pytorch/vision/issues/9337", role: diagnosis}
  - {url: "https://github.com/pytorch/vision/pull/9649", role: diagnosis}
  - {url: "https://github.com/facebookresearch/detectron2/blob/02b5c4e295e990042a714712c21dc79b731e8833/INSTALL.md", role: docs}
  - {url: "https://github.com/vladmandic/sdnext/issues/3531", role: report}
  - {url: "https://github.com/ultralytics/yolov5/issues/1272", role: report}
  - {url: "https://github.com/camenduru/flux-jupyter/issues/28", role: report}
examples:
  - {file: torchvision-0-24-torch-2-13.txt, origin: captured, link: stated, expect: high}
  - {file: yolov5-1272.txt, origin: public, url: "https://github.com/ultralytics/yolov5/issues/1272", link: inferred, expect: possible}
  - {file: flux-jupyter-28.txt, origin: public, url: "https://github.com/camenduru/flux-jupyter/issues/28", link: inferred, expect: possible}
  - {file: second-import.txt, origin: staged, link: stated, expect: possible}
  - {file: never-imported.txt, origin: staged, link: stated, expect: not-high, note: "A matching torch 1.9.0 and torchvision 0.10.1. The script lacks `import torchvision`, and works with it."}
