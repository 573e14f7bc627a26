// The reference of Thrust's zip iterators, as a tuple of libcu++.
#pragma once

#include <thrust/detail/raw_reference_cast.h>
#include <thrust/detail/reference_forward_declaration.h>
#include <thrust/tuple.h>

#include <cstddef>
#include <tuple>
#include <utility>

THRUST_NAMESPACE_BEGIN
namespace detail {

template <class... References>
class tuple_of_iterator_references : public tuple<References...> {
  using Base = tuple<References...>;
  using Indices = ::std::index_sequence_for<References...>;

 public:
  using super_t = Base;
  using Base::Base;

  tuple_of_iterator_references() = default;
  THRUST_HOST_DEVICE tuple_of_iterator_references(const Base& references) : Base(references) {}

  template <class... Items>
  THRUST_HOST_DEVICE tuple_of_iterator_references& operator=(const tuple<Items...>& items) {
    Base::operator=(items);
    return *this;
  }
  template <class First, class Second>
  THRUST_HOST_DEVICE tuple_of_iterator_references& operator=(const pair<First, Second>& items) {
    return *this = tuple<const First&, const Second&>(items.first, items.second);
  }
  template <class... Items, class Pointer, class Derived>
  THRUST_HOST_DEVICE tuple_of_iterator_references& operator=(
      const reference<tuple<Items...>, Pointer, Derived>& items) {
    const tuple<Items...> values = items;
    return *this = values;
  }

  template <class... Items, class = ::std::enable_if_t<sizeof...(Items) == sizeof...(References)>>
  THRUST_HOST_DEVICE constexpr operator tuple<Items...>() const {
    return to_tuple<Items...>(Indices());
  }

  // libcu++ 2 converts with this function.
  template <class... Items, class Sequence>
  THRUST_HOST_DEVICE constexpr tuple<Items...> __to_tuple(  // NOLINT(bugprone-reserved-identifier)
      Sequence /*index*/) const {
    return to_tuple<Items...>(Indices());
  }

  // The items change places, whether the references are temporaries or not.
  template <class... Others>
  THRUST_HOST_DEVICE friend void swap(tuple_of_iterator_references&& a,
                                      tuple_of_iterator_references<Others...>&& b) {
    a.swap_items(b, Indices());
  }
  THRUST_HOST_DEVICE friend void swap(tuple_of_iterator_references& a,
                                      tuple_of_iterator_references& b) {
    a.swap_items(b, Indices());
  }

 private:
  // Unlike a cast, this is not ambiguous for the references of a zip iterator within this one.
  template <class Item>
  THRUST_HOST_DEVICE static constexpr Item convert(Item item) {
    return static_cast<Item&&>(item);
  }

  template <class... Items, size_t... Index>
  THRUST_HOST_DEVICE constexpr tuple<Items...> to_tuple(
      ::std::index_sequence<Index...> /*index*/) const {
    return tuple<Items...>(convert<Items>(::cuda::std::get<Index>(*this))...);
  }

  template <class Other, size_t... Index>
  THRUST_HOST_DEVICE void swap_items(Other& other, ::std::index_sequence<Index...> /*index*/) {
    using THRUST_NS_QUALIFIER::swap;
    (swap(::cuda::std::get<Index>(*this), ::cuda::std::get<Index>(other)), ...);
  }
};

}  // namespace detail
THRUST_NAMESPACE_END

// NOLINTBEGIN(bugprone-std-namespace-modification,bugprone-reserved-identifier)
#define CROSSCUB_DETAIL_ZIPPED \
  THRUST_NS_QUALIFIER::detail::tuple_of_iterator_references<References...>

// libcu++'s tuple has constructors for this class, and learns of it here.
template <class... References>
#if CROSSCUB_DETAIL_LIBCUDACXX_SERIES >= 32
inline constexpr bool cuda::std::__is_tuple_of_iterator_references_v<CROSSCUB_DETAIL_ZIPPED> = true;
#else
struct cuda::std::__is_tuple_of_iterator_references<CROSSCUB_DETAIL_ZIPPED> : true_type {
};
#endif

template <class... References>
struct cuda::std::tuple_size<CROSSCUB_DETAIL_ZIPPED> : tuple_size<tuple<References...>> {};
template <size_t Index, class... References>
struct cuda::std::tuple_element<Index, CROSSCUB_DETAIL_ZIPPED>
    : tuple_element<Index, tuple<References...>> {};

// Structured bindings look here.
template <class... References>
struct std::tuple_size<CROSSCUB_DETAIL_ZIPPED> : tuple_size<tuple<References...>> {};
template <size_t Index, class... References>
struct std::tuple_element<Index, CROSSCUB_DETAIL_ZIPPED>
    : tuple_element<Index, tuple<References...>> {};

#undef CROSSCUB_DETAIL_ZIPPED
// NOLINTEND(bugprone-std-namespace-modification,bugprone-reserved-identifier)
