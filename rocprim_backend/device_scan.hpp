#pragma once

#include "hipcub/core/hide_macros.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <rocprim/device/device_scan.hpp>
#include <rocprim/rocprim_version.hpp>
#include <type_traits>

#include "hipcub/core/restore_macros.hpp"

#include "hipcub/core/device_call.hpp"
#include "hipcub/core/functors.hpp"
#include "hipcub/core/indexed_iterator.hpp"
#include "hipcub/core/launch.hpp"
#include "hipcub/core/numbers.hpp"
#include "hipcub/core/proxy_reference.hpp"
#include "hipcub/core/traits.hpp"
#include "rocprim_backend/large_items.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <class Accumulator>
using scan_config_t = config_for_t<
    ::rocprim::scan_config<kLargeItemThreads, 1, ::rocprim::block_load_method::block_load_direct,
                           ::rocprim::block_store_method::block_store_direct,
                           ::rocprim::block_scan_algorithm::using_warp_scan>,
    Accumulator>;

// Whether an input and an output of these types can be the same sequence: a `const_iterator` and
// an `iterator` can.
template <class Input, class Output>
inline constexpr bool may_be_same_v =
    std::is_same_v<Input, Output> ||
    (lies_in_memory_v<Input> && std::is_convertible_v<Output, Input> &&
     std::is_same_v<value_t<Input>, value_t<Output>>);

// The type of a scan's count. It tells whether the scan can be longer than `kScanPart`.
template <class Count>
using scan_count_t = signed_offset_t<Count>;

inline constexpr size_t kScanPart = ROCPRIM_GRID_SIZE_LIMIT / 2;

// Where an exclusive scan starts: at the initial value, or at the carry from its earlier parts.
template <class Accumulator, class Init>
struct FromInit {
  Init init;

  HIPCUB_HOST_DEVICE Accumulator operator*() const { return Accumulator(init_value_t<Init>(init)); }
};

template <class Accumulator, class Init>
struct FromInitOrCarry {
  FromInit<Accumulator, Init> init;
  const Accumulator* carry;

  HIPCUB_HOST_DEVICE Accumulator operator*() const { return carry != nullptr ? *carry : *init; }
};

template <class Input, class Output, class Op, class From>
hipError_t exclusive_scan(void* storage, size_t& bytes, Input input, Output output, Op op,
                          From start, size_t count, hipStream_t stream) {
  using Accumulator = decltype(*start);
  using Start = FutureValue<Accumulator, From>;
  return ::rocprim::exclusive_scan<scan_config_t<Accumulator>, Input, Output, Start, Op,
                                   Accumulator>(storage, bytes, input, output, Start(start), count,
                                                op, stream);
}

template <class Input, class Accumulator>
__global__ void save_item(Input item, Accumulator* saved) {
  *saved = *item;
}

template <class Input, class Accumulator, class Op>
__global__ void make_carry(Input last_result, const Accumulator* last_item, Op op,
                           Accumulator* carry) {
  const Accumulator prefix = *last_result;
  *carry = op(prefix, *last_item);
}

// When rocPRIM splits an exclusive scan into launches, each reads the last input item of the one
// before. In place that item is gone, so we split such a scan ourselves and save it first.
template <class Accumulator, class Input, class Output, class Op, class Init>
hipError_t exclusive_scan_maybe_in_place(void* storage, size_t& bytes, Input input, Output output,
                                         Op op, Init init, size_t count, hipStream_t stream) {
  FromInitOrCarry<Accumulator, Init> start{{init}, nullptr};
  if (count <= kScanPart)
    return exclusive_scan(storage, bytes, input, output, op, start, count, stream);

  size_t scan_bytes = 0;
  HIPCUB_DETAIL_RETURN_ON_ERROR(
      exclusive_scan(nullptr, scan_bytes, input, output, op, start, count, stream));
  StorageParts parts(storage);
  void* const scan_storage = parts.take<char>(scan_bytes);
  Accumulator* const last_item = parts.take<Accumulator>(1);
  Accumulator* const carry = parts.take<Accumulator>(1);
  if (storage == nullptr) {
    bytes = parts.bytes();
    return hipSuccess;
  }
  if (input != Input(output)) {
    return exclusive_scan(scan_storage, scan_bytes, input, output, op, start, count, stream);
  }
  // The carry is read back from the output, which must not have lost anything that matters.
  using Item = value_t<Input>;
  if (!std::is_same_v<Item, Accumulator> &&
      !(std::is_same_v<Op, Sum> && is_integer_v<Accumulator> && !std::is_same_v<Item, bool>)) {
    return hipErrorInvalidValue;
  }

  for (size_t begin = 0; begin < count; begin += kScanPart) {
    const size_t size = std::min(kScanPart, count - begin);
    const Input last = input + (begin + size - 1);
    HIPCUB_DETAIL_RETURN_ON_ERROR(
        launch(save_item<Input, Accumulator>, {1, 1}, stream, last, last_item));
    HIPCUB_DETAIL_RETURN_ON_ERROR(exclusive_scan(scan_storage, scan_bytes, Input(input + begin),
                                                 Output(output + begin), op, start, size, stream));
    HIPCUB_DETAIL_RETURN_ON_ERROR(
        launch(make_carry<Input, Accumulator, Op>, {1, 1}, stream, last, last_item, op, carry));
    start.carry = carry;
  }
  return hipSuccess;
}

// rocPRIM 3 has no inclusive scan from an initial value, so that goes into the first item.
template <class Accumulator, class Input, class Op>
struct ReadAfterInit {
  mutable Input input;
  mutable std::remove_const_t<Op> op;
  Accumulator init;

  HIPCUB_DEVICE Accumulator operator()(std::ptrdiff_t index) const {
    const Accumulator item = value_t<Input>(input[index]);
    return index == 0 ? Accumulator(op(init, item)) : item;
  }
};

template <bool Exclusive, class Accumulator, class Input, class Output, class Op, class Init,
          class Count>
hipError_t scan(void* storage, size_t& bytes, Input input, Output output, Op op, Init init,
                Count count, hipStream_t stream) {
  using Config = scan_config_t<Accumulator>;
  if constexpr (std::is_same_v<Init, NullType>) {
    return ::rocprim::inclusive_scan<Config, Input, Output, Op, Accumulator>(
        storage, bytes, input, output, count, op, stream);
  } else if constexpr (!Exclusive && ROCPRIM_VERSION_MAJOR < 4) {
    using Read = ReadAfterInit<Accumulator, Input, Op>;
    const IndexedIterator<Accumulator, Read> items(Read{input, op, Accumulator(init)});
    return scan<false, Accumulator>(storage, bytes, items, output, op, NullType{}, count, stream);
  } else if constexpr (!Exclusive) {
    return ::rocprim::inclusive_scan<Config, Input, Output, Accumulator, Op, Accumulator>(
        storage, bytes, input, output, Accumulator(init), count, op, stream);
  } else if constexpr (may_be_same_v<Input, Output> &&
                       size_t(std::numeric_limits<Count>::max()) > kScanPart) {
    return exclusive_scan_maybe_in_place<Accumulator>(storage, bytes, input, output, op, init,
                                                      count, stream);
  } else {
    return exclusive_scan(storage, bytes, input, output, op, FromInit<Accumulator, Init>{init},
                          count, stream);
  }
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
