#pragma once

#include <cstddef>
#include <cstdint>
#include <cub/device/device_select.cuh>
#include <type_traits>

#include "hipcub_core/call/route.hpp"
#include "hipcub_core/problem/runs.hpp"
#include "hipcub_core/problem/select.hpp"
#include "hipcub_core/types/combine_as.hpp"
#include "hipcub_core/types/functors.hpp"
#include "hipcub_core/types/indexed_iterator.hpp"
#include "hipcub_core/types/numbers.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// Without an `output` these are CUB's calls in place.
template <class Input, class Flags, class NumSelected, class Op, class... Output>
HIPCUB_RUNTIME_FUNCTION cudaError_t call_select(void* storage, size_t& bytes, Input input,
                                                Flags flags, NumSelected num_selected,
                                                int64_t count, Op op, hipStream_t stream,
                                                Output... output) {
  using Vendor = vendor::DeviceSelect;
  if constexpr (std::is_same_v<Op, NullType>) {
    return Vendor::Flagged(storage, bytes, input, flags, output..., num_selected, count, stream);
  } else if constexpr (std::is_same_v<Flags, NullType>) {
    return Vendor::If(storage, bytes, input, output..., num_selected, count, op, stream);
  } else {
    return Vendor::FlaggedIf(storage, bytes, input, flags, output..., num_selected, count, op,
                             stream);
  }
}

template <bool InPlace, class Input, class Flags, class Output, class NumSelected, class Op>
HIPCUB_RUNTIME_FUNCTION hipError_t select(void* storage, size_t& bytes, Input input, Flags flags,
                                          Output output, NumSelected num_selected, int64_t count,
                                          Op op, hipStream_t stream) {
  if constexpr (InPlace) {
    return to_hip_error(call_select(storage, bytes, input, flags, num_selected, count, op, stream));
  } else {
    // Only the form in place loads the items before it tells later tiles that they may write. Where
    // the items decide what is selected, both do.
    size_t bytes_in_place = 0;
    if constexpr (!std::is_same_v<Flags, NullType> && std::is_pointer_v<Input> &&
                  std::is_same_v<Output, value_t<Input>*>) {
      if (input == output) {
        HIPCUB_DETAIL_RETURN_ON_ERROR(
            select<true>(storage, bytes, output, flags, output, num_selected, count, op, stream));
        if (storage != nullptr) return hipSuccess;
        bytes_in_place = bytes;
      }
    }
    const cudaError_t error =
        call_select(storage, bytes, input, flags, num_selected, count, op, stream, output);
    bytes = larger_of(bytes, bytes_in_place);
    return to_hip_error(error);
  }
}

// Without an `output` this works in place.
template <class Input, class NumSelected, class Equal, class... Output>
HIPCUB_RUNTIME_FUNCTION cudaError_t call_unique(void* storage, size_t& bytes, Input input,
                                                NumSelected num_selected, int64_t count,
                                                [[maybe_unused]] Equal equal, hipStream_t stream,
                                                Output... output) {
  // An older CUB compares uninitialised items too, and lacks the forms with an operator or in
  // place.
  constexpr bool kHasAllForms = CUB_VERSION >= 300500;
  if constexpr (std::is_same_v<Equal, Equality> &&
                (kHasAllForms || (sizeof...(Output) == 1 && std::is_scalar_v<value_t<Input>>))) {
    return vendor::DeviceSelect::Unique(storage, bytes, input, output..., num_selected, count,
                                        stream);
  } else if constexpr (kHasAllForms) {
    // CUB asks on the host what the operator returns, which a device lambda cannot tell it.
    return vendor::DeviceSelect::Unique(storage, bytes, input, output..., num_selected, count,
                                        CombineAs<bool, Equal>{equal}, stream);
  } else {
    const IndexedIterator<bool, StartsRun<Input, Equal>> flags({input, equal});
    return call_select(storage, bytes, input, flags, num_selected, count, NullType{}, stream,
                       output...);
  }
}

struct Select : VendorRoute {
  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    constexpr bool kInPlace = Problem::kKind == SelectKind::kInPlace;
    if constexpr (!std::is_same_v<decltype(Problem::flags), FirstOfRun>) {
      return backend::select<kInPlace>(storage, bytes, problem.input, problem.flags, problem.output,
                                       problem.num_selected, problem.count, problem.op,
                                       problem.stream);
    } else if constexpr (kInPlace) {
      return to_hip_error(backend::call_unique(storage, bytes, problem.input, problem.num_selected,
                                               problem.count, problem.op, problem.stream));
    } else {
      return to_hip_error(backend::call_unique(storage, bytes, problem.input, problem.num_selected,
                                               problem.count, problem.op, problem.stream,
                                               problem.output));
    }
  }
};

struct UniqueByKey : VendorRoute {
  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    return to_hip_error(vendor::DeviceSelect::UniqueByKey(
        storage, bytes, problem.keys, problem.values, problem.key_output, problem.value_output,
        problem.num_selected, offset_t<typename Problem::Count>(problem.count), problem.equal,
        problem.stream));
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
