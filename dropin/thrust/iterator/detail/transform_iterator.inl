// `cuda::std::identity` returns a reference to the copy that a transform iterator gives it. As on
// NVIDIA, the iterator must yield a value.
#pragma once

#include_next <thrust/iterator/detail/transform_iterator.inl>

#ifndef CROSSCUB_DETAIL_LIBHIPCXX
THRUST_NAMESPACE_BEGIN
namespace detail {

#if THRUST_VERSION >= 200800
template <class Base>
struct transform_iterator_reference<::cuda::std::identity, Base> {
  using type = typename iterator_traits<Base>::value_type;
};
#else
template <class Item>
struct result_of_adaptable_function<::cuda::std::identity(Item)> {
  using type = Item;
};
#endif

}  // namespace detail
THRUST_NAMESPACE_END
#endif
