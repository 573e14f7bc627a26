// Tells Thrust where the items of libcu++'s iterators are. Their categories are the standard
// library's, which Thrust takes to mean the host.
#pragma once

#include <thrust/iterator/detail/minimum_system.h>

#include <cuda/std/iterator>

#if CROSSCUB_DETAIL_LIBCUDACXX_SERIES >= 34
#include <cuda/__fwd/iterator.h>
#elif __has_include(<cuda/__iterator/shuffle_iterator.h>)
#include <cuda/__iterator/shuffle_iterator.h>
#endif

THRUST_NAMESPACE_BEGIN
namespace detail {

// The system that can reach the items of all these iterators.
template <class... Iterators>
struct SystemOfAll {
  using type = any_system_tag;
};
template <class First, class... Rest>
struct SystemOfAll<First, Rest...>
    : minimum_system<typename iterator_system<First>::type, typename SystemOfAll<Rest...>::type> {};

}  // namespace detail

// NOLINTBEGIN(bugprone-macro-parentheses)
#define CROSSCUB_DETAIL_LIST(...) __VA_ARGS__
#define CROSSCUB_DETAIL_ITERATOR(parameters, iterator, ...)          \
  template <CROSSCUB_DETAIL_LIST parameters>                         \
  struct iterator_system<::cuda::CROSSCUB_DETAIL_LIST iterator>      \
      : detail::SystemOfAll<__VA_ARGS__> {};                         \
  template <CROSSCUB_DETAIL_LIST parameters>                         \
  struct iterator_traversal<::cuda::CROSSCUB_DETAIL_LIST iterator> { \
    using type = random_access_traversal_tag;                        \
  };

template <class Base>
struct iterator_system<::cuda::std::reverse_iterator<Base>> : iterator_system<Base> {};
template <class Base>
struct iterator_system<::cuda::std::move_iterator<Base>> : iterator_system<Base> {};

#if __has_include(<cuda/__iterator/shuffle_iterator.h>)
CROSSCUB_DETAIL_ITERATOR((class... Any), (shuffle_iterator<Any...>))
#endif

// Before 3.4 these are ours, whose categories tell the system.
#if CROSSCUB_DETAIL_LIBCUDACXX_SERIES >= 34
CROSSCUB_DETAIL_ITERATOR((), (discard_iterator))
CROSSCUB_DETAIL_ITERATOR((class... Any), (constant_iterator<Any...>))
CROSSCUB_DETAIL_ITERATOR((class... Any), (counting_iterator<Any...>))
CROSSCUB_DETAIL_ITERATOR((class... Any), (tabulate_output_iterator<Any...>))
CROSSCUB_DETAIL_ITERATOR((class Base, class Step), (strided_iterator<Base, Step>), Base)
CROSSCUB_DETAIL_ITERATOR((class Base, class Index), (permutation_iterator<Base, Index>), Base,
                         Index)
CROSSCUB_DETAIL_ITERATOR((class Op, class Base), (transform_iterator<Op, Base>), Base)
CROSSCUB_DETAIL_ITERATOR((class Op, class Base), (transform_output_iterator<Op, Base>), Base)
CROSSCUB_DETAIL_ITERATOR((class In, class Out, class Base),
                         (transform_input_output_iterator<In, Out, Base>), Base)
CROSSCUB_DETAIL_ITERATOR((class... Bases), (zip_iterator<Bases...>), Bases...)
CROSSCUB_DETAIL_ITERATOR((class Op, class... Bases), (zip_transform_iterator<Op, Bases...>),
                         Bases...)
#endif

#undef CROSSCUB_DETAIL_ITERATOR
#undef CROSSCUB_DETAIL_LIST
// NOLINTEND(bugprone-macro-parentheses)

THRUST_NAMESPACE_END
