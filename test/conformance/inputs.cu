#include "test/conformance/inputs.cuh"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <random>

namespace conformance {
namespace {

using Random = std::mt19937_64;

// Values of one lane, the most telling first.
std::vector<Bits> edges_of(Format format) {
  std::vector<Bits> edges;
  const auto add = [&](Bits bits) {
    bits &= format.mask();
    if (std::find(edges.begin(), edges.end(), bits) == edges.end()) edges.push_back(bits);
  };
  const auto add_both_signs = [&](Bits bits) {
    add(bits);
    add(format.is_float() ? bits ^ format.sign() : -bits);
  };
  const auto add_with_neighbours = [&](Bits bits) {
    for (const Bits near : {bits, bits - 1, bits + 1}) add_both_signs(near);
  };
  for (int i = 0; i < kConstantRows; ++i) add(constant_lane(format, i));
  if (!format.is_float()) {
    for (const Bits bits : {0x80808080, 0x7f7f7f7fU, 0x80008000, 0x7fff7fffU, 0x00ff00ffU})
      add(bits);
    for (const Bits bits : {2, 3, 5, 10, 33, 127, 150, 1024, 1075}) add_both_signs(bits);
    for (int bit = 2; bit < format.width; ++bit) add_with_neighbours(Bits{1} << bit);
    // Ties for each floating-point format, with an even and an odd neighbour below.
    for (const int precision : {8, 11, 24, 53}) {
      for (const int top : {precision, format.width - 2, format.width - 1}) {
        if (top < precision || top >= format.width) continue;
        for (const Bits odd : {1, 3})
          add_with_neighbours(Bits{1} << top | odd << (top - precision));
      }
    }
    return edges;
  }
  const Bits least_normal = Bits{1} << format.fraction_bits;
  for (const Bits bits : {Bits{1}, format.infinity() - 1, least_normal, least_normal - 1}) {
    add_both_signs(bits);
  }
  for (const Real value : {1.0, 0.5, 2.0, 3.0, 1.5, 2.5, 0.1, 10.0}) {
    add_both_signs(encode(format, value));
  }
  add(format.mask());
  for (const Real value : {1.0, 0.5, 2.0, 1.5, 0.25, 0.75, 4.0, M_PI / 2, M_PI, 127.5, 255.5,
                           32767.5, 65504.0, 65520.0, 65535.5, 0x1p31 - 0.5, 0x1p32 - 0.5}) {
    add_with_neighbours(encode(format, value));
  }
  // Where exponentials leave a format's range.
  for (const Real value :
       {11.0, 17.0, 38.5, 44.0, 88.5, 89.25, 100.0, 171.5, 709.5, 710.25, 740.0}) {
    add_both_signs(encode(format, value));
  }
  // The limits of each integer and floating-point format.
  for (const int exponent : {7,  8,  10,  11,  15,  16,  22,  23,  24,   31,   32,   52,   53,
                             63, 64, 126, 127, 128, -14, -24, -25, -126, -133, -134, -149, -150}) {
    add_with_neighbours(encode(format, ldexpl(1, exponent)));
  }
  for (const int precision : {8, 11, 24}) {
    for (const int odd : {1, 3}) add_with_neighbours(encode(format, 1 + ldexpl(odd, -precision)));
  }
  return edges;
}

Bits random_lane(Format format, Random& random) {
  const Bits bits = random();
  const int kind = random() % 8;
  if (kind == 0) return bits & format.mask();
  if (!format.is_float()) {
    if (kind < 4) return bits & format.mask();
    const Bits small = (bits & format.mask()) >> (random() % format.width);
    return (kind == 4 ? -small : small) & format.mask();
  }
  const Real unit = ldexpl(static_cast<int64_t>(bits), -63);
  const Real scales[] = {1, 1, 2, 4, 12, 120, ldexpl(1, int(random() % 60) - 30)};
  return encode(format, unit * scales[kind - 1]);
}

size_t sample_count() {
  const char* asked = std::getenv("CONFORMANCE_SAMPLES");
  return asked != nullptr ? std::strtoul(asked, nullptr, 10) : 500;
}

}  // namespace

std::vector<Row> make_rows(const std::vector<Format>& operands) {
  const size_t count = operands.size();
  std::vector<Row> rows(kConstantRows);
  std::vector<std::vector<Bits>> edges;
  for (size_t k = 0; k < count; ++k) {
    for (int row = 0; row < kConstantRows; ++row) {
      rows[row].operands[k] = constant(operands[k], row, k);
    }
    edges.push_back(edges_of(operands[k]));
  }

  Random random(1);  // NOLINT(bugprone-random-generator-seed)
  // `lane(k)` gives a lane of operand k.
  const auto add_row = [&](auto lane) {
    Row& row = rows.emplace_back();
    for (size_t k = 0; k < count; ++k) {
      for (int i = 0; i < operands[k].lanes; ++i) {
        row.operands[k] |= lane(k, i) << (i * operands[k].width);
      }
    }
  };
  const auto any_edge = [&](size_t k) { return edges[k][random() % edges[k].size()]; };

  // Every combination of the first edges. The second lane of a pair has them in another order.
  constexpr size_t kCrossed[kMostOperands + 1] = {0, 1000, 36, 11, 6, 4, 3};
  std::vector<size_t> sizes;
  size_t combinations = 1;
  for (const auto& values : edges) {
    combinations *= sizes.emplace_back(std::min(values.size(), kCrossed[count]));
  }
  for (size_t combination = 0; combination < combinations; ++combination) {
    add_row([&](size_t k, int lane) {
      size_t index = (combination + lane * (combination / 2 + 7)) % combinations;
      for (size_t before = 0; before < k; ++before) index /= sizes[before];
      return edges[k][index % sizes[k]];
    });
  }
  if (count == 0) return rows;

  for (size_t left = sample_count(); left != 0; --left) {
    add_row([&](size_t k, int /*lane*/) { return random_lane(operands[k], random); });
    if (count == 1) continue;
    add_row([&](size_t k, int /*lane*/) {
      return random() % 3 == 0 ? random_lane(operands[k], random) : any_edge(k);
    });
  }
  return rows;
}

}  // namespace conformance
