"""Set-up for the other scripts. It needs nothing but Python, and can tell an old one so."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
IN_CI = os.environ.get("CI", "").lower() == "true"
OLDEST_PYTHON = (3, 11)
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each start would compile what it imports.


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def succeeds(*command: object, quiet: bool = False) -> bool:
    output = subprocess.DEVNULL if quiet else None
    try:
        words = [str(word) for word in command]
        return subprocess.call(words, cwd=ROOT, stdout=output, stderr=output) == 0
    except OSError:
        return False


def require_venv() -> None:
    if not succeeds(PYTHON, "-c", "import pip", quiet=True):
        _create_venv()


def install(*extras: str) -> bool:
    """Put Stich with these extras into `.venv`, unless that was done for today's requirements."""
    require_venv()
    wanted = _fingerprint("pyproject.toml", "constraints.txt")
    stamps = [VENV / f"has-{name}" for name in ("stich", *extras)]
    if all(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return True
    target = f".[{','.join(extras)}]" if extras else "."
    say(f"Installing {target} into .venv. This happens once, and can take a few minutes.")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", target]
    if extras:
        pip.append("--no-compile")  # It would take longer than the rest, for modules never used.
    if not succeeds(*pip, "-c", "constraints.txt"):
        say("The pinned versions don't install here. Trying the newest that do.")
        if IN_CI or not succeeds(*pip):
            return False
    for stamp in stamps:
        stamp.write_text(wanted)
    return True


def require(*extras: str) -> None:
    if not install(*extras):
        sys.exit("The installation failed, for the reason above. It needs the internet once.")


def install_node_packages() -> bool:
    """The checkers of the browser code, and axe-core."""
    stamp, wanted = ROOT / "node_modules" / ".has-stich", _fingerprint("package.json")
    if stamp.exists() and stamp.read_text() == wanted:
        return True
    npm = shutil.which("npm")
    if not (npm and succeeds(npm, "install", "--no-audit", "--no-fund", "--loglevel=error")):
        return False
    stamp.write_text(wanted)
    return True


def install_debian_packages(packages: list[str]) -> bool:
    """Only as root or in CI: elsewhere a script should not change the system unasked."""
    if not shutil.which("apt-get") or not (os.geteuid() == 0 or IN_CI):
        return False
    say(f"Installing {', '.join(packages)}.")
    sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    succeeds(*apt, "update")
    return succeeds(*apt, "install", "-y", "--no-install-recommends", *packages, quiet=not IN_CI)


def become(*arguments: str) -> NoReturn:
    """Go on as `.venv`'s Python, so that signals and the exit status are that program's."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    try:
        sys.exit(subprocess.call(command))
    except KeyboardInterrupt:
        sys.exit(0)


def _fingerprint(*files: str) -> str:
    return hashlib.sha256(
        b"".join([bytes(ROOT), *((ROOT / f).read_bytes() for f in files)])
    ).hexdigest()


def _create_venv() -> None:
    newer = (shutil.which(f"python3.{minor}") for minor in range(OLDEST_PYTHON[1], 20))
    python = (
        sys.executable if sys.version_info >= OLDEST_PYTHON else next(filter(None, newer), None)
    )
    if python is None:
        sys.exit(f"Stich needs Python 3.11 or later. This is {sys.version.split()[0]}.")
    create = [python, "-m", "venv", "--clear", VENV]
    if not (succeeds(*create) or (install_debian_packages(["python3-venv"]) and succeeds(*create))):
        sys.exit(f"Can't create {VENV}. On Debian and Ubuntu: sudo apt install python3-venv")
