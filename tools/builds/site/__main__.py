"""python -m tools.builds.site [FOLDER]. `make site` runs it."""

import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools import ROOT
from tools.builds.site.bundles import coach_bundle, python_bundle, stdlib_bundle, table_bundle
from tools.builds.site.folders import write_folder
from tools.builds.site.kernels import kernel_files
from tools.builds.site.page import site_files


def main(folder: Path) -> None:
    if folder.exists() and any(folder.iterdir()) and not (folder / "service-worker.js").exists():
        sys.exit(f"{folder} holds something other than an earlier build, so it was left alone.")
    print("Building the site. The first time, this takes a few minutes.", file=sys.stderr)
    with ThreadPoolExecutor(1) as beside:
        kernels = beside.submit(kernel_files)
        bundles = {"python": python_bundle(), "stdlib": stdlib_bundle(), "table": table_bundle()}
        files = site_files(bundles | {"coach": coach_bundle(kernels.result())})
    shutil.rmtree(folder, ignore_errors=True)
    write_folder(folder, files)
    size = sum(map(len, files.values())) / 1e6
    print(f"Wrote {len(files)} files, {size:.1f} MB, to {folder}.", file=sys.stderr)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "site")
