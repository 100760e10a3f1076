"""Build Tolka's installers for this system, in an environment of their own with pinned versions.

python packaging/build.py [--output DIR] [--fast]
"""

import os
import platform
import subprocess
import sys

from run import ROOT, Environment, SetupError, check_python, say


def main() -> int:
    # Apart from the everyday environment, whose extras would find their way into the bundle.
    environment = Environment(ROOT, ".venv-package")
    try:
        check_python(sys.version_info[:2], sys.platform, platform.machine())
        environment.provide(frozenset({"package"}))
    except SetupError as error:
        say(str(error))
        return 2
    command = [str(environment.python), "-P", "-m", "shipping", *sys.argv[1:]]
    variables = os.environ | {"PYTHONPATH": str(ROOT / "packaging")}
    return subprocess.run(command, env=variables).returncode


if __name__ == "__main__":
    sys.exit(main())
