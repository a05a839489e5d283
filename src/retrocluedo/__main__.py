"""``python -m retrocluedo``."""

import sys

from retrocluedo.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
