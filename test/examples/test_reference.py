"""Tests what scripts/reference shows of a header, and that it notices each missing comment."""

from __future__ import annotations

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PUBLIC_VIEW = Path(__file__).resolve().parents[2] / "docs/reference/public_view.py"

# A public class whose members come from `detail`, and one of each other kind of declaration.
HEADER = """\
/// A macro.
#define HIPCUB_TWICE(x) (2 * (x))

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <class Item>
class Forms {
 public:
  /// A constructor.
  HIPCUB_DEVICE Forms(Item item) : item_{item} {}
  /// An overload.
  HIPCUB_DEVICE Item Scan() { return item_; }
  /// Another overload.
  template <class Count>
  static detail::if_count_t<Count> Scan(Count count, bool /*unused*/ = false) {}

 private:
  Item item_;
};

template <class Dialect, class T>
struct Scanner : Forms<T> {
  using Scanner::Forms::Forms;
};

}  // namespace detail

/// A class.
template <class T>
using BlockScanner = detail::Scanner<detail::HardwareWarps, T>;

/// An enumeration.
enum Way {
  UP,  ///< An enumerator.
};

/// A function.
inline int Twice(int x) { return 2 * x; }

END_HIPCUB_NAMESPACE
"""


def view(header: str, path: str = "hipcub/block/scanner.hpp") -> tuple[int, str, str]:
    """The exit status, the messages and what Doxygen would read."""
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        (root / path).parent.mkdir(parents=True)
        (root / path).write_text(header)
        command = [sys.executable, "-B", str(PUBLIC_VIEW), folder, f"{folder}/view"]
        result = subprocess.run(command, capture_output=True, text=True)
        shown = "".join(each.read_text() for each in root.glob("view/**/*.hpp"))
        return result.returncode, result.stderr, shown


class Reference(unittest.TestCase):
    def test_members_from_detail_appear_under_the_public_name(self) -> None:
        status, messages, shown = view(HEADER)
        self.assertEqual((status, messages), (0, ""))
        self.assertIn("template <class T>\nclass BlockScanner {", shown)
        self.assertIn("A constructor.\n */\n__device__ BlockScanner(T item);", shown)
        self.assertIn("An overload.\n */\n__device__ T Scan();", shown)
        self.assertIn("static hipError_t Scan(Count count, bool unused = false);", shown)
        self.assertNotRegex(shown, "detail|Forms|item_")

    def test_each_missing_comment_fails(self) -> None:
        lines = HEADER.splitlines(keepends=True)
        commented = [number for number, line in enumerate(lines) if "///" in line]
        self.assertEqual(len(commented), 8)
        for number in commented:
            with self.subTest(lines[number]):
                changed = [
                    *lines[:number],
                    lines[number].replace("///", "//"),
                    *lines[number + 1 :],
                ]
                status, messages, _ = view("".join(changed))
                declared = number + (1 if "///<" in lines[number] else 2)
                self.assertEqual(status, 1)
                self.assertRegex(messages, rf"\Ahipcub/block/scanner.hpp:{declared}: no ///.*\n\Z")

    def test_public_names_in_an_unlisted_header_fail(self) -> None:
        status, messages, _ = view(HEADER, "hipcub_core/types/scanner.hpp")
        self.assertEqual(status, 1)
        self.assertIn("hipcub_core/types/scanner.hpp: has public names", messages)


if __name__ == "__main__":
    unittest.main()
