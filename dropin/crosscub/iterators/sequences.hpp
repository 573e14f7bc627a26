// The iterators that have no other beneath them.
#pragma once

#include <type_traits>

#include "crosscub/iterators/parts.hpp"
#include "hipcub/iterator/discard_output_iterator.hpp"

HIPCUB_DETAIL_BEGIN_QUIET

namespace cuda {

/// The sequence `first`, `first + 1`, `first + 2`, ...
template <class T, class Difference = ::std::ptrdiff_t>
class counting_iterator
    : public detail::IteratorFacade<counting_iterator<T, Difference>, T, T, Difference>,
      detail::MovesBy<T> {
 public:
  counting_iterator() = default;
  HIPCUB_HOST_DEVICE explicit counting_iterator(T first) : detail::MovesBy<T>{first} {}

 private:
  friend detail::IteratorFacade<counting_iterator, T, T, Difference>;

  HIPCUB_HOST_DEVICE T dereference() const { return this->place; }
};

template <class T>
HIPCUB_HOST_DEVICE counting_iterator<T> make_counting_iterator(T first) {
  return counting_iterator<T>(first);
}

/// The same value at every index.
template <class T, class Index = ::std::ptrdiff_t>
class constant_iterator : public detail::IteratorFacade<constant_iterator<T, Index>, T>,
                          detail::MovesBy<Index> {
 public:
  constant_iterator() = default;
  HIPCUB_HOST_DEVICE constant_iterator(T value, Index index = 0)
      : detail::MovesBy<Index>{index}, value_(value) {}

  HIPCUB_HOST_DEVICE ::std::ptrdiff_t index() const { return this->place; }

 private:
  friend detail::IteratorFacade<constant_iterator, T>;

  HIPCUB_HOST_DEVICE T dereference() const { return value_; }

  T value_{};
};

template <class T, class Index = ::std::ptrdiff_t>
HIPCUB_HOST_DEVICE constant_iterator<T, Index> make_constant_iterator(T value, Index index = 0) {
  return {value, index};
}

/// An output that drops whatever is written to it.
class discard_iterator
    : public detail::IteratorFacade<discard_iterator, void, ::hipcub::detail::Discard>,
      detail::MovesBy<::std::ptrdiff_t> {
 public:
  HIPCUB_HOST_DEVICE discard_iterator(::std::ptrdiff_t index = 0) : MovesBy{index} {}

  HIPCUB_HOST_DEVICE ::std::ptrdiff_t index() const { return place; }

 private:
  friend IteratorFacade;

  HIPCUB_HOST_DEVICE reference dereference() const { return {}; }
};

template <class Index = ::std::ptrdiff_t>
HIPCUB_HOST_DEVICE discard_iterator make_discard_iterator(Index index = 0) {
  return ::std::ptrdiff_t(index);
}

namespace detail {

template <class Function, class Index>
struct TabulatedItem {
  mutable ::std::remove_const_t<Function> function;
  Index index;

  template <class T>
  HIPCUB_HOST_DEVICE const TabulatedItem& operator=(T&& value) const {
    function(index, ::std::forward<T>(value));
    return *this;
  }
};

}  // namespace detail

/// An output that calls `function(index, value)` for each value that is written.
template <class Function, class Index = ::std::ptrdiff_t>
class tabulate_output_iterator
    : public detail::IteratorFacade<tabulate_output_iterator<Function, Index>, void,
                                    detail::TabulatedItem<Function, Index>>,
      detail::MovesBy<Index> {
  using Item = detail::TabulatedItem<Function, Index>;

 public:
  tabulate_output_iterator() = default;
  HIPCUB_HOST_DEVICE tabulate_output_iterator(Function function, Index index = 0)
      : detail::MovesBy<Index>{index}, function_{function} {}

  HIPCUB_HOST_DEVICE Index index() const { return this->place; }

 private:
  friend detail::IteratorFacade<tabulate_output_iterator, void, Item>;

  HIPCUB_HOST_DEVICE Item dereference() const { return {function_.call, this->place}; }

  detail::Held<Function> function_;
};

template <class Function, class Index = ::std::ptrdiff_t>
HIPCUB_HOST_DEVICE tabulate_output_iterator<Function, Index> make_tabulate_output_iterator(
    Function function, Index index = 0) {
  return {function, index};
}

}  // namespace cuda

HIPCUB_DETAIL_END_QUIET
