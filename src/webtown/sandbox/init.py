"""The first process in a sandbox. It runs on a bare Python, and is handed over as text.

It obeys one-letter orders on a socket: `s` sends back a new socket of the sandbox's network,
`r` runs the program that the rest of the line describes, and `t` sends it SIGTERM. When the
program ends, or the socket closes because webtown has died, it ends all that was started.
"""

import json
import os
import resource
import signal
import socket
import sys

_PR_SET_CHILD_SUBREAPER = 36


def signal_group(leader: int, number: int) -> None:
    try:  # noqa: SIM105 - importing contextlib would slow every start
        os.killpg(leader, number)
    except OSError:
        pass


def adopt_orphans() -> None:
    """With no sandbox, a process that leaves its parent becomes our child, and can be ended."""
    import ctypes

    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def end_children() -> None:
    """Each one's own children are ours once it has died."""
    while children := [int(name) for name in os.listdir("/proc") if is_child(name)]:  # noqa: PTH208
        for child in children:
            try:
                os.kill(child, signal.SIGKILL)
            except PermissionError:  # it has become another user's
                return
            os.waitpid(child, 0)


def is_child(name: str) -> bool:
    try:
        with open(f"/proc/{int(name)}/stat", "rb") as stat:  # noqa: PTH123
            return int(stat.read().rpartition(b")")[2].split()[1]) == os.getpid()
    except (OSError, ValueError, IndexError):
        return False


def start(order: bytes) -> int:
    program = json.loads(order)
    if child := os.fork():
        return child
    try:
        os.setsid()
        for number in (signal.SIGPIPE, signal.SIGXFSZ):  # Python ignores these
            signal.signal(number, signal.SIG_DFL)
        for name, wanted in program["limits"].items():
            ceiling = resource.getrlimit(getattr(resource, name))[1]
            limit = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
            resource.setrlimit(getattr(resource, name), (limit, limit))
        os.chdir(program["folder"])
        os.execvpe(program["command"][0], program["command"], program["environment"])
    except OSError as error:
        print(f"Cannot run {program['command'][0]}: {error.strerror}", flush=True)
    os._exit(127)


def main() -> None:
    control, child = socket.socket(fileno=int(sys.argv[1])), 0
    control.set_inheritable(False)
    orders = control.makefile("rb")
    if adopts := sys.argv[2] == "none" and sys.platform == "linux":
        adopt_orphans()

    def end_all() -> None:
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        if child:
            signal_group(child, signal.SIGKILL)
        if adopts:
            end_children()

    def end_with_child(*_: object) -> None:
        try:
            while (ended := os.waitpid(-1, os.WNOHANG))[0] != child:
                if not ended[0]:
                    return
        except ChildProcessError:  # its signal has interrupted the call that reaped it
            return
        end_all()
        code = os.waitstatus_to_exitcode(ended[1])
        os._exit(code if code >= 0 else 128 - code)

    try:
        while order := orders.read(1):
            if order == b"s":
                with socket.socket() as new:
                    socket.send_fds(control, [b"s"], [new.fileno()])
            elif order == b"r":
                child = start(orders.readline())
                signal.signal(signal.SIGCHLD, end_with_child)
                end_with_child()
            elif order == b"t" and child:
                signal_group(child, signal.SIGTERM)
    finally:
        end_all()


if __name__ == "__main__":
    main()
