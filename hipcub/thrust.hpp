// hipcub::par, an execution policy for Thrust on either vendor. hipcub.hpp does not include this.
#pragma once

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/thrust.hpp"
#else
#include "cuda_backend/thrust.hpp"
#endif

#include "hipcub_core/platform/hide_macros.hpp"

#include <thrust/detail/allocator_aware_execution_policy.h>
#include <thrust/replace.h>

#include "hipcub_core/platform/restore_macros.hpp"

#include <cstddef>
#include <type_traits>

#include "hipcub/device/device_replace.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::thrust_policy {

namespace vendor_system = backend::thrust_system;

template <class... Types>
hipError_t queue(const ReplaceAt<Types...>& at, std::ptrdiff_t count, hipStream_t stream) {
  return DeviceReplace::ReplaceIf(at.items, at.stencil, count, at.predicate, at.new_value, stream);
}

template <class... Types>
hipError_t queue(const ReplaceCopyAt<Types...>& at, std::ptrdiff_t count, hipStream_t stream) {
  if constexpr (std::is_same_v<decltype(at.stencil), NullType>) {
    return DeviceReplace::ReplaceCopyIf(at.input, at.output, count, at.predicate, at.new_value,
                                        stream);
  } else {
    return DeviceReplace::ReplaceCopyIf(at.input, at.stencil, at.output, count, at.predicate,
                                        at.new_value, stream);
  }
}

// Runs as Thrust's own algorithms do: the host waits for the stream and throws on an error, and a
// kernel's thread does the work alone.
template <class Policy, class At>
struct Job {
  Policy& policy;
  At at;
  std::ptrdiff_t count;

  HIPCUB_HOST void on_host() {
    if (count == 0) return;
    const hipError_t error = queue(at, count, vendor_system::stream(policy));
    vendor_system::throw_on_error(backend::to_thrust_error(error), "DeviceReplace failed");
    vendor_system::throw_on_error(vendor_system::synchronize_optional(policy),
                                  "DeviceReplace: failed to synchronize");
  }

  HIPCUB_DEVICE void in_kernel() {
    for (std::ptrdiff_t index = 0; index < count; ++index) at(index);
  }
};

template <class Policy, class At>
HIPCUB_HOST_DEVICE void run(Policy& policy, const At& at, std::ptrdiff_t count) {
  backend::run_on_this_side(Job<Policy, At>{policy, at, count});
}

// NOLINTBEGIN(bugprone-crtp-constructor-accessibility): Thrust's own classes derive from these.

// Thrust looks for an algorithm in its policy's namespaces and bases. These friends match `Policy`
// exactly, so they beat the vendor's, and no other policy or tag can find them.
template <class Policy>
struct ReplaceOverloads {
  template <class Items, class Stencil, class Predicate, class T>
  friend HIPCUB_HOST_DEVICE void replace_if(Policy& policy, Items first, Items last,
                                            Stencil stencil, Predicate predicate,
                                            const T& new_value) {
    using At = ReplaceAt<Items, Stencil, Predicate, T>;
    thrust_policy::run(policy, At{first, stencil, predicate, new_value}, last - first);
  }

  template <class Items, class Predicate, class T>
  friend HIPCUB_HOST_DEVICE void replace_if(Policy& policy, Items first, Items last,
                                            Predicate predicate, const T& new_value) {
    replace_if(policy, first, last, first, predicate, new_value);
  }

  template <class Items, class T>
  friend HIPCUB_HOST_DEVICE void replace(Policy& policy, Items first, Items last,
                                         const T& old_value, const T& new_value) {
    replace_if(policy, first, last, first, EqualsValue<T>{old_value}, new_value);
  }

  template <class Input, class Stencil, class Output, class Predicate, class T>
  friend HIPCUB_HOST_DEVICE Output replace_copy_if(Policy& policy, Input first, Input last,
                                                   Stencil stencil, Output result,
                                                   Predicate predicate, const T& new_value) {
    using At = ReplaceCopyAt<Input, Stencil, Output, Predicate, T>;
    thrust_policy::run(policy, At{first, stencil, result, predicate, new_value}, last - first);
    return result + (last - first);
  }

  template <class Input, class Output, class Predicate, class T>
  friend HIPCUB_HOST_DEVICE Output replace_copy_if(Policy& policy, Input first, Input last,
                                                   Output result, Predicate predicate,
                                                   const T& new_value) {
    return replace_copy_if(policy, first, last, NullType{}, result, predicate, new_value);
  }

  template <class Input, class Output, class T>
  friend HIPCUB_HOST_DEVICE Output replace_copy(Policy& policy, Input first, Input last,
                                                Output result, const T& old_value,
                                                const T& new_value) {
    return replace_copy_if(policy, first, last, result, EqualsValue<T>{old_value}, new_value);
  }
};

template <class Policy>
struct OnStreamBase : vendor_system::execute_on_stream_base<Policy>, ReplaceOverloads<Policy> {
  HIPCUB_HOST_DEVICE OnStreamBase() {}
  HIPCUB_HOST_DEVICE explicit OnStreamBase(hipStream_t stream)
      : vendor_system::execute_on_stream_base<Policy>(stream) {}
};

// NOLINTEND(bugprone-crtp-constructor-accessibility)

struct OnStream : OnStreamBase<OnStream> {
  HIPCUB_HOST_DEVICE explicit OnStream(hipStream_t stream) : OnStreamBase(stream) {}
};

struct Par : vendor_system::execution_policy<Par>,
             THRUST_NS_QUALIFIER::detail::allocator_aware_execution_policy<OnStreamBase>,
             ReplaceOverloads<Par> {
  HIPCUB_HOST_DEVICE OnStream on(hipStream_t stream) const { return OnStream(stream); }
};

}  // namespace detail::thrust_policy

/// The execution policy that runs a Thrust algorithm on either vendor's GPU. `par` uses the default
/// stream, `par.on(stream)` that one, and `par(allocator)` takes temporary storage from the
/// allocator. `replace`, `replace_if`, `replace_copy` and `replace_copy_if` go to DeviceReplace,
/// and all others to the vendor's Thrust.
HIPCUB_DETAIL_CONSTANT_ON_BOTH_SIDES detail::thrust_policy::Par par{};

END_HIPCUB_NAMESPACE
