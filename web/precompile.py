"""Compiles what the page imports, since compiling is most of Pyodide's start-up.

It runs under Pyodide, whose bytecode it must make. The working folder holds ``packages`` and the
unpacked ``stdlib``, in which each such source file gives way to its bytecode.
"""

import py_compile
import sys
from importlib import import_module
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, "/work/packages")
import_module("retrocluedo.cli.page").warm_up()
for name in "png", "anyascii", "zipfile":
    import_module(name)

for module in [*sys.modules.values()]:
    file = str(getattr(module, "__file__", ""))
    _, in_stdlib, name = file.partition(".zip/")
    source = Path("stdlib", name) if in_stdlib else Path(file)
    if (in_stdlib or file.startswith("/work/")) and source.suffix == ".py" and source.exists():
        py_compile.compile(
            str(source),
            f"{source}c",
            dfile=name or file.removeprefix("/work/packages/"),
            doraise=True,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
        source.unlink()
