# yaml-language-server: $schema=../../schema.json
schema: 1
id: python-built-against-removed-library
revision: 4
title: A self-built Python needs a libffi, OpenSSL or readline that an upgrade has removed
type: cause
failure: [load-error]
category: missing-library
root_cause: >-
  A Python compiled by pyenv can link modules such as `_ctypes`, `_ssl` and `readline` to the system's or Homebrew's
  libraries of that day. If an upgrade of the distribution or of Homebrew replaces them with a newer version under
  another file name, those modules no longer load.
confirm: >-
  Run `python -c "import ssl"`, with the failing module's name. It worked before the upgrade, and now fails by itself,
  naming a library file that is gone.
patterns:
  - messages: [[from _ctypes import, import _ssl], ["libffi.so.*: cannot open shared object file", "libssl.so.*: cannot open shared object file"], [.pyenv/versions, .asdf/installs]]
    # These are recent versions, and may never have been installed where this Python was copied to.
    unless: {messages: ["libffi.so.8: cannot open", "libssl.so.3: cannot open"]}
  - messages: ["*.pyenv/versions/*/lib-dynload/*Library not loaded: */opt/*"]
  - messages: [[from _ctypes import, import _ssl], ["libffi.so.*: cannot open shared object file", "libssl.so.*: cannot open shared object file"]]
    max_confidence: possible
  - messages: [["ImportError: libffi.so.*: cannot open shared object file", "ImportError: libreadline.so.*: cannot open shared object file"]]
    max_confidence: possible
fixes:
  - kind: fix
    text: >-
      Build the same Python again. With pyenv, give its full version such as `3.11.4`, and answer `y` when asked whether
      to continue. Users report that installed packages and virtual environments stay.
    command: pyenv install VERSION
    risk: >-
      The build needs the new library's headers, such as `libffi-dev` on Ubuntu. An old Python may not support the new
      OpenSSL.
    source: "https://github.com/pyenv/pyenv/issues/1184"
evidence: reported
sources:
  - {url: "https://github.com/pyenv/pyenv/issues/1474", role: report}
  - {url: "https://github.com/pyenv/pyenv/issues/1184", role: report}
  - {url: "https://github.com/pyenv/pyenv/issues/3262", role: report}
  - {url: "https://github.com/pyenv/pyenv/issues/1325", role: report}
  - {url: "https://github.com/aajanki/yle-dl/issues/256", role: report}
  - {url: "https://github.com/beancount/fava/issues/516", role: report}
examples:
  - {file: yle-dl-256.txt, origin: public, url: "https://github.com/aajanki/yle-dl/issues/256", link: inferred, expect: high}
  - {file: pyenv-3262.txt, origin: public, url: "https://github.com/pyenv/pyenv/issues/3262", link: stated, expect: high}
  - {file: copied-python.txt, origin: staged, link: stated, expect: not-high, note: "A pyenv Python was copied to a system that has no libffi."}
  - {file: fava-516.txt, origin: public, url: "https://github.com/beancount/fava/issues/516", link: inferred, expect: high}
