// The iterators that pass another's items through a function as they are read or written.
#pragma once

#include <type_traits>

#include "crosscub/iterators/parts.hpp"

HIPCUB_DETAIL_BEGIN_QUIET

namespace cuda {
namespace detail {

template <class Function, class Base>
using transformed_t = call_result_t<Function, reference_t<Base>>;

// The facade of an iterator whose items are the results of a function.
template <class Derived, class Result>
using ResultFacade = IteratorFacade<Derived, ::std::decay_t<Result>, Result>;

template <class Write, class Base>
struct WrittenItem {
  mutable ::std::remove_const_t<Write> write;
  mutable Base place;

  template <class T>
  HIPCUB_HOST_DEVICE const WrittenItem& operator=(T&& value) const {
    *place = write(::std::forward<T>(value));
    return *this;
  }
};

template <class Read, class Write, class Base>
struct ReadOrWrittenItem {
  using Value = ::std::decay_t<transformed_t<Read, Base>>;

  mutable ::std::remove_const_t<Read> read;
  WrittenItem<Write, Base> written;

  ReadOrWrittenItem(const ReadOrWrittenItem&) = default;
  HIPCUB_HOST_DEVICE ReadOrWrittenItem(const Read& reader, const WrittenItem<Write, Base>& item)
      : read(reader), written(item) {}

  HIPCUB_HOST_DEVICE operator Value() const { return read(*written.place); }

  template <class T>
  HIPCUB_HOST_DEVICE const ReadOrWrittenItem& operator=(const T& value) const {
    written = value;
    return *this;
  }
  // As with references, `*a = *b` copies the item.
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment)
  HIPCUB_HOST_DEVICE const ReadOrWrittenItem& operator=(const ReadOrWrittenItem& other) const {
    return *this = other.operator Value();
  }
};

}  // namespace detail

/// Item i is `function(base[i])`.
template <class Function, class Base>
class transform_iterator : public detail::ResultFacade<transform_iterator<Function, Base>,
                                                       detail::transformed_t<Function, Base>>,
                           detail::MovesBy<Base> {
  using Result = detail::transformed_t<Function, Base>;

 public:
  using iterator_category = detail::category_t<Base>;

  transform_iterator() = default;
  HIPCUB_HOST_DEVICE transform_iterator(Base base, Function function)
      : detail::MovesBy<Base>{base}, function_{function} {}

  HIPCUB_HOST_DEVICE Base base() const { return this->place; }

  // The facade's would call a copy of the function, whose result may refer into that copy.
  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method)
  HIPCUB_HOST_DEVICE Result operator[](::std::ptrdiff_t n) const {
    return function_.call(base()[n]);
  }

 private:
  friend detail::ResultFacade<transform_iterator, Result>;

  HIPCUB_HOST_DEVICE Result dereference() const { return function_.call(*base()); }

  detail::Held<Function> function_;
};

template <class Base, class Function>
HIPCUB_HOST_DEVICE transform_iterator<Function, Base> make_transform_iterator(Base base,
                                                                              Function function) {
  return {base, function};
}

/// An output that stores `function(value)` in `base`.
template <class Function, class Base>
class transform_output_iterator
    : public detail::IteratorFacade<transform_output_iterator<Function, Base>, void,
                                    detail::WrittenItem<Function, Base>>,
      detail::MovesBy<Base> {
  using Item = detail::WrittenItem<Function, Base>;

 public:
  using iterator_category = detail::category_t<Base>;

  transform_output_iterator() = default;
  HIPCUB_HOST_DEVICE transform_output_iterator(Base base, Function function)
      : detail::MovesBy<Base>{base}, function_{function} {}

  HIPCUB_HOST_DEVICE Base base() const { return this->place; }

 private:
  friend detail::IteratorFacade<transform_output_iterator, void, Item>;

  HIPCUB_HOST_DEVICE Item dereference() const { return {function_.call, this->place}; }

  detail::Held<Function> function_;
};

template <class Base, class Function>
HIPCUB_HOST_DEVICE transform_output_iterator<Function, Base> make_transform_output_iterator(
    Base base, Function function) {
  return {base, function};
}

/// Reading gives `read(base[i])`, and writing stores `write(value)`.
template <class Read, class Write, class Base>
class transform_input_output_iterator
    : public detail::IteratorFacade<transform_input_output_iterator<Read, Write, Base>,
                                    ::std::decay_t<detail::transformed_t<Read, Base>>,
                                    detail::ReadOrWrittenItem<Read, Write, Base>>,
      detail::MovesBy<Base> {
  using Item = detail::ReadOrWrittenItem<Read, Write, Base>;

 public:
  using iterator_category = detail::category_t<Base>;

  transform_input_output_iterator() = default;
  HIPCUB_HOST_DEVICE transform_input_output_iterator(Base base, Read read, Write write)
      : detail::MovesBy<Base>{base}, read_{read}, write_{write} {}

  HIPCUB_HOST_DEVICE Base base() const { return this->place; }

 private:
  friend detail::IteratorFacade<transform_input_output_iterator, typename Item::Value, Item>;

  HIPCUB_HOST_DEVICE Item dereference() const { return {read_.call, {write_.call, this->place}}; }

  detail::Held<Read> read_;
  detail::Held<Write> write_;
};

template <class Base, class Read, class Write>
HIPCUB_HOST_DEVICE transform_input_output_iterator<Read, Write, Base>
make_transform_input_output_iterator(Base base, Read read, Write write) {
  return {base, read, write};
}

}  // namespace cuda

HIPCUB_DETAIL_END_QUIET
