// Replace in arrays, as a pass in vectors (pass.hpp).
//
// A flag is what the predicate tests: an item of the stencil, or without one the item itself. A
// match is a flag for which the predicate holds.
//
// Into a copy, each thread loads a vector of items and one of flags, and stores one of results.
// In place, only the matches are written:
//   1. Each thread loads a vector of flags, and makes a mask of the matches.
//   2. If every lane of the wave has few matches, each lane stores its own.
//   3. Otherwise the lanes exchange their masks, and neighbouring lanes store neighbouring items.
//      A store then touches few cache sectors.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/problem/for_each.hpp"
#include "hipcub_core/problem/replace.hpp"
#include "hipcub_core/types/vendor_types.hpp"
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
  static constexpr int kItems = kItemsPerVector<Flag, Flag>;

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
#pragma unroll
    for (int i = 0; i < N; ++i) {
      const int place = i * Wave::kLanes + Wave::lane();
      if (Wave::shuffle(matches, place / N) >> place % N & 1) items[wave_begin + place] = new_value;
    }
  }
};

// Writes `choose(item, flag)`. With NullType for flags it writes `choose(item)`.
template <class Choose, class Out, class In, class Flag = NullType>
struct ReplaceInCopy {
  static constexpr int kItems = kItemsPerVector<In, Flag, Out>;

  Choose choose;
  Out* output;
  const In* input;
  const Flag* stencil = nullptr;

  template <int N>
  HIPCUB_DEVICE void run(const Piece& piece, int64_t index) {
    if (!piece.holds<N>(index)) return;
    UnalignedLoad<In, N> item_load{};
    item_load.start(input + index);
    ItemVector<Out, N> results;
    if constexpr (std::is_same_v<Flag, NullType>) {
      const ItemVector<In, N> vector = item_load.get();
#pragma unroll
      for (int i = 0; i < N; ++i) results.items[i] = choose(vector.items[i]);
    } else {
      UnalignedLoad<Flag, N> flag_load{};
      flag_load.start(stencil + index);
      const ItemVector<In, N> vector = item_load.get();
      const ItemVector<Flag, N> flags = flag_load.get();
#pragma unroll
      for (int i = 0; i < N; ++i) results.items[i] = choose(vector.items[i], flags.items[i]);
    }
    results.store(output + index);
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

struct ReplaceCopy : elementwise::Route {
  template <class Problem, class At = decltype(Problem::op)>
  static constexpr bool kTakes =
      kAreArrays<typename At::Input, typename At::Output> && !std::is_void_v<typename At::Result> &&
      (!At::kHasStencil || kAreArrays<typename At::Stencil>);

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(const Problem& problem) {
    using At = decltype(Problem::op);
    using Flag = std::conditional_t<At::kHasStencil, typename At::Flag, NullType>;
    const At& at = problem.op;
    elementwise::ReplaceInCopy<typename At::Choose, typename At::Result,
                               value_t<typename At::Input>, Flag>
        work{{at.predicate, at.new_value},
             detail::pointer_if_contiguous(at.output),
             detail::pointer_if_contiguous(at.input)};
    if constexpr (At::kHasStencil) work.stencil = detail::pointer_if_contiguous(at.stencil);
    return elementwise::run_pass(work, {work.output, problem.count}, problem.stream);
  }
};

}  // namespace detail::kernel
END_HIPCUB_NAMESPACE
