# yaml-language-server: $schema=../../schema.json
schema: 1
id: cpuinfo-lambda-arm64-no-sysfs
revision: 4
title: The cpuinfo library cannot start without the CPU lists in /sys, as on arm64 Lambda
type: cause
failure: [abort]
category: environment
root_cause: >-
  On ARM Linux, the cpuinfo library inside ONNX Runtime and PyTorch reads /sys/devices/system/cpu/possible and present,
  and gives up without them. AWS Lambda on arm64 and some build sandboxes do not provide these files. PyTorch 2.0.0 then
  aborts when it sets up its threads. ONNX Runtime can abort at import, while trying to log the failure before its
  logger exists.
confirm: >-
  In that environment, `cat /sys/devices/system/cpu/possible /sys/devices/system/cpu/present` fails for both files, and
  `uname -m` names an ARM processor, such as aarch64.
patterns:
  - messages:
      - "Error in cpuinfo: failed to parse * processors"
      - ["Attempt to use DefaultLogger but none has been registered", "cpuinfo initialization failed", "Failed to initialize CPU info"]
  - messages:
      - - "Error in cpuinfo: failed to parse the list of possible processors"
        - "Error in cpuinfo: failed to parse both lists of possible and present processors"
    benign: true
affected:
  - os: [linux]
    arch: [aarch64]
    basis: observed
fixes:
  - kind: fix
    text: >-
      Upgrade ONNX Runtime. 1.25.1 aborts at import. 1.26.0 imports, though it still prints cpuinfo's errors and warns
      that it may be slower. Its aarch64 wheels need Python 3.11 and glibc 2.27, or later.
    command: 'pip install "onnxruntime>=1.26"'
    risk: This does not help PyTorch, which has its own copy of cpuinfo.
    source: https://github.com/microsoft/onnxruntime/pull/28230
    tried: true
  - kind: workaround
    text: Run the function on x86_64.
    source: https://github.com/microsoft/onnxruntime/pull/15661
evidence: confirmed
sources:
  - {url: "https://github.com/microsoft/onnxruntime/pull/28230", role: fix}
  - {url: "https://github.com/microsoft/onnxruntime/pull/15661", role: diagnosis}
  - {url: "https://github.com/microsoft/onnxruntime/issues/10038", role: report}
  - {url: "https://github.com/pytorch/cpuinfo/issues/143", role: report}
examples:
  - {file: onnxruntime-10038.txt, origin: public, url: "https://github.com/microsoft/onnxruntime/issues/10038", link: stated, expect: high}
  - {file: onnxruntime-10038-cpuid-info.txt, origin: public, url: "https://github.com/microsoft/onnxruntime/issues/10038", link: stated, expect: high, note: "ONNX Runtime of 2021 throws its own error, without the logger."}
  - {file: cpuinfo-143.txt, origin: public, url: "https://github.com/pytorch/cpuinfo/issues/143", link: stated, expect: high}
  - file: onnxruntime-1.26-imports.txt
    origin: staged
    link: stated
    expect: not-high
    note: >-
      A successful import of the 1.26.0 aarch64 wheel under `qemu-aarch64 -L ROOT`, where ROOT has folders in place of
      both files. 1.25.1 aborts there.
