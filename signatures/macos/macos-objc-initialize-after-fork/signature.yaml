# yaml-language-server: $schema=../../schema.json
schema: 1
id: macos-objc-initialize-after-fork
revision: 4
title: The Objective-C runtime aborts a forked child on macOS
type: cause
failure: [abort]
category: fork-safety
confusable_with: [macos-corefoundation-after-fork, macos-scproxy-after-fork]
root_cause: >-
  A process that had more than one thread forked, and the child then made the first use of an Objective-C class with a
  non-trivial `+initialize`. The runtime cannot know whether another thread was half-way through that method, so it
  aborts on purpose. System libraries use such classes, which is why gunicorn, Celery and `multiprocessing` workers can
  hit it without any Objective-C of their own.
confirm: >-
  The child prints "may have been in progress in another thread when fork() was called", or its crashed stack passes
  through `performForkChildInitialize` or `objc_initializeAfterForkError`.
patterns:
  - messages: [["may have been in progress in another thread when fork() was called", objc_initializeAfterForkError, "We cannot safely call it or ignore it in the fork() child process"]]
  - frames: [..., [performForkChildInitialize, objc_initializeAfterForkError]]
affected:
  - os: [macos]
    basis: established
    note: Reported from macOS 10.13 on.
fixes:
  - kind: fix
    text: With `multiprocessing`, use the `spawn` start method, its default on macOS since Python 3.8.
    risk: >-
      The target and its arguments must be picklable. Workers rerun the script's top level, so start them under
      `if __name__ == "__main__":`.
    source: https://docs.python.org/3.11/library/multiprocessing.html
  - kind: workaround
    text: For servers that must fork, turn the check off in the shell, before Python starts.
    command: export OBJC_DISABLE_INITIALIZE_FORK_SAFETY=YES
    risk: The child is still unsafe, and may deadlock in `+initialize`.
    source: "https://github.com/IBM/mcp-context-forge/pull/2927"
evidence: confirmed
sources:
  - {url: "https://github.com/apple-oss-distributions/objc4/blob/fb265098298302243cd7eeaa1f63f0ba7786dd9a/runtime/objc-initialize.mm", role: docs}
  - {url: "https://docs.python.org/3.11/library/multiprocessing.html", role: docs}
  - {url: "https://github.com/IBM/mcp-context-forge/pull/2927", role: fix}
  - {url: "https://github.com/benoitc/gunicorn/issues/1701", role: report}
  - {url: "https://github.com/celery/celery/issues/4113", role: report}
  - {url: "https://github.com/cognizant-ai-lab/neuro-san/pull/1201", role: fix}
  - {url: "https://github.com/jaraco/keyring/issues/494", role: report}
examples:
  - {file: celery-4113.txt, origin: public, url: "https://github.com/celery/celery/issues/4113", link: stated, expect: high}
  - {file: mcp-context-forge-2927.txt, origin: public, url: "https://github.com/IBM/mcp-context-forge/pull/2927", link: stated, expect: high}
