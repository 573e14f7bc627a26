"""Prints the tables of a benchmark run. The exit status is 1 if a case failed its check."""

import argparse
import sys
from pathlib import Path

from results import BadResultsError, load
from tables import markdown


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 benchmark/report", description=__doc__)
    parser.add_argument("json", type=Path, help="what crosscub_benchmark wrote to --benchmark_out")
    parser.add_argument(
        "--other-version",
        type=Path,
        metavar="JSON",
        help="the same with another version of the vendor's library; the faster counts",
    )
    parser.add_argument(
        "--hipcub", type=Path, metavar="JSON", help="the same from crosscub_benchmark_hipcub"
    )
    parser.add_argument(
        "--out",
        type=Path,
        metavar="FOLDER",
        help="also writes results.md, speedup.png and bandwidth.png there; needs matplotlib",
    )
    options = parser.parse_args()
    try:
        results = load(options.json)
        if options.other_version:
            results = results.beside_faster(load(options.other_version))
        text = markdown(results, load(options.hipcub) if options.hipcub else None)
        print(text, end="")
        if options.out:
            options.out.mkdir(parents=True, exist_ok=True)
            (options.out / "results.md").write_text(text, encoding="utf-8")
            if results.cases:
                import charts  # The tables alone need no matplotlib.

                charts.draw(results, options.out)
    except (BadResultsError, OSError, ModuleNotFoundError) as error:
        parser.exit(2, f"report: {error}\n")
    return 1 if results.failures else 0


if __name__ == "__main__":
    sys.exit(main())
