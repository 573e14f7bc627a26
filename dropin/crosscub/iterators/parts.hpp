// What the iterators of <cuda/iterator> are made of.
#pragma once

#include <cstddef>
#include <iterator>
#include <new>
#include <type_traits>
#include <utility>

#include "cub/version.cuh"  // It brings the CUDA runtime, which must precede HIP's headers.
#include "hipcub_core/types/iterator_facade.hpp"

HIPCUB_DETAIL_BEGIN_QUIET

namespace cuda::detail {

using ::hipcub::detail::IteratorFacade;

template <class Iterator>
using value_t = typename ::std::iterator_traits<Iterator>::value_type;
template <class Iterator>
using reference_t = decltype(*::std::declval<Iterator&>());
// It tells Thrust where the items are, so an adaptor has that of the iterator beneath it.
template <class Iterator>
using category_t = typename ::std::iterator_traits<Iterator>::iterator_category;

// An rvalue reference may refer to an argument that was made on the fly, so it becomes a value.
template <class Function, class... Arguments>
struct CallResult {
  using Given = decltype(::std::declval<Function&>()(::std::declval<Arguments>()...));
  using type =
      ::std::conditional_t<::std::is_lvalue_reference_v<Given>, Given, ::std::decay_t<Given>>;
};
template <class Function, class... Arguments>
using call_result_t = typename CallResult<Function, Arguments...>::type;

// The facade's movement, for an iterator whose place is one number or one other iterator.
template <class Place>
struct MovesBy {
  Place place{};

  HIPCUB_HOST_DEVICE void advance(::std::ptrdiff_t n) { place += n; }
  HIPCUB_HOST_DEVICE ::std::ptrdiff_t distance_from(const MovesBy& other) const {
    if constexpr (::std::is_integral_v<Place>) {
      // A narrower unsigned difference would never be negative.
      return ::std::ptrdiff_t(::std::size_t(place) - ::std::size_t(other.place));
    } else {
      return place - other.place;
    }
  }
};

// Holds a function object. Iterators get assigned, which a lambda does not allow.
template <class Function, bool = ::std::is_copy_assignable_v<Function>>
struct Held {
  mutable ::std::remove_const_t<Function> call;  // Its call operator need not be const.
};
template <class Function>
struct Held<Function, false> {
  mutable ::std::remove_const_t<Function> call;

  HIPCUB_HOST_DEVICE Held(Function function) : call(::std::move(function)) {}
  Held(const Held&) = default;
  HIPCUB_HOST_DEVICE Held& operator=(const Held& other) {
    if (this != &other) {
      call.~Function();
      ::new (static_cast<void*>(&call)) Function(other.call);
    }
    return *this;
  }
};

}  // namespace cuda::detail

HIPCUB_DETAIL_END_QUIET
