#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <cstddef>
#include <rocprim/device/device_reduce_by_key.hpp>
#include <rocprim/iterator/discard_iterator.hpp>
#include <type_traits>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/call/route.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/types/combine_as.hpp"
#include "hipcub_core/types/functors.hpp"
#include "hipcub_core/types/indexed_iterator.hpp"
#include "hipcub_core/types/numbers.hpp"
#include "hipcub_core/types/traits.hpp"
#include "rocprim_backend/item_limits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <class Pair, class Keys, class Values>
struct ReadKeyAndValue {
  Keys keys;
  Values values;

  HIPCUB_HOST_DEVICE Pair operator()(std::ptrdiff_t index) {
    return Pair(keys[index], values[index]);
  }
};

template <class Pair, class Op>
struct ReduceKeepingLastKey {
  mutable std::remove_const_t<Op> op;

  HIPCUB_HOST_DEVICE Pair operator()(const Pair& a, const Pair& b) const {
    return Pair(b.key, op(a.value, b.value));
  }
};

template <class Key>
inline constexpr bool kEqualMeansIdentical =
    is_integer_v<Key> || std::is_enum_v<Key> || std::is_pointer_v<Key>;

// rocPRIM takes its tuning for the device only if the operator is one of its own.
template <class Accumulator, class Value, class Op>
auto vendor_op(Op op) {
  constexpr bool kArithmetic = std::is_arithmetic_v<Value> && std::is_arithmetic_v<Accumulator>;
  // Of equal floats, and beside NaN, its minimum and maximum may pick the other operand.
  constexpr bool kIntegers = kArithmetic && std::is_integral_v<Value>;
  if constexpr (kArithmetic && std::is_same_v<Op, Sum>) {
    return ::rocprim::plus<Accumulator>();
  } else if constexpr (kIntegers && std::is_same_v<Op, Min>) {
    return ::rocprim::minimum<Accumulator>();
  } else if constexpr (kIntegers && std::is_same_v<Op, Max>) {
    return ::rocprim::maximum<Accumulator>();
  } else {
    return CombineAs<Accumulator, Op>{op};
  }
}

template <class Accumulator, class Keys, class UniqueKeys, class Values, class Aggregates,
          class NumRuns, class Op>
hipError_t reduce_by_key(void* storage, size_t& bytes, Keys keys, UniqueKeys unique_keys,
                         Values values, Aggregates aggregates, NumRuns num_runs, Op op,
                         size_t count, hipStream_t stream) {
  using Key = value_t<Keys>;
  if constexpr (kEqualMeansIdentical<Key>) {
    return ::rocprim::reduce_by_key(
        storage, bytes, keys, values, count, unique_keys, aggregates, without_volatile(num_runs),
        vendor_op<Accumulator, value_t<Values>>(op), Equality{}, stream);
  } else {
    // Equal keys of this type may still differ, as -0 and +0 do. rocPRIM writes a run's first key
    // and we want its last, so the key travels with the value.
    using Pair = KeyValuePair<Key, Accumulator>;
    using Read = ReadKeyAndValue<Pair, Keys, Values>;
    return ::rocprim::reduce_by_key(
        storage, bytes, keys, IndexedIterator<Pair, Read>(Read{keys, values}), count,
        ::rocprim::discard_iterator(),
        make_indexed_output<Pair>(
            WriteKeyAndValue<UniqueKeys, Aggregates>{unique_keys, aggregates}),
        without_volatile(num_runs), ReduceKeepingLastKey<Pair, Op>{op}, Equality{}, stream);
  }
}

struct ReduceByKey : VendorRoute {
  template <class Problem>
  static constexpr bool kTakes =
      Problem::kToleratesFiller && Problem::template kFitsTiles<kLargestTiledItem>;

  template <class Problem>
  static hipError_t run(void* storage, size_t& bytes, const Problem& problem) {
    return backend::reduce_by_key<typename Problem::Accumulator>(
        storage, bytes, problem.keys, problem.unique, problem.values, problem.aggregates,
        problem.num_runs, problem.op, problem.count, problem.stream);
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
