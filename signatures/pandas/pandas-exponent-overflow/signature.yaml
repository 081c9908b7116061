# yaml-language-server: $schema=../../schema.json
schema: 1
id: pandas-exponent-overflow
revision: 2
title: pandas crashes on text that looks like a number with a huge exponent, such as a hash
type: cause
failure: [segfault]
category: upstream-bug
root_cause: >-
  `read_csv` and `to_numeric` try to read text as floating-point numbers. A hexadecimal id such as `81e3104049863b72`
  starts like scientific notation, and its exponent overflows an integer in pandas's C parser. The result is undefined:
  some builds crash, even with `errors="coerce"` or `engine="python"`. A single such value is enough. The stack does not
  show the value, so another fault in the parser would look the same.
confirm: >-
  `grep -E '[0-9.][eE][+-]?[0-9]{10}' FILE` finds candidates in the data, and `pandas.to_numeric` crashes on one of
  them alone, in a new process.
patterns:
  - frames: [{library: pandas_parser}]
    thread: crashed
    signals: [SIGSEGV]
    max_confidence: possible
  - frames: [{file: pandas/io/parsers/c_parser_wrapper.py, function: read}]
    thread: crashed
    signals: [SIGSEGV]
    max_confidence: possible
  - frames: [{file: pandas/core/tools/numeric.py, function: to_numeric}]
    thread: crashed
    signals: [SIGSEGV]
    max_confidence: possible
affected:
  - packages: {pandas: "==2.3.3"}
    fixed_in: {pandas: "3.0.0"}
    basis: observed
    note: >-
      Seen with the Linux x86-64 wheels for Python 3.10 and 3.12. The wheels of 2.2.3 and 2.3.0 to 2.3.2 did not crash, but read
      `4e492493924924` as 0.0.
fixes:
  - kind: fix
    text: Upgrade pandas.
    command: pip install "pandas>=3.0.0"
    risk: >-
      pandas 3 needs Python 3.11 or later. A column of nothing but values like `4e492493924924` is read as infinity.
      Give ids a `dtype` of `str`.
    source: https://github.com/pandas-dev/pandas/pull/62741
    tried: true
  - kind: workaround
    text: Read the column as text, and keep it away from `to_numeric`.
    command: 'pandas.read_csv(path, dtype={"id": str})'
    tried: true
  - kind: workaround
    text: On Python 3.10, where pandas 3 cannot be installed, go back one release.
    command: pip install pandas==2.3.2
    risk: It reads a value like `4e492493924924` as 0.0, so still give ids a `dtype` of `str`.
    tried: true
evidence: reproduced
sources:
  - {url: "https://github.com/pandas-dev/pandas/issues/62617", role: report}
  - {url: "https://github.com/pandas-dev/pandas/pull/62741", role: fix}
  - {url: "https://github.com/PriorLabs/TabPFN/issues/1202", role: report}
  - {url: "https://github.com/pandas-dev/pandas/issues/63167", role: report}
examples:
  - {file: pandas-63167.txt, origin: public, url: "https://github.com/pandas-dev/pandas/issues/63167", link: inferred, expect: possible, note: The input is a hexadecimal string with such an exponent.}
  - {file: read-csv.txt, origin: captured, link: stated, expect: possible}
  - {file: read-csv-gdb.txt, origin: captured, link: stated, expect: possible}
  - {file: to-numeric.txt, origin: captured, link: stated, expect: possible}
  - {file: reader-shared-by-threads.txt, origin: captured, link: stated, expect: not-high, note: Threads share one `chunksize` reader in pandas 3.1.2. The data has no exponent.}
