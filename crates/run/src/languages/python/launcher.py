"""Runs a source without `site`: the judge has no installed packages, and loading them can take most of a run."""

import builtins
import sys

vars(builtins).update(exit=sys.exit, quit=sys.exit)
# The first frame of a traceback is this script's.
sys.excepthook = lambda kind, error, trace: sys.__excepthook__(
    kind, error.with_traceback(rest := trace and trace.tb_next), rest
)
del sys.argv[0]
sys.path.insert(0, ".")
sys.modules["__main__"] = type(sys)("__main__")
names = vars(sys.modules["__main__"])
names.update(__file__="./" + sys.argv[0], __builtins__=builtins)
with open(sys.argv[0], "rb") as source:
    code = compile(source.read(), sys.argv[0], "exec")
exec(code, names)  # noqa: S102 (running the source is the job)
