"""Dump the stacks of a busy program again and again, without the GIL or with it."""

import faulthandler
import os
import sys
import threading
import time


def descend(depth):
    return sum(descend(depth - 1) for _ in range(2)) if depth else 1


def work(seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        worker = threading.Thread(target=descend, args=(8,))
        worker.start()
        descend(8)
        worker.join()


def dump_from_python(log):
    while True:
        time.sleep(0.001)
        faulthandler.dump_traceback(file=log)


with open(os.devnull, "w") as log:
    if sys.argv[1] == "watchdog":
        faulthandler.dump_traceback_later(0.001, repeat=True, file=log)
    else:
        threading.Thread(target=dump_from_python, args=(log,), daemon=True).start()
    work(seconds=5)
    os._exit(0)
