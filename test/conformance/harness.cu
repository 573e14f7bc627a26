#include "test/conformance/harness.cuh"

#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <list>
#include <string>

#include "test/conformance/inputs.cuh"
#include "test/support/cuda_source.cuh"

namespace conformance {
namespace {

struct Check {
  const char* text;
  Format result;
  std::vector<Format> operands;
  Reference reference;
  Kernel kernel;
  HostCall on_host;
};

struct Group {
  bool is_fast_math;
  std::vector<Check> checks;
};

std::list<Group>& groups() {
  static std::list<Group> all;
  return all;
}

bool is_single(Format format) { return format.fraction_bits == kFormat<float>.fraction_bits; }

// The number of values from `a` to `b`, which are not NaNs.
Real steps_between(Format format, Bits a, Bits b) {
  const auto rank = [&](Bits bits) {
    return (bits & format.sign()) != 0 ? -Real(bits ^ format.sign()) : Real(bits);
  };
  return fabsl(rank(a) - rank(b));
}

bool is_near(Format format, Bits actual, Real value, const Allowed& allowed, bool may_flush) {
  const Real got = decode(format, actual);
  if (!format.is_float()) return got == value;
  if (std::isnan(value) || std::isnan(got)) return std::isnan(value) && std::isnan(got);
  const Bits nearest = encode(format, value);
  if (actual == nearest || fabsl(got - value) < allowed.distance) return true;
  if (std::isinf(value) || value == 0) return false;
  if (may_flush && is_single(format) && got == 0 && std::signbit(got) == std::signbit(value)) {
    // NVIDIA flushes before it rounds, and so also a result that would round to the least normal.
    const Bits least_normal = Bits{1} << format.fraction_bits;
    if (steps_between(format, 0, nearest) <= least_normal + allowed.ulps) return true;
  }
  return allowed.ulps != 0 && steps_between(format, actual, nearest) <= allowed.ulps;
}

bool meets(Format format, Bits actual, const Expected& expected, bool may_flush) {
  for (int lane = 0; lane < format.lanes; ++lane) {
    const Allowed& allowed = expected.lanes[lane];
    const Bits bits = actual >> (lane * format.width) & format.mask();
    if (!allowed.is_open && !is_near(format, bits, allowed.value, allowed, may_flush) &&
        !is_near(format, bits, allowed.alternative, allowed, may_flush)) {
      return false;
    }
  }
  return true;
}

// Fast math lets a function take any of its denormal floats as zero, and return zero for one.
bool is_right(const Check& check, const Row& row, Bits actual, bool may_flush, size_t first = 0) {
  if (meets(check.result, actual, check.reference(row), may_flush)) return true;
  for (size_t k = first; may_flush && k < check.operands.size(); ++k) {
    const Format format = check.operands[k];
    if (!is_single(format) || (row.operands[k] & format.infinity()) != 0) continue;
    Row flushed = row;
    flushed.operands[k] &= format.sign();
    if (is_right(check, flushed, actual, may_flush, k + 1)) return true;
  }
  return false;
}

std::string text_of(Format format, Real value) {
  char text[64];
  if (format.is_float()) {
    std::snprintf(text, sizeof(text), "%.*Lg", format.width == 64 ? 17 : 9, value);
  } else {
    std::snprintf(text, sizeof(text), "%.0Lf", value);
  }
  return text;
}

std::string text_of_bits(Format format, Bits bits) {
  std::string text = text_of(format, decode(format, bits));
  if (format.lanes == 2) text += "|" + text_of(format, decode(format, bits, 1));
  char hexadecimal[32];
  std::snprintf(hexadecimal, sizeof(hexadecimal), " [%llx]", static_cast<unsigned long long>(bits));
  return text + hexadecimal;
}

std::string describe(const Check& check, const Row& row, Bits actual) {
  const Format format = check.result;
  std::string text = "\n  (";
  for (size_t k = 0; k < check.operands.size(); ++k) {
    text += (k == 0 ? "" : ", ") + text_of_bits(check.operands[k], row.operands[k]);
  }
  const Expected expected = check.reference(row);
  const Allowed& low = expected.lanes[0];
  text += ") gives " + text_of_bits(format, actual) + ", not " + text_of(format, low.value);
  if (format.lanes == 2) return text + "|" + text_of(format, expected.lanes[1].value);
  if (low.ulps == 0) return text;
  const Real steps = steps_between(format, actual, encode(format, low.value));
  return text + ": " + text_of(kFormat<int>, steps) + " ulps, of " +
         text_of(kFormat<int>, low.ulps) + " allowed";
}

void compare(const Check& check, const char* where, const std::vector<Row>& rows,
             const std::vector<Bits>& results, bool may_flush) {
  const int most_shown = std::getenv("CONFORMANCE_SHOW_ALL") != nullptr ? INT_MAX : 6;
  int wrong = 0;
  std::string report;
  for (size_t i = 0; i < results.size(); ++i) {
    if (is_right(check, rows[i], results[i], may_flush)) continue;
    if (wrong++ < most_shown) report += describe(check, rows[i], results[i]);
  }
  if (wrong == 0) return;
  ADD_FAILURE() << check.text << ", " << where << ": " << wrong << " of " << results.size()
                << " wrong" << report;
}

void run(const Check& check, bool is_fast_math) {
  const std::vector<Row> rows = make_rows(check.operands);
  if (check.on_host != nullptr) {
    std::vector<Bits> results(rows.size());
    std::transform(rows.begin(), rows.end(), results.begin(), check.on_host);
    compare(check, "on the host", rows, results, false);
  }
  if (check.kernel != nullptr) {
    const int count = rows.size();
    const test::DeviceArray<Row> on_device(rows);
    const test::DeviceArray<Bits> results(count);
    const test::DeviceArray<Bits> folded(kConstantRows);
    for (int first = 0; first < count; first += kMostRowsAtOnce) {
      const int part = std::min(count - first, kMostRowsAtOnce);
      check.kernel<<<(part + kBlockThreads - 1) / kBlockThreads, kBlockThreads>>>(
          on_device.get() + first, part, results.get() + first, folded.get());
    }
    compare(check, "on the device", rows, results.read(), is_fast_math);
    compare(check, "as constants", rows, folded.read(), is_fast_math);
  }
}

class GroupTest : public testing::Test {
 public:
  explicit GroupTest(const Group& group) : group_(group) {}

  void TestBody() override {
    ASSERT_FALSE(group_.checks.empty());
    RecordProperty("checks", static_cast<int>(group_.checks.size()));
    for (const Check& check : group_.checks) run(check, group_.is_fast_math);
  }

 private:
  const Group& group_;
};

}  // namespace

Expected::Expected(Real value) : lanes{{value, value}, {value, value}} {}

Expected exactly(Real value) { return value; }

Expected within(double ulps, Real value, Real distance) {
  const Allowed allowed = {value, value, ulps, distance};
  return {allowed, allowed};
}

Expected either(Real value, Real alternative) {
  const Allowed allowed = {value, alternative};
  return {allowed, allowed};
}

Expected unspecified() {
  Allowed allowed;
  allowed.is_open = true;
  return {allowed, allowed};
}

Expected pair_of(const Expected& low, const Expected& high) {
  return {low.lanes[0], high.lanes[0]};
}

bool begin_group(const char* name, bool is_fast_math) {
  groups().push_back({is_fast_math, {}});
  const Group& group = groups().back();
  testing::RegisterTest(is_fast_math ? "FastMath" : "Conformance", name, nullptr, nullptr, __FILE__,
                        __LINE__, [&group]() -> testing::Test* { return new GroupTest(group); });
  return true;
}

bool add_check(const char* text, Format result, std::initializer_list<Format> operands,
               Reference reference, Kernel kernel, HostCall on_host) {
  groups().back().checks.push_back({text, result, operands, reference, kernel, on_host});
  return true;
}

}  // namespace conformance
