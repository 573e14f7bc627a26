// The names that come with any header of NVIDIA's Thrust.
#pragma once

#include <cuda/functional>
#include <cuda/std/functional>
#include <cuda/std/iterator>
#include <cuda/std/limits>
#include <cuda/std/tuple>
#include <cuda/std/type_traits>
#include <cuda/std/utility>
#include <cuda/version>
#include <type_traits>

#include "crosscub/libcudacxx/min_max.hpp"

THRUST_NAMESPACE_BEGIN

// Using-directives, since rocThrust has yet to declare what is in its namespaces.
namespace hip {}
namespace hip_rocprim {}
namespace system::hip {}
namespace cuda {
using namespace hip;
}
namespace cuda_cub {
using namespace hip_rocprim;
}
namespace system::cuda {
using namespace THRUST_NS_QUALIFIER::hip;
using namespace THRUST_NS_QUALIFIER::system::hip;
}  // namespace system::cuda

namespace detail {

template <class T, class = void>
inline constexpr bool can_allocate_v = false;
template <class T>
inline constexpr bool can_allocate_v<T, ::std::void_t<decltype(::std::declval<T&>().allocate(1))>> =
    true;

// rocThrust's vectors cannot leave their items unset. They take this for the value to fill with.
struct AnyValue {
  template <class T, class = ::std::enable_if_t<!can_allocate_v<T>>>
  constexpr operator T() const {
    return T();
  }
};

}  // namespace detail

struct default_init_t : detail::AnyValue {};
struct no_init_t : detail::AnyValue {};
inline constexpr default_init_t default_init;
inline constexpr no_init_t no_init;

THRUST_NAMESPACE_END
