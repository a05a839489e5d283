"""Compiles what the page imports, since compiling is most of Pyodide's start-up.

It runs under Pyodide, whose bytecode it must make. The working folder holds ``packages`` and the
unpacked ``stdlib``, in which each such source file gives way to its bytecode.
"""

import py_compile
import sys
from importlib import import_module
from pathlib import Path

WITHOUT_DOCSTRINGS = 2  # Or assertions, which only our own code keeps.

sys.dont_write_bytecode = True
sys.path.insert(0, "/work/packages")
page = import_module("retrocluedo.cli.page")
page.warm_up()
list(page.filling_caches())
for name in "png", "anyascii", "bs4", "zipfile", "encodings.cp437":
    import_module(name)

files = {str(getattr(module, "__file__", "")) for module in [*sys.modules.values()]}
# Some screens are imported only when they are opened. The other commands never are.
ours = Path("/work/packages/retrocluedo")
files |= {str(path) for path in ours.rglob("*.py") if path.parent.name != "cli"}

for file in sorted(files):
    _, in_stdlib, name = file.partition(".zip/")
    source = Path("stdlib", name) if in_stdlib else Path(file)
    if (in_stdlib or file.startswith("/work/")) and source.suffix == ".py" and source.exists():
        py_compile.compile(
            str(source),
            f"{source}c",
            dfile=name or file.removeprefix("/work/packages/"),
            doraise=True,
            optimize=0 if "/retrocluedo/" in file else WITHOUT_DOCSTRINGS,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
        source.unlink()
