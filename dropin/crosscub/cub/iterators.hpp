// The iterators of CUB 3.
#pragma once

#include <cstddef>
#include <type_traits>

#include "crosscub/cub/own_class.hpp"
#include "crosscub/cub/types.hpp"
#include "hipcub/iterator/arg_index_input_iterator.hpp"
#include "hipcub/iterator/cache_modified_input_iterator.hpp"
#include "hipcub/iterator/cache_modified_output_iterator.hpp"
#include "hipcub/iterator/tex_obj_input_iterator.hpp"

HIPCUB_DETAIL_BEGIN_QUIET

CUB_NAMESPACE_BEGIN

namespace detail {

// hipCUB's iterator `Inner`, whose arithmetic gives a `Derived`.
template <class Derived, class Inner>
class OwnIterator : public Inner {  // NOLINT(bugprone-crtp-constructor-accessibility): inherited.
  using Difference = typename Inner::difference_type;

 public:
  using self_type = Derived;
  using Inner::Inner;

  HIPCUB_HOST_DEVICE Derived& operator+=(Difference n) {
    Inner::operator+=(n);
    return static_cast<Derived&>(*this);
  }
  HIPCUB_HOST_DEVICE Derived& operator-=(Difference n) { return *this += Difference(0) - n; }
  HIPCUB_HOST_DEVICE Derived& operator++() { return *this += 1; }
  HIPCUB_HOST_DEVICE Derived& operator--() { return *this -= 1; }
  HIPCUB_HOST_DEVICE Derived operator++(int) { return ++*this - 1; }
  HIPCUB_HOST_DEVICE Derived operator--(int) { return --*this + 1; }

  HIPCUB_HOST_DEVICE Derived operator+(Difference n) const { return copy() += n; }
  HIPCUB_HOST_DEVICE Derived operator-(Difference n) const { return copy() -= n; }
  HIPCUB_HOST_DEVICE friend Derived operator+(Difference n, const Derived& it) { return it + n; }
  HIPCUB_HOST_DEVICE Difference operator-(const Inner& other) const {
    return Inner::operator-(other);
  }

 private:
  HIPCUB_HOST_DEVICE Derived copy() const { return static_cast<const Derived&>(*this); }
};

}  // namespace detail

template <class Input, class Offset = ::std::ptrdiff_t,
          class Value = ::hipcub::detail::value_t<::std::remove_const_t<Input>>>
class ArgIndexInputIterator
    : public detail::OwnIterator<ArgIndexInputIterator<Input, Offset, Value>,
                                 ::hipcub::ArgIndexInputIterator<Input, Offset, Value>> {
  using Inner = ::hipcub::ArgIndexInputIterator<Input, Offset, Value>;

 public:
  using value_type = KeyValuePair<Offset, Value>;
  using reference = value_type;
  using pointer = value_type*;

  HIPCUB_HOST_DEVICE ArgIndexInputIterator(Input input, Offset offset = 0)
      : ArgIndexInputIterator::OwnIterator(input, offset) {}

  HIPCUB_HOST_DEVICE reference operator*() const { return Inner::operator*(); }
  HIPCUB_HOST_DEVICE reference operator[](Offset n) const { return Inner::operator[](n); }
};

template <::hipcub::CacheLoadModifier Modifier, class T, class Offset = ::std::ptrdiff_t>
class CacheModifiedInputIterator CROSSCUB_DETAIL_DERIVED_FROM(
    detail::OwnIterator<CacheModifiedInputIterator<Modifier, T, Offset>,
                        ::hipcub::CacheModifiedInputIterator<Modifier, T, Offset>>);

template <::hipcub::CacheStoreModifier Modifier, class T, class Offset = ::std::ptrdiff_t>
class CacheModifiedOutputIterator CROSSCUB_DETAIL_DERIVED_FROM(
    detail::OwnIterator<CacheModifiedOutputIterator<Modifier, T, Offset>,
                        ::hipcub::CacheModifiedOutputIterator<Modifier, T, Offset>>);

template <class T, class Offset = ::std::ptrdiff_t>
class TexObjInputIterator : public detail::OwnIterator<TexObjInputIterator<T, Offset>,
                                                       ::hipcub::TexObjInputIterator<T, Offset>> {};

CUB_NAMESPACE_END

HIPCUB_DETAIL_END_QUIET
