# yaml-language-server: $schema=../../schema.json
schema: 1
id: import-lock-held-across-fork
revision: 5
title: A forked child hangs importing a module that another thread was importing at the fork
type: cause
failure: [hang]
category: fork-safety
specialises: lock-held-across-fork
confusable_with: [pool-used-during-import]
root_cause: >-
  Python locks each module while it is being imported. If one thread forks while another is part-way through an import,
  the child inherits that module's lock but not its owner, and can wait forever when it imports the same module.
confirm: >-
  The forked child stays in `acquire` of `importlib._bootstrap`, and none of its threads is further along in importing
  that module.
patterns:
  - frames:
      - {file: "<frozen importlib._bootstrap>", function: acquire}
      - {file: "<frozen importlib._bootstrap>", function: [_lock_unlock_module, _find_and_load]}
    forked: true
    thread: only
  - frames:
      - {file: "<frozen importlib._bootstrap>", function: acquire}
      - {file: "<frozen importlib._bootstrap>", function: [_lock_unlock_module, _find_and_load]}
    thread: only
    max_confidence: possible
  # A thread that is running an import may be the lock's live owner.
  - frames:
      - {file: "<frozen importlib._bootstrap>", function: acquire}
      - {file: "<frozen importlib._bootstrap>", function: [_lock_unlock_module, _find_and_load]}
    unless:
      messages: [_find_and_load_unlocked]
    max_confidence: possible
fixes:
  - kind: fix
    text: Import the module in the parent before starting threads or workers.
    source: https://github.com/python/cpython/issues/93580
    tried: true
  - kind: fix
    text: With `multiprocessing`, start workers with `spawn`.
    risk: >-
      Arguments must be picklable, and the main module safe to import. Make queues from the `spawn` context too: one
      from the `fork` context raises `RuntimeError` or crashes the child.
    source: https://github.com/razzant/ouroboros/pull/50
evidence: reproduced
sources:
  - {url: "https://github.com/python/cpython/issues/93580", role: diagnosis}
  - {url: "https://github.com/razzant/ouroboros/pull/50", role: fix}
  - {url: "https://github.com/iloveitaly/celery-healthcheck/issues/45", role: report}
  - {url: "https://github.com/feast-dev/feast/issues/6647", role: report}
examples:
  - {file: faulthandler.txt, origin: staged, link: stated, expect: high}
  - {file: py-spy-python313.txt, origin: staged, link: stated, expect: high}
  - {file: cpython-93580.txt, origin: public, url: "https://github.com/python/cpython/issues/93580", link: stated, expect: possible, note: "Cut before the frames that show the fork."}
  - {file: healthy-py-spy.txt, origin: staged, link: stated, expect: not-high, silent: true, note: "A forked child waits for a slow import in its own second thread."}
