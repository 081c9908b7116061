python: "3.11"
run: python repro.py watchdog
fails_with: SIGSEGV
capture: gdb
repeats: 3
expect: high
fix:
  run: python repro.py thread
