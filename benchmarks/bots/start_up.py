"""The CPU time until every compiled bot can move: with an empty cache, a full one and none."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

WARM_UP = "import time, stich.bots.levels as bots; bots.warm_up(); print(time.process_time())"


def seconds(cache: Path) -> float:
    environment = os.environ | {"STICH_CACHE_DIR": str(cache)}
    return float(subprocess.check_output([sys.executable, "-c", WARM_UP], env=environment))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        cache, file = Path(folder) / "cache", Path(folder) / "file"
        file.touch()
        for name, path in [("empty", cache), ("full", cache), ("not writable", file / "cache")]:
            print(f"Cache {name}: {seconds(path):.1f} s", flush=True)


if __name__ == "__main__":
    main()
