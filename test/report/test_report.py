"""Runs benchmark/report on made-up results whose figures are known."""

from __future__ import annotations

import importlib.util
import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

REPORT = Path(__file__).resolve().parents[2] / "benchmark" / "report"
MB = 2**20
CONTEXT = {
    "device": "A GPU",
    "toolkit": "CUDA 13.0",
    "vendor": "CUB",
    "vendor_version": "3.0.1",
    "copy_gb_per_s": "3000",
}


def timed(name: str, ours: float, vendor: float, temp: tuple[int, int] = (1, 1)) -> dict[str, Any]:
    return {
        "name": f"{name}/iterations:1/manual_time",
        "run_type": "iteration",
        "ours_us": ours,
        "vendor_us": vendor,
        "limit_us": 90,
        "ours_temp": temp[0],
        "vendor_temp": temp[1],
    }


def rows(output: str, section: str) -> list[list[str]]:
    """The cells of a section's tables, without their headers."""
    lines = output.split(f"## {section}\n")[1].split("\n## ")[0].splitlines()
    cells = [[cell.strip() for cell in line[1:-1].split("|")] for line in lines if "|" in line]
    return [row for row in cells if row[0] not in ("Case", "Group") and row[0].strip("-")]


class ReportCase(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name: str, runs: list[dict[str, Any]], **context: str) -> Path:
        path = self.folder / name
        path.write_text(json.dumps({"context": {**CONTEXT, **context}, "benchmarks": runs}))
        return path

    def run_report(self, *arguments: str | Path, status: int = 0) -> str:
        command = [sys.executable, "-B", str(REPORT), *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout + done.stderr

    def report(self, runs: list[dict[str, Any]], *arguments: str | Path, status: int = 0) -> str:
        return self.run_report(self.write("results.json", runs), *arguments, status=status)


class Tables(ReportCase):
    def test_a_case_is_one_row_with_its_sizes_as_columns(self) -> None:
        output = self.report([timed("scan/u8/2^28", 100, 2500), timed("scan/u8/2^16", 8, 7.6)])
        self.assertIn("A GPU, CUDA 13.0, CUB 3.0.1", output)
        self.assertEqual(
            rows(output, "Scan"), [["u8", "2^28", "100", "2,500", "25.0", "90%", "0.95 (+0.4 µs)"]]
        )

    def test_families_and_their_larger_parts_get_geometric_means(self) -> None:
        runs = [timed(f"sort/u32/{n}/2^26", 100, 100 * n) for n in (1, 2, 8, 16)]
        output = self.report([*runs, timed("sort/u64/1/2^26", 180, 180 * 128)])
        self.assertEqual(
            rows(output, "Summary"),
            [
                ["sort", "5", "1.00", "8.00", "128", "50-90%"],
                ["sort, u32", "4", "1.00", "4.00", "16.0", "90%"],
            ],
        )

    def test_lists_where_we_do_not_win(self) -> None:
        output = self.report(
            [
                timed("a/slow/2^28", 103, 100),
                timed("a/level/2^28", 101, 100),
                timed("a/late/2^28", 100, 200),
                timed("a/late/2^16", 21.5, 20),
                timed("a/prompt/2^28", 100, 200),
                timed("a/prompt/2^16", 10.5, 10),
                timed("a/short/2^16", 4.3, 4),
                timed("a/large/2^28", 100, 200, (5 * MB + 1, MB)),
                timed("a/a tenth more/2^28", 100, 200, (110 * MB, 100 * MB)),
            ]
        )
        listed = [row[:2] for row in rows(output, "Where we do not win")]
        self.assertEqual(
            listed,
            [["a, slow", "2^28"], ["a, late", "2^16"], ["a, short", "2^16"], ["a, large", "2^28"]],
        )
        self.assertEqual([line for line in output.splitlines() if line[:2] == "- "], ["- a, level"])

    def test_single_pass_families_are_summarised_by_kind_of_work(self) -> None:
        ratios = {
            "scan/sum/u16/misaligned": 2,
            "scan/sum/f32": 3,
            "scan/sum by key/u8, i64/runs of 16": 4,
            "scan/sum/i32/misaligned": 5,
            "scan/product/16-byte matrices": 6,
            "select/if/u8/half": 7,
            "select/if/i32/half": 8,
            "select/if/i32/half, misaligned": 9,
            "select/if/i64/1%": 1,
        }
        output = self.report([timed(f"{name}/2^28", 100, 100 * n) for name, n in ratios.items()])
        self.assertEqual(
            [row[:3] for row in rows(output, "Summary")],
            [
                ["scan", "5", "2.00"],
                ["scan, 1 or 2 bytes", "1", "2.00"],
                ["scan, 4 or 8 bytes, aligned", "2", "3.00"],
                ["scan, 4 or 8 bytes, misaligned", "1", "5.00"],
                ["scan, over 8 bytes", "1", "6.00"],
                ["select", "4", "1.00"],
                ["select, 1 or 2 bytes", "1", "7.00"],
                ["select, 4 or 8 bytes, half", "1", "8.00"],
                ["select, 4 or 8 bytes, other inputs", "2", "1.00"],
            ],
        )

    def test_replays_of_a_graph_join_their_case(self) -> None:
        output = self.report(
            [
                timed("a/b/2^28", 100, 200),
                timed("a/b, in a graph/2^24", 50, 75),
                timed("a/b, in a graph/2^12", 4, 3),
            ]
        )
        self.assertEqual(
            rows(output, "A"),
            [
                ["b", "2^28", "100", "200", "2.00", "90%"],
                ["b", "1.50 (-25.0 µs)", "0.75 (+1.0 µs)"],
            ],
        )
        self.assertEqual(
            rows(output, "Summary"), [["a", "1", "2.00", "2.00", "2.00", "90%", "0.75"]]
        )
        self.assertEqual(
            rows(output, "Where we do not win"),
            [["a, b, in a graph", "2^12", "4.0", "3.0", "0.75"]],
        )

    def test_replays_without_the_direct_call_are_a_case(self) -> None:
        output = self.report([timed("a/b, in a graph/2^24", 100, 150)])
        self.assertEqual(
            rows(output, "A"), [["b, in a graph", "2^24", "100", "150", "1.50", "90%"]]
        )

    def test_the_faster_of_two_versions_counts(self) -> None:
        others = [
            timed("a/mixed/2^28", 1, 150),
            timed("a/mixed/2^16", 1, 30),
            timed("a/mixed, in a graph/2^16", 1, 12),
            timed("a/only there/2^28", 1, 1),
        ]
        runs = [
            timed("a/mixed/2^28", 100, 200),
            timed("a/mixed/2^16", 10, 20),
            timed("a/mixed, in a graph/2^16", 10, 20),
            timed("a/only here/2^28", 100, 300),
        ]
        other = self.write("other.json", others, vendor_version="2.8.2")
        output = self.report(runs, "--other-version", other)
        self.assertIn("CUB 3.0.1, or 2.8.2 where that is faster", output)
        self.assertEqual(
            rows(output, "A"),
            [
                ["mixed", "2^28", "100", "†150", "1.50", "90%", "2.00 (-10.0 µs)"],
                ["only here", "2^28", "100", "300", "3.00", "90%", ""],
                ["mixed", "†1.20 (-2.0 µs)"],
            ],
        )

    def test_a_wrong_result_with_the_other_version_fails_the_report(self) -> None:
        good = timed("a/b/2^28", 1, 1)
        wrong = {**good, "error_occurred": True, "error_message": "they differ"}
        other = self.write("other.json", [wrong], vendor_version="2.8.2")
        output = self.report([good], "--other-version", other, status=1)
        self.assertIn("- a/b/2^28, with CUB 2.8.2: they differ", output)

    def test_the_other_run_needs_another_version_and_the_same_device(self) -> None:
        runs = [timed("a/b/2^28", 1, 1)]
        for version, device, message in (
            ("3.0.1", "A GPU", "both runs have CUB 3.0.1"),
            ("2.8.2", "Another GPU", "the same device"),
        ):
            other = self.write("other.json", runs, vendor_version=version, device=device)
            self.assertIn(message, self.report(runs, "--other-version", other, status=2))

    def test_repetitions_count_by_their_median(self) -> None:
        runs = [timed("a/b/2^28", ours, 400) for ours in (900, 200, 100)]
        output = self.report([*runs, {**timed("a/b/2^28", 1, 1), "run_type": "aggregate"}])
        self.assertEqual(rows(output, "A"), [["b", "2^28", "200", "400", "2.00", "45%"]])

    def test_hipcub_gets_a_column(self) -> None:
        hipcub = self.write("hipcub.json", [timed("a/both/2^28", 333, 1)])
        runs = [timed("a/both/2^28", 100, 200), timed("a/only ours/2^28", 100, 200)]
        output = self.report(runs, "--hipcub", hipcub)
        self.assertEqual(
            [row[2:5] for row in rows(output, "A")], [["100", "200", "333"], ["100", "200", ""]]
        )

    def test_a_peer_that_is_not_the_same_call_is_named(self) -> None:
        names = ("replace/u8", "scan/u8", "segmented scan/u32", "top-k beside a sort/u32")
        output = self.report([timed(f"{name}/2^28", 100, 200) for name in names])
        self.assertEqual(
            [line.split("peer is ")[1] for line in output.splitlines() if "peer is " in line],
            ["Thrust's call.", "a scan by key.", 'what is named after "beside".'],
        )

    def test_a_wrong_result_fails_the_report(self) -> None:
        wrong = {**timed("a/b/2^28", 1, 1), "error_occurred": True, "error_message": "they differ"}
        self.assertIn("- a/b/2^28: they differ", self.report([wrong], status=1))

    def test_other_files_are_refused(self) -> None:
        self.assertIn("cannot read", self.run_report(self.folder / "absent.json", status=2))
        self.assertIn("has no results", self.run_report(__file__, status=2))
        self.assertIn("no case ran", self.report([], status=2))
        self.assertIn("has no size", self.report([timed("other", 1, 1)], status=2))


class Charts(ReportCase):
    @unittest.skipUnless(importlib.util.find_spec("matplotlib"), "this Python has no matplotlib")
    def test_the_folder_gets_the_tables_and_both_charts(self) -> None:
        out = self.folder / "figures"
        runs = [timed("scan/u8/2^28", 100, 900), timed("c/d/2^26", 99, 80)]
        output = self.report(runs, "--out", out)
        self.assertIn((out / "results.md").read_text(encoding="utf-8"), output)
        for name in ("speedup.png", "bandwidth.png"):
            self.assertEqual((out / name).read_bytes()[:4], b"\x89PNG")
