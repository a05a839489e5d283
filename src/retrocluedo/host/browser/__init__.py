"""The machine in a web page, under Pyodide. The page's own script is in ``web/page``."""
