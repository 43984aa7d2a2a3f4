"""`python -m sfrp_tui` is the same program as `sfrp`."""

import sys

from sfrp_tui.cli import main

sys.exit(main())
