// Radix sorts that sort indices, and then move each large item once.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub/device/detail/composed/large_items/common.hpp"
#include "hipcub_core/types/numbers.hpp"
#include "hipcub_core/types/radix_key.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_radix_sort.hpp"
#else
#include "cuda_backend/device_radix_sort.hpp"
#endif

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

template <class Index>
HIPCUB_RUNTIME_FUNCTION hipError_t start_order(void* storage, StorageParts& parts,
                                               DoubleBuffer<Index>& order, Index count,
                                               hipStream_t stream) {
  order = {parts.take<Index>(count), parts.take<Index>(count)};
  return for_each_index(storage, count, StartOrder<Index>{order.Current(), order.Alternate()},
                        stream);
}

// Moves the items to their alternate half, in that order.
template <class T, class Index>
HIPCUB_RUNTIME_FUNCTION hipError_t gather(void* storage, DoubleBuffer<T> items, const Index* order,
                                          Index count, hipStream_t stream) {
  if constexpr (std::is_same_v<T, NullType>) {
    return hipSuccess;
  } else {
    return for_each_index(storage, count,
                          Gather<T, Index>{items.Current(), items.Alternate(), order}, stream);
  }
}

// Both sorts below leave their result in the alternate halves.
template <SortInput Input, class Key, class Value>
HIPCUB_HOST_DEVICE void select_result(void* storage, DoubleBuffer<Key>& keys,
                                      DoubleBuffer<Value>& values) {
  if (Input == SortInput::kOverwrite && storage != nullptr) {
    keys.selector ^= 1;
    values.selector ^= 1;
  }
}

// `sort_keys_with(storage, bytes, indices)` is the sort with kPreserve, and indices for its values.
template <SortInput Input, class Key, class Value, class Index, class Sort>
HIPCUB_RUNTIME_FUNCTION hipError_t sort_large_values(void* storage, size_t& bytes,
                                                     DoubleBuffer<Key>& keys,
                                                     DoubleBuffer<Value>& values, Index count,
                                                     hipStream_t stream, Sort sort_keys_with) {
  StorageParts parts(storage);
  DoubleBuffer<Index> order;
  HIPCUB_DETAIL_RETURN_ON_ERROR(start_order(storage, parts, order, count, stream));
  HIPCUB_DETAIL_RETURN_ON_ERROR(parts.pass_rest_to(bytes, [&](void* rest, size_t& rest_bytes) {
    return sort_keys_with(rest, rest_bytes, order);
  }));
  HIPCUB_DETAIL_RETURN_ON_ERROR(gather(storage, values, order.Alternate(), count, stream));
  select_result<Input>(storage, keys, values);
  return hipSuccess;
}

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

// Sorts `order` by the first `Fields` fields of the keys, the last of them first. Each sort is
// stable, so the earlier fields count for more. `bits` starts from that last field's lowest.
template <SortOrder Order, size_t Fields, class Key, class Decomposer, class Index>
HIPCUB_RUNTIME_FUNCTION hipError_t sort_by_fields(void* storage, size_t& bytes, Key* keys,
                                                  Decomposer decomposer, DoubleBuffer<Index>& order,
                                                  Index count, BitRange bits, hipStream_t stream) {
  using Field =
      typename tuples::tuple_element<Fields - 1, typename RadixKey<Key, Decomposer>::Types>::type;
  constexpr int kWidth = kBits<Field>;
  const BitRange own_bits{bits.begin < 0 ? 0 : bits.begin, smaller_of(bits.end, +kWidth)};
  if (own_bits.begin < own_bits.end) {
    StorageParts parts(storage);
    DoubleBuffer<Field> fields{parts.take<Field>(count), parts.take<Field>(count)};
    const GatherField<Fields - 1, Key, Decomposer, Field, Index> gather_field{
        keys, decomposer, fields.Current(), order.Current()};
    HIPCUB_DETAIL_RETURN_ON_ERROR(for_each_index(storage, count, gather_field, stream));
    HIPCUB_DETAIL_RETURN_ON_ERROR(parts.pass_rest_to(bytes, [&](void* rest, size_t& rest_bytes) {
      return backend::radix_sort<Order, SortInput::kOverwrite>(rest, rest_bytes, fields, order,
                                                               count, own_bits, stream);
    }));
  }
  if constexpr (Fields == 1) {
    return hipSuccess;
  } else {
    return sort_by_fields<Order, Fields - 1>(storage, bytes, keys, decomposer, order, count,
                                             {bits.begin - kWidth, bits.end - kWidth}, stream);
  }
}

template <SortOrder Order, SortInput Input, class Key, class Value, class Index, class Decomposer>
HIPCUB_RUNTIME_FUNCTION hipError_t sort_large_keys(void* storage, size_t& bytes,
                                                   DoubleBuffer<Key>& keys,
                                                   DoubleBuffer<Value>& values, Index count,
                                                   BitRange bits, hipStream_t stream,
                                                   Decomposer decomposer) {
  constexpr size_t kFields = RadixKey<Key, Decomposer>::kCount;
  StorageParts parts(storage);
  DoubleBuffer<Index> order;
  HIPCUB_DETAIL_RETURN_ON_ERROR(start_order(storage, parts, order, count, stream));
  HIPCUB_DETAIL_RETURN_ON_ERROR(parts.pass_rest_to(bytes, [&](void* rest, size_t& rest_bytes) {
    return sort_by_fields<Order, kFields>(rest, rest_bytes, keys.Current(), decomposer, order,
                                          count, bits, stream);
  }));
  HIPCUB_DETAIL_RETURN_ON_ERROR(gather(storage, keys, order.Current(), count, stream));
  HIPCUB_DETAIL_RETURN_ON_ERROR(gather(storage, values, order.Current(), count, stream));
  select_result<Input>(storage, keys, values);
  return hipSuccess;
}

}  // namespace detail::large_items
END_HIPCUB_NAMESPACE
