// Replace in place, as a pass in vectors (pass.hpp).
//
// A flag is what the predicate tests: an item of the stencil, or without one the item itself. A
// match is a flag for which the predicate holds.
//
// Only the matches are written:
//   1. Each thread loads a vector of flags, and makes a mask of the matches.
//   2. If every lane of the wave has few matches, each lane stores its own.
//   3. Otherwise the lanes exchange their masks, and neighbouring lanes store neighbouring items.
//      A store then touches few cache sectors.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/problem/for_each.hpp"
#include "hipcub_core/problem/replace.hpp"
#include "kernel_backend/elementwise/pass.hpp"
#include "kernel_backend/parts/vector.hpp"
#include "kernel_backend/parts/wave.hpp"
#include "kernel_backend/tuning/elementwise.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::elementwise {

// Bit i says whether the predicate holds for flag i.
template <class Flag, int N, class Predicate>
HIPCUB_DEVICE unsigned find_matches(ItemVector<Flag, N> flags, Predicate& predicate) {
  unsigned matches = 0;
#pragma unroll
  for (int i = 0; i < N; ++i) {
    Flag flag = flags.items[i];
    if constexpr (N == kVectorBytes) {
      // This extracts the byte in one instruction, where nvcc would shift and mask.
      const uint32_t word = bit_cast<Vector16>(flags).words[i / 4];
      flag = bit_cast<Flag>(uint8_t(__byte_perm(word, 0, 0x4440 + i % 4)));
    }
    if (predicate(flag)) matches |= 1U << i;
  }
  return matches;
}

// Bytes come from memory faster than they are compared one by one, so this takes four at a time.
template <
    class Byte, class T,
    std::enable_if_t<is_one_of_v<Byte, char, int8_t, uint8_t> && std::is_integral_v<T>, int> = 0>
HIPCUB_DEVICE unsigned find_matches(ItemVector<Byte, kVectorBytes> flags, EqualsValue<T>& equals) {
  auto differences = bit_cast<Vector16>(flags);
#pragma unroll
  for (uint32_t& word : differences.words) word ^= uint8_t(equals.value) * 0x01010101U;
  const unsigned matches = nonzero_bytes(differences) ^ 0xffff;
  return equals(Byte(equals.value)) ? matches : 0;  // No byte equals a value outside its range.
}

// The stencil may be the items themselves.
template <class Items, class Flag, class Predicate, class T>
struct ReplaceInPlace {
  static constexpr int kItems = kItemsPerVector<Flag>;

  Items items;
  const Flag* stencil;
  Predicate predicate;
  T new_value;

  template <int N>
  HIPCUB_DEVICE void run(const Piece& piece, int64_t index) {
    if (!piece.holds<N>(index)) return;
    unsigned matches = find_matches(ItemVector<Flag, N>::load(stencil + index), predicate);
    if (N == 1 || Wave::all(__popc(matches) <= tuning::Elementwise::kMostStoresByLane)) {
      for (; matches != 0; matches &= matches - 1)
        items[index + __ffs(int(matches)) - 1] = new_value;
      return;
    }
    const int64_t wave_begin = index - int64_t{Wave::lane()} * N;
    elementwise::for_each_selected<N>(matches,
                                      [&](int place) { items[wave_begin + place] = new_value; });
  }
};

}  // namespace detail::elementwise

namespace detail::kernel {

struct Replace : elementwise::Route {
  template <class Problem>
  static constexpr bool kTakes = kAreArrays<typename decltype(Problem::op)::Stencil>;

  template <class Count, class Items, class Stencil, class Predicate, class T>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(
      const BulkProblem<Count, ReplaceAt<Items, Stencil, Predicate, T>>& problem) {
    const auto& at = problem.op;
    const elementwise::ReplaceInPlace<Items, value_t<Stencil>, Predicate, T> work{
        at.items, detail::pointer_if_contiguous(at.stencil), at.predicate, at.new_value};
    return elementwise::run_pass(work, {work.stencil, problem.count}, problem.stream);
  }
};

}  // namespace detail::kernel
END_HIPCUB_NAMESPACE
