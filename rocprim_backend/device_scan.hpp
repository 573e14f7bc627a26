#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <rocprim/device/device_scan.hpp>
#include <rocprim/rocprim_version.hpp>
#include <type_traits>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/platform/launch.hpp"
#include "hipcub_core/types/contiguous_iterator.hpp"
#include "hipcub_core/types/indexed_iterator.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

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
  return ::rocprim::exclusive_scan<::rocprim::default_config, Input, Output, Start, Op,
                                   Accumulator>(storage, bytes, input, output, Start(start), count,
                                                op, stream);
}

template <class Input, class Accumulator>
__global__ void save_item(Input item, Accumulator* saved) {
  *saved = value_t<Input>(*item);
}

template <class Accumulator, class Op>
__global__ void make_carry(const Accumulator* last_result, const Accumulator* last_item, Op op,
                           Accumulator* carry) {
  Accumulator operands[] = {*last_result, *last_item};
  *carry = op(operands[0], operands[1]);
}

// Also keeps a part's last result, which an output may convert or not give back.
template <class Accumulator, class Output>
struct WriteAndKeepLast {
  Output output;
  std::ptrdiff_t last;
  Accumulator* kept;

  HIPCUB_DEVICE void operator()(std::ptrdiff_t index, const Accumulator& result) {
    output[index] = result;
    if (index == last) *kept = result;
  }
};

// When rocPRIM splits an exclusive scan into launches, each reads the last input item of the one
// before. In place that item is gone, and iterators do not tell whether they share their items. So
// we split a long scan ourselves, and save the item first.
template <class Accumulator, class Input, class Output, class Op, class Init>
hipError_t exclusive_scan_in_parts(void* storage, size_t& bytes, Input input, Output output, Op op,
                                   Init init, size_t count, hipStream_t stream) {
  StorageParts parts(storage);
  Accumulator* const last_item = parts.take<Accumulator>(1);
  Accumulator* const last_result = parts.take<Accumulator>(1);
  Accumulator* const carry = parts.take<Accumulator>(1);
  FromInitOrCarry<Accumulator, Init> start{{init}, nullptr};
  for (size_t begin = 0;; begin += kScanPart) {
    const size_t size = std::min(kScanPart, count - begin);
    const bool is_last = storage == nullptr || begin + size == count;  // The first needs the most.
    const auto scan_to = [&](auto results) {
      return parts.pass_rest_to(bytes, [&](void* rest, size_t& rest_bytes) {
        return exclusive_scan(rest, rest_bytes, Input(input + begin), results, op, start, size,
                              stream);
      });
    };
    if (!is_last) {
      HIPCUB_DETAIL_RETURN_ON_ERROR(launch(save_item<Input, Accumulator>, {1, 1}, stream,
                                           Input(input + (begin + size - 1)), last_item));
    }
    const Accumulator* result = last_result;
    if constexpr (std::is_same_v<unwrapped_t<Output>, Accumulator*>) {
      Accumulator* const results = pointer_if_contiguous(output) + begin;
      HIPCUB_DETAIL_RETURN_ON_ERROR(scan_to(results));
      if (!is_last) result = results + (size - 1);
    } else {
      const WriteAndKeepLast<Accumulator, Output> write{Output(output + begin),
                                                        std::ptrdiff_t(size) - 1, last_result};
      HIPCUB_DETAIL_RETURN_ON_ERROR(scan_to(make_indexed_output<Accumulator>(write)));
    }
    if (is_last) return hipSuccess;
    HIPCUB_DETAIL_RETURN_ON_ERROR(
        launch(make_carry<Accumulator, Op>, {1, 1}, stream, result, last_item, op, carry));
    start.carry = carry;
  }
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

// The type of the count tells whether the scan can be longer than `kScanPart`.
template <bool Exclusive, class Accumulator, class Input, class Output, class Op, class Init,
          class Count>
hipError_t scan(void* storage, size_t& bytes, Input input, Output output, Op op, Init init,
                Count count, hipStream_t stream) {
  using Config = ::rocprim::default_config;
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
  } else if constexpr (size_t(std::numeric_limits<Count>::max()) > kScanPart) {
    return exclusive_scan_in_parts<Accumulator>(storage, bytes, input, output, op, init, count,
                                                stream);
  } else {
    return exclusive_scan(storage, bytes, input, output, op, FromInit<Accumulator, Init>{init},
                          count, stream);
  }
}

struct Scan : VendorRoute {
  template <class Problem>
  static constexpr bool kTakes = Problem::kToleratesFiller;

  template <class Problem>
  static hipError_t run(void* storage, size_t& bytes, const Problem& problem) {
    return backend::scan<Problem::kExclusive, typename Problem::Accumulator>(
        storage, bytes, problem.input, problem.output, problem.op, problem.init,
        signed_offset_t<typename Problem::Count>(problem.count), problem.stream);
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
