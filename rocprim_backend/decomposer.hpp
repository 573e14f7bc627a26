// rocPRIM wants its own tuple from a decomposer, while CUDA source returns a cuda::std::tuple.
#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <cstddef>
#include <rocprim/types/tuple.hpp>
#include <tuple>
#include <type_traits>
#include <utility>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <class... Items, class Tuple, size_t... Index>
HIPCUB_HOST_DEVICE ::rocprim::tuple<Items...> copy_items(const Tuple& items,
                                                         std::index_sequence<Index...> /*index*/) {
  using std::get;
  return ::rocprim::tuple<Items...>(get<Index>(items)...);
}

template <template <class...> class Tuple, class... Items>
HIPCUB_HOST_DEVICE ::rocprim::tuple<Items...> vendor_tuple(const Tuple<Items...>& items) {
  return backend::copy_items<Items...>(items, std::index_sequence_for<Items...>());
}

template <class Decomposer>
struct ConvertingDecomposer {
  Decomposer decomposer;

  template <class Key>
  HIPCUB_HOST_DEVICE auto operator()(Key& key) const {
    return backend::vendor_tuple(decomposer(key));
  }
};

template <class Key>
HIPCUB_HOST_DEVICE ::rocprim::identity_decomposer vendor_decomposer() {
  return {};
}

template <class Key, class Decomposer>
HIPCUB_HOST_DEVICE auto vendor_decomposer(Decomposer decomposer) {
  using Fields = result_t<Decomposer, Key>;
  if constexpr (std::is_same_v<Fields, decltype(backend::vendor_tuple(std::declval<Fields>()))>) {
    return decomposer;
  } else {
    return ConvertingDecomposer<Decomposer>{decomposer};
  }
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
