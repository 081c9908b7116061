# yaml-language-server: $schema=../../schema.json
schema: 1
id: windows-app-control-blocks-dll
revision: 3
title: Smart App Control or an application control policy blocks an unsigned DLL or program
type: cause
failure: [load-error]
category: environment
root_cause: >-
  Windows Code Integrity refused to load a `.pyd`, `.dll` or `.exe`. Smart App Control, or an application control (WDAC)
  policy, may block unsigned files, as reported for PyTorch, PyQt6, OCP and a launcher made by uv. A file that worked
  yesterday can be blocked today, and the reverse.
confirm: >-
  Event Viewer shows event 3077, naming the file, under Applications and Services Logs, Microsoft, Windows,
  CodeIntegrity, Operational.
patterns:
  - messages:
      - - An Application Control policy has blocked this file
        - file was blocked by application control policy
        - "DLL load failed*directiva de Control de aplicaciones*"
  - messages: [WinError 4551, [Error loading, OSError, failed to load]]
  - messages: [Error status 0xc0e90002]
affected:
  - os: [windows]
    basis: established
fixes:
  - kind: workaround
    text: >-
      On your own machine, Smart App Control can be turned off. On a managed machine, ask the administrator.
    risk: >-
      This removes that protection for every program. Turning it on again may need a reinstall of Windows.
    source: "https://github.com/LykosAI/StabilityMatrix/issues/1712"
evidence: reported
sources:
  - {url: "https://github.com/LykosAI/StabilityMatrix/issues/1712", role: report}
  - {url: "https://github.com/earthtojake/text-to-cad/issues/404", role: report}
  - {url: "https://github.com/pytorch/pytorch/issues/182008", role: report}
  - {url: "https://github.com/amnweb/yasb/issues/1020", role: report}
  - {url: "https://github.com/alex47exe/gse_fork_tools/issues/31", role: report}
  - {url: "https://github.com/hass-agent/HASS.Agent/issues/421", role: report}
  - {url: "https://github.com/browser-use/browser-use/issues/5539", role: report}
  - {url: "https://github.com/TwilitRealm/dusklight/issues/2559", role: report}
examples:
  - {file: crealityprint-596.txt, origin: public, url: "https://github.com/CrealityOfficial/CrealityPrint/issues/596", link: inferred, expect: high}
  - {file: pytorch-182008.txt, origin: public, url: "https://github.com/pytorch/pytorch/issues/182008", link: stated, expect: high}
  - {file: yasb-1020.txt, origin: public, url: "https://github.com/amnweb/yasb/issues/1020", link: stated, expect: high}
  - {file: browser-use-5539.txt, origin: public, url: "https://github.com/browser-use/browser-use/issues/5539", link: stated, expect: high}
