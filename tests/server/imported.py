"""All that a server imports, for the process from which the tests' servers are forked."""

import gc
import os
import pkgutil
from importlib import import_module

from forty_tui.server.terminal.environment import pin_environment

pin_environment()
os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"
# No test cuts the power, and a disk that stalls would stall the test.
os.fsync = lambda descriptor: None
for package in map(import_module, ("forty_tui.cli", "forty_tui.server", "forty_tui.ui")):
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        import_module(module.name)
gc.freeze()
