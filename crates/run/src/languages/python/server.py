"""Runs a Python source many times, each run in a fork that behaves as launcher.py does.

A fork pays for every page that is mapped, and again for each that it writes. So this imports only what is built into
the interpreter, and does as little as it can between one fork and the next. A short run of a program that can
reach nothing shared needs no fork at all: see `Sealed`.
"""

import _io
import _signal  # type: ignore[import-not-found]
import _thread
import builtins
import gc
import posix
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any

# Modules that can be loaded before forking. `random` seeds itself anew in a fork.
HARMLESS = """array bisect collections copy dataclasses decimal enum fractions functools heapq io itertools math
operator os pprint queue random re string threading time typing"""
# A late run is followed for this many seconds, to find its loop.
FOLLOWED = 0.04
MEMORY_UNIT = 1 if sys.platform == "darwin" else 1024
# While a timer is set, the clock of a process moves only in ticks.
processor_time = getattr(time, "thread_time", time.process_time)


class ReadOnly:
    __setattr__ = __delattr__ = None  # type: ignore[assignment, misc]


class Sealed:
    """Runs a program in the server itself, at a tenth of a fork's cost, where it can leave nothing behind.

    All that the program is given is either made for the run or immutable, and it cannot spell the attributes that lead
    to anything else. Only a quick success counts. If it raises anything, as for a name that it was not given, a fork
    runs it again.
    """

    BUILTINS = """__build_class__ abs all any bin bool bytearray bytes chr dict divmod enumerate filter float frozenset
    input int isinstance iter len list map max min next object ord pow print range reversed round set sorted str sum
    super tuple zip"""
    SPELLABLE = "__name__ __main__ __init__ __lt__ __eq__ __hash__ __str__ __repr__ __slots__"
    SECONDS = 0.01

    def __init__(self, code: "CodeType", source: str) -> None:
        self.code = code
        self.builtins = {name: getattr(builtins, name) for name in self.BUILTINS.split()}
        words = set("".join(c if c.isalnum() or c == "_" else " " for c in source).split()) - {*self.SPELLABLE.split()}
        # `try` could hide that a name is missing. A generator's `gi_frame` leads to the server's globals.
        is_open = any(word == "try" or word[:3] in ("gi_", "cr_", "ag_") or word[:2] == "__" != word for word in words)
        # A miss wastes a run, so a program that often misses is left to forks.
        self.credit = 0 if is_open else 20

    @staticmethod
    def module(name: str, *_: object) -> object:
        """A stand-in for a module. To set `sys.stdout` on it would do nothing, so it is read-only."""
        real, given = vars(sys.modules[name]), ReadOnly()
        add = vars(given).update
        if name == "sys":
            add(stdin=sys.stdin, stdout=sys.stdout, exit=sys.exit, maxsize=sys.maxsize)
            # The limit stays at 1000, which can only cause a miss. The shift refuses a float.
            add(setrecursionlimit=lambda most: None if 1000 <= most << 0 < 2**31 else sys.exit(1))
        elif name == "collections":
            add(deque=real["deque"], defaultdict=real["defaultdict"])
        elif name == "copy":
            add(copy=lambda x: real["copy"](x), deepcopy=lambda x: real["deepcopy"](x))
        elif name in ("bisect", "heapq", "itertools", "math"):
            add((key, value) for key, value in real.items() if key[0] != "_" and not hasattr(value, "__code__"))
        elif name == "pprint":
            add(pprint=None)  # It is often imported, and seldom called.
        else:
            raise ImportError
        return given

    @staticmethod
    def give_up(*_: object) -> None:
        if sys.stdout is not output:
            raise TimeoutError

    def run(self, limit: float) -> "bytes | None":
        """Returns the reply, if the run counts."""
        began, stdin, printed = processor_time(), sys.stdin, _io.BytesIO()
        given = dict(self.builtins, __import__=self.module, exit=sys.exit, quit=sys.exit)
        names = {"__name__": "__main__", "__builtins__": given}
        _signal.setitimer(_signal.ITIMER_VIRTUAL, self.SECONDS)
        # A call into C that never returns costs the server.
        _signal.setitimer(_signal.ITIMER_PROF, limit + 1)
        try:
            try:
                sys.stdin = _io.TextIOWrapper(open(0, "rb", closefd=False), "utf-8", stdin.errors, "\n")  # noqa: SIM115
                sys.stdout = stdout = _io.TextIOWrapper(printed, "utf-8", output.errors, "\n")
                exec(self.code, names)  # noqa: S102 (running the source is the job)
            except SystemExit as ending:
                if repr(ending.code) not in ("None", "0"):
                    raise
            finally:
                sys.stdout = output
            stdout.flush()
            text = printed.getvalue()
        except BaseException:  # noqa: BLE001 (the fork will report it)
            text = None
        sys.stdin, sys.stdout = stdin, output
        _signal.setitimer(_signal.ITIMER_VIRTUAL, 0)
        _signal.setitimer(_signal.ITIMER_PROF, 0)
        names.clear()
        seconds, has_read = processor_time() - began, rewind()
        if text is None or seconds > limit:
            self.credit -= 5
            return None
        self.credit = min(self.credit + 1, 100)
        posix.pwrite(1, text, 0)
        return b"0 %d 0 %d 0 1\n" % (seconds * 1e6, has_read)


def rewind() -> bool:
    """Returns whether the input had been read."""
    has_read = posix.lseek(0, 0, 1) > 0
    for stream in 0, 1, 2:
        posix.lseek(stream, 0, 0)
    return has_read


def load() -> "Sealed | None":
    with open(sys.argv[0], "rb") as file:
        source = file.read()
    try:
        code = compile(source, sys.argv[0], "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    for statement in source.decode("latin-1").replace(";", "\n").splitlines():
        words = statement.replace(",", " ").split()
        named = words[1:] if words[:1] == ["import"] else words[1:2] if words[:1] == ["from"] else []
        for module in set(HARMLESS.split()).intersection(named):
            __import__(module)
    program = Sealed(code, source.decode("utf-8", "replace"))
    gc.collect()
    gc.freeze()
    return program


def find_loop(_: int, frame: "FrameType | None") -> None:
    """The endless loop is in the deepest frame that does not return, and begins at the lowest line that it reaches."""
    lowest: dict[FrameType, int] = {}

    def follow(frame: "FrameType", event: str, _: object) -> "Any":
        if event == "return":
            lowest.pop(frame, None)
        elif frame in lowest:
            lowest[frame] = min(lowest[frame], frame.f_lineno or lowest[frame])
        return follow

    def tell(*_: object) -> None:
        posix.write(line_writer, b"%d " % next(iter(lowest.values()), 0))
        _signal.setitimer(_signal.ITIMER_PROF, 1e-6)
        while True:
            pass

    # Only the main thread hears of a signal, and it may just be waiting for another.
    while frame and not _thread._count():
        if frame.f_code.co_filename == sys.argv[0]:
            lowest[frame], frame.f_trace = frame.f_lineno or sys.maxsize, follow
        frame = frame.f_back
    _signal.signal(_signal.SIGVTALRM, tell)
    _signal.setitimer(_signal.ITIMER_VIRTUAL, FOLLOWED)
    sys.settrace(lambda *_: None)


def found_line() -> int:
    try:
        return int(posix.read(line_reader, 4096).split()[-1])
    except BlockingIOError:
        return 0


def serve() -> "CodeType":
    """Returns only in a fork, which is to run the code."""
    program = None
    posix.write(replies, b"ready\n")
    while request := posix.read(requests, 256):
        milliseconds, is_new, _, *arguments = request.split()
        if is_new == b"1" or program is None:
            program = load()
        if program is None:
            posix.write(replies, b"invalid 0 0 0 0 1\n")
            continue
        limit = max(int(milliseconds), 1) / 1000
        if program.credit > 0 and (reply := program.run(limit)):
            posix.write(replies, reply)
            continue
        child = posix.fork()
        if child == 0:
            posix.close(requests)
            posix.close(replies)
            sys.argv += map(bytes.decode, arguments)
            if limit >= 0.1:
                _signal.signal(_signal.SIGVTALRM, find_loop)
                _signal.setitimer(_signal.ITIMER_VIRTUAL, limit)
                limit += 2 * FOLLOWED
            # This signal has no handler, so it ends even a long call into C.
            _signal.setitimer(_signal.ITIMER_PROF, limit)
            return program.code
        _, status, usage = posix.wait4(child, 0)
        seconds, signal, line, keep = usage[0] + usage[1], status & 0x7F, 0, 1
        ending = b"%d" % (-signal or status >> 8)
        if signal == _signal.SIGPROF or seconds > limit >= 0.1:
            ending, line = b"late", found_line()
        try:
            posix.waitpid(-1, posix.WNOHANG)
            ending, keep = b"declined", 0
        except ChildProcessError:
            pass
        fields = ending, seconds * 1e6, usage[2] * MEMORY_UNIT, rewind(), line, keep
        posix.write(replies, b"%b %d %d %d %d %d\n" % fields)
    posix._exit(0)


def new_main() -> "dict[str, object]":
    """Nothing frozen may hold on to the program's globals, or a file among them would never be flushed."""
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__dict__.update(__file__="./" + sys.argv[0], __builtins__=builtins)
    return main.__dict__


def end_quickly(status: object) -> None:
    """Python's own way out costs more than most runs, so it is left to those that give it something to do."""
    if status not in (None, 0) or isinstance(status, float) or _thread._count() or "atexit" in sys.modules:
        return
    # The server's objects are frozen, so these are the program's. A file that is still open has a finalizer.
    for kind in set(map(type, gc.get_objects())):
        if hasattr(kind, "__del__"):
            return
    if sys.stdout is output and sys.stderr is errors:
        try:
            output.flush()
            errors.flush()
        except (OSError, ValueError):
            return
        posix._exit(0)


requests, replies = posix.dup(0), posix.dup(1)
line_reader, line_writer = posix.pipe()
posix.set_blocking(line_reader, False)
# The server never uses these streams, so each fork finds them new.
for number, name in enumerate(["stdin", "stdout", "stderr"]):
    posix.dup2(posix.open(sys.argv[number + 1], posix.O_WRONLY if number else posix.O_RDONLY), number)
    old = getattr(sys, name)
    new = open(number, old.mode, 1 if number == 2 else -1, old.encoding, old.errors, "\n", False)  # noqa: SIM115
    new.buffer.raw.name = old.name
    vars(sys).update({name: new, f"__{name}__": new})
output, errors = sys.stdout, sys.stderr
# Held here, or each fork would spend time on freeing it.
own_main = sys.modules["__main__"]
_signal.signal(_signal.SIGVTALRM, Sealed.give_up)

vars(builtins).update(exit=sys.exit, quit=sys.exit)
sys.excepthook = lambda kind, error, trace: sys.__excepthook__(
    kind, error.with_traceback(rest := trace and trace.tb_next), rest
)
del sys.argv[:4]
try:
    # At the top level, a program can recurse as deep as under the launcher.
    exec(serve(), new_main())  # noqa: S102 (running the source is the job)
except SystemExit as ending:
    end_quickly(ending.code)
    raise
end_quickly(0)
