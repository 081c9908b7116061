# yaml-language-server: $schema=../../schema.json
schema: 1
id: hwloc-gl-x11-probe-hang
revision: 4
title: MPI start-up hangs while hwloc probes X displays
type: cause
failure: [hang]
category: environment
root_cause: >-
  To list graphics devices, hwloc's GL plugin connects to X displays by number, which falls back to local ports from
  6000 up. A listener that is not an X server, such as TensorBoard on 6006, may never answer. `mpirun`, or an import
  that starts MPI, can then hang without output. An X socket that does not answer does the same.
confirm: >-
  The same command starts with `HWLOC_COMPONENTS=-gl` in the environment on every node. `ss -ltn` may show a listener on a
  port from 6000 to 6009, but the hang also happens without one.
patterns:
  - frames:
      - ...
      - XOpenDisplay
      - ...
      - "hwloc_*"
affected:
  - os: [linux]
    basis: observed
    note: hwloc 2.14.0 turns the plugin off by default.
fixes:
  - kind: workaround
    text: Turn the plugin off.
    command: export HWLOC_COMPONENTS=-gl
    risk: >-
      An `orted` on another node may not get the variable, even with `mpirun -x`. Set it there too, for example in a
      wrapper script given with `--mca orte_launch_agent`.
    source: https://github.com/open-mpi/ompi/issues/13535
    tried: true
  - kind: workaround
    text: If a listener is the cause, move it to a port outside 6000 to 6009.
    command: tensorboard --logdir LOGDIR --port 9999
    source: https://github.com/open-mpi/ompi/issues/10025
  - kind: fix
    text: Upgrade the hwloc that MPI uses to 2.14.0 or later.
    source: https://github.com/open-mpi/hwloc/blob/3b37b024aa3fe368dd82008eea7e1ad9dca97d2c/NEWS
evidence: confirmed
sources:
  - {url: "https://github.com/open-mpi/hwloc/blob/3b37b024aa3fe368dd82008eea7e1ad9dca97d2c/NEWS", role: fix}
  - {url: "https://github.com/open-mpi/ompi/issues/10025", role: diagnosis}
  - {url: "https://github.com/open-mpi/hwloc/issues/517", role: diagnosis}
  - {url: "https://github.com/open-mpi/ompi/issues/13838", role: report}
  - {url: "https://github.com/open-mpi/ompi/issues/13535", role: report}
  - {url: "https://github.com/open-mpi/hwloc/issues/621", role: diagnosis}
examples:
  - {file: gdb-mpirun.txt, origin: staged, link: stated, expect: high}
  - {file: idle-gdb.txt, origin: captured, link: stated, expect: not-high, silent: true, note: "The launcher of a healthy Open MPI job."}
