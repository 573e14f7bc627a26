#pragma once

#include <cstddef>
#include <cub/device/device_scan.cuh>
#include <type_traits>

#include "cuda_backend/item_limits.hpp"
#include "cuda_backend/operators.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// cub::DeviceScan keeps an initial value in a union of the value and a pointer to it. That does not
// compile for a type with a destructor, or for a FutureValue with another iterator.
template <class Init, class Value = init_value_t<Init>>
inline constexpr bool vendor_holds_init_v =
    std::is_trivially_destructible_v<Value> && is_one_of_v<Init, Value, FutureValue<Value>>;

// What cub::DispatchScan, one layer down, takes in place of that union.
template <class Init>
struct HeldInit {
  using value_type = init_value_t<Init>;
  Init init;

  HIPCUB_DEVICE operator value_type() const {
    return Init(init);  // In CUB 2 a FutureValue cannot be read if it is const.
  }
};

template <bool Exclusive, class Input, class Output, class Op, class Init, class Offset,
          class Accumulator>
using scan_dispatch_t =
    vendor::DispatchScan<Input, Output, Op, Init, Offset, Accumulator,
#if CUB_VERSION >= 300000
                         Exclusive ? vendor::ForceInclusive::No : vendor::ForceInclusive::Yes>;
#else
                         vendor::detail::scan::policy_hub<value_t<Input>, value_t<Output>,
                                                          Accumulator, Offset, Op>,
                         !Exclusive>;
#endif

template <bool Exclusive, class Accumulator, class Input, class Output, class Op, class Init,
          class Offset>
HIPCUB_RUNTIME_FUNCTION hipError_t scan(void* storage, size_t& bytes, Input input, Output output,
                                        Op user_op, Init init, Offset count, hipStream_t stream) {
  if (!vendor_scans_count<Accumulator>(count)) return hipErrorInvalidValue;
  using Vendor = vendor::DeviceScan;
  const auto op = vendor_op<Accumulator>(user_op);
  if constexpr (std::is_same_v<Init, NullType>) {
    return to_hip_error(Vendor::InclusiveScan(storage, bytes, input, output, op, count, stream));
  } else if constexpr (Exclusive && vendor_holds_init_v<Init>) {
    return to_hip_error(
        Vendor::ExclusiveScan(storage, bytes, input, output, op, init, count, stream));
  } else if constexpr (vendor_holds_init_v<Init> && std::is_same_v<Init, init_value_t<Init>>) {
    return to_hip_error(
        Vendor::InclusiveScanInit(storage, bytes, input, output, op, init, count, stream));
  } else {
    using VendorOp = std::remove_const_t<decltype(op)>;
    using Dispatch =
        scan_dispatch_t<Exclusive, Input, Output, VendorOp, HeldInit<Init>, Offset, Accumulator>;
    return to_hip_error(
        Dispatch::Dispatch(storage, bytes, input, output, op, HeldInit<Init>{init}, count, stream));
  }
}

struct Scan : VendorRoute {
  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    return backend::scan<Problem::kExclusive, typename Problem::Accumulator>(
        storage, bytes, problem.input, problem.output, problem.op, problem.init,
        offset_t<typename Problem::Count>(problem.count), problem.stream);
  }
};

struct ScanByKey : VendorRoute {
  template <class Problem>
  static constexpr bool kTakes = Problem::template kFitsTiles<kLargestScanByKeyItem>;

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    using Accumulator = typename Problem::Accumulator;
    const auto count = offset_t<typename Problem::Count>(problem.count);
    if (!vendor_scans_count<Accumulator>(count)) return hipErrorInvalidValue;
    const auto op = backend::vendor_op<Accumulator>(problem.op);
    if constexpr (std::is_same_v<decltype(Problem::init), NullType>) {
      return to_hip_error(vendor::DeviceScan::InclusiveScanByKey(
          storage, bytes, problem.keys, problem.input, problem.output, op, count, problem.equal,
          problem.stream));
    } else {
      return to_hip_error(vendor::DeviceScan::ExclusiveScanByKey(
          storage, bytes, problem.keys, problem.input, problem.output, op, problem.init, count,
          problem.equal, problem.stream));
    }
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
