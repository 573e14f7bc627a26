// Radix sorts that sort indices, and then move each large item once.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub/device/detail/composed/large_items/common.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/problem/radix_sort.hpp"
#include "hipcub_core/types/numbers.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::large_items {

// Marks a place that a segmented sort has left alone.
template <class Index>
inline constexpr Index kNoIndex = ~Index{0};

template <class Index>
struct StartOrder {
  Index* current;
  Index* alternate;

  HIPCUB_DEVICE void operator()(Index index) const {
    current[index] = index;
    alternate[index] = kNoIndex<Index>;
  }
};

template <class T, class Index>
struct Gather {
  const T* from;
  T* to;
  const Index* order;

  HIPCUB_DEVICE void operator()(Index place) const {
    if (order[place] != kNoIndex<Index>) to[place] = from[order[place]];
  }
};

template <size_t Position, class Key, class Decomposer, class Field, class Index>
struct GatherField {
  Key* keys;
  Decomposer decomposer;
  Field* fields;
  const Index* order;

  HIPCUB_DEVICE void operator()(Index place) {
    using tuples::get;
    fields[place] = get<Position>(decomposer(keys[order[place]]));
  }
};

// Moves the items to their alternate half, in that order.
template <class T, class Index>
HIPCUB_RUNTIME_FUNCTION hipError_t gather(void* storage, DoubleBuffer<T> items, const Index* order,
                                          Index count, hipStream_t stream) {
  if constexpr (std::is_same_v<T, NullType>) {
    return hipSuccess;
  } else {
    return large_items::for_each_index(
        storage, count, Gather<T, Index>{items.Current(), items.Alternate(), order}, stream);
  }
}

// Fills `order` with the indices, lets `sort(rest, rest_bytes, order)` leave them sorted in its
// current half and the keys in their alternate half, and gathers the values.
template <class Problem, class Sort>
HIPCUB_RUNTIME_FUNCTION hipError_t sort_through_indices(void* storage, size_t& bytes,
                                                        const Problem& problem, Sort sort) {
  using Index = typename Problem::Offset;
  const auto count = Index(problem.count);
  StorageParts parts(storage);
  DoubleBuffer<Index> order{parts.take<Index>(count), parts.take<Index>(count)};
  HIPCUB_DETAIL_RETURN_ON_ERROR(large_items::for_each_index(
      storage, count, StartOrder<Index>{order.Current(), order.Alternate()}, problem.stream));
  HIPCUB_DETAIL_RETURN_ON_ERROR(parts.pass_rest_to(
      bytes, [&](void* rest, size_t& rest_bytes) { return sort(rest, rest_bytes, order); }));
  HIPCUB_DETAIL_RETURN_ON_ERROR(
      large_items::gather(storage, problem.values, order.Current(), count, problem.stream));
  if (storage != nullptr) problem.select_alternate();
  return hipSuccess;
}

}  // namespace detail::large_items

namespace detail::composed {

// For values that are too large for all the `Routes`, which sort the keys with indices instead.
template <class... Routes>
struct SortOfIndices : TakesEveryCall {
  static constexpr const char* kName = "sort of indices";

  template <class Problem,
            class OfIndices =
                typename Problem::template With<SortInput::kPreserve, typename Problem::Offset>>
  static constexpr bool kTakes =
      !(Routes::template kTakes<Problem> || ...) && (Routes::template kTakes<OfIndices> || ...);

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    const auto sort = [&](void* rest, size_t& rest_bytes, auto& order) {
      const hipError_t error = RouteList<Routes...>::run(
          rest, rest_bytes, problem.template with<SortInput::kPreserve>(problem.keys, order));
      order.selector ^= 1;
      return error;
    };
    return large_items::sort_through_indices(storage, bytes, problem, sort);
  }
};

// For decomposed keys that are too large for the route `Sort`, which sorts the indices by one field
// at a time instead.
template <class Sort>
struct SortByFields : TakesEveryCall {
  static constexpr const char* kName = "sort of indices by each field";

  template <class Problem>
  static constexpr bool kTakes =
      !Sort::template kTakes<typename Problem::template With<Problem::kInput, NullType>>;

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    const auto sort = [&](void* rest, size_t& rest_bytes, auto& order) {
      HIPCUB_DETAIL_RETURN_ON_ERROR(
          sort_by<Problem::Fields::kCount>(rest, rest_bytes, problem, order, problem.bits));
      return large_items::gather(storage, problem.keys, order.Current(),
                                 typename Problem::Offset(problem.count), problem.stream);
    };
    return large_items::sort_through_indices(storage, bytes, problem, sort);
  }

 private:
  // Sorts `order` by the first `Fields` fields of the keys, the last of them first. Each sort is
  // stable, so the earlier fields count for more. `bits` starts from that last field's lowest.
  template <size_t Fields, class Problem, class Index>
  HIPCUB_RUNTIME_FUNCTION static hipError_t sort_by(void* storage, size_t& bytes,
                                                    const Problem& problem,
                                                    DoubleBuffer<Index>& order, BitRange bits) {
    using Field = typename tuples::tuple_element<Fields - 1, typename Problem::Fields::Types>::type;
    constexpr int kWidth = kBits<Field>;
    const BitRange own_bits{larger_of(bits.begin, 0), smaller_of(bits.end, +kWidth)};
    if (own_bits.begin < own_bits.end) {
      const auto count = Index(problem.count);
      StorageParts parts(storage);
      DoubleBuffer<Field> fields{parts.take<Field>(count), parts.take<Field>(count)};
      const large_items::GatherField<Fields - 1, typename Problem::Key,
                                     typename Problem::Decomposer, Field, Index>
          gather_field{problem.keys.Current(), problem.decomposer, fields.Current(),
                       order.Current()};
      HIPCUB_DETAIL_RETURN_ON_ERROR(
          large_items::for_each_index(storage, count, gather_field, problem.stream));
      const auto sort = detail::radix_sort_problem<Problem::kOrder, SortInput::kOverwrite, Index>(
          fields, order, problem.count, own_bits, problem.stream);
      HIPCUB_DETAIL_RETURN_ON_ERROR(parts.pass_rest_to(bytes, [&](void* rest, size_t& rest_bytes) {
        return Sort::run(rest, rest_bytes, sort);
      }));
    }
    if constexpr (Fields == 1) {
      return hipSuccess;
    } else {
      return sort_by<Fields - 1>(storage, bytes, problem, order,
                                 {bits.begin - kWidth, bits.end - kWidth});
    }
  }
};

}  // namespace detail::composed
END_HIPCUB_NAMESPACE
