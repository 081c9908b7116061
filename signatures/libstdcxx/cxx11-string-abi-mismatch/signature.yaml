# yaml-language-server: $schema=../../schema.json
schema: 1
id: cxx11-string-abi-mismatch
revision: 6
title: Two libraries were built with different std::string ABIs (_GLIBCXX_USE_CXX11_ABI)
type: cause
failure: [load-error]
category: abi-mismatch
root_cause: >-
  Since GCC 5.1, libstdc++ has two versions of `std::string` and `std::list`, chosen by `_GLIBCXX_USE_CXX11_ABI`. A C++
  function that takes or returns one normally gets a different symbol under each, so a caller built one way cannot find
  it in a library built the other way. A plain version mismatch can lose the same symbols.
confirm: >-
  Run `nm -DC` on the library that should define the symbol. It has the same function, but only one of the two has
  `__cxx11::` in a type's name, as in `std::__cxx11::basic_string` against `std::string` (`std::basic_string` in
  `c++filt`). For a variable of such a type, or a function that is not a template and has one only in its return
  type, the difference is an `[abi:cxx11]` tag on the name.
patterns:
  - messages: [["undefined symbol: _Z*St7__cxx11*", "undefined symbol: _Z*B5cxx11*", "undefined symbol: _Z*RKSs*", "undefined symbol: _Z*ESs", "undefined symbol: _Z*EPSs"]]
    max_confidence: possible
affected:
  - os: [linux]
    basis: observed
fixes:
  - kind: fix
    text: >-
      Rebuild the caller with the other library's setting. Use `-D_GLIBCXX_USE_CXX11_ABI=0` if the missing symbol
      contains `cxx11`, and `=1` if it does not. Red Hat's devtoolset compilers for CentOS 7 ignore `=1`.
    risk: Other C++ libraries that the caller passes strings to need the same setting.
    tried: true
evidence: reproduced
sources:
  - {url: "https://gcc.gnu.org/onlinedocs/gcc-10.2.0/libstdc++/manual/manual/using_dual_abi.html", role: docs}
  - {url: "https://github.com/apache/arrow/issues/1612", role: diagnosis}
  - {url: "https://github.com/pytorch/pytorch/pull/20243", role: report}
  - {url: "https://github.com/seqan/seqan3/issues/2244", role: report}
examples:
  - {file: arrow-1612.txt, origin: public, url: "https://github.com/apache/arrow/issues/1612", link: stated, expect: possible}
  - {file: new-abi-caller.txt, origin: staged, link: stated, expect: possible}
  - {file: old-abi-caller.txt, origin: staged, link: stated, expect: possible}
