#pragma once

#include <cstddef>
#include <type_traits>

#include "hipcub/config.hpp"
#include "hipcub_core/types/iterator_facade.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Passes each item of another iterator through a function when it is read. `OffsetT` is ignored.
template <class ValueType, class ConversionOp, class InputIteratorT, class OffsetT = std::ptrdiff_t>
class TransformInputIterator
    : public detail::IteratorFacade<
          TransformInputIterator<ValueType, ConversionOp, InputIteratorT, OffsetT>, ValueType> {
 public:
  using unary_function = ConversionOp;  ///< The function's type.

  /// Item `i` is `convert(input[i])`.
  HIPCUB_HOST_DEVICE TransformInputIterator(InputIteratorT input, ConversionOp convert)
      : input_(input), convert_{convert} {}

  // Many clients' inputs have only these two operators.
  /// The item `n` places on.
  HIPCUB_DETAIL_CALLS_USER_CODE
  HIPCUB_HOST_DEVICE ValueType operator[](std::ptrdiff_t n) const {
    return convert_.call(input_[n]);
  }
  /// The iterator `n` places on.
  HIPCUB_DETAIL_CALLS_USER_CODE
  HIPCUB_HOST_DEVICE TransformInputIterator operator+(std::ptrdiff_t n) const {
    return TransformInputIterator(input_ + n, convert_.call);
  }

 private:
  friend detail::IteratorFacade<TransformInputIterator, ValueType>;

  HIPCUB_DETAIL_CALLS_USER_CODE
  HIPCUB_HOST_DEVICE ValueType dereference() const { return convert_.call(*input_); }
  HIPCUB_DETAIL_CALLS_USER_CODE
  HIPCUB_HOST_DEVICE void advance(std::ptrdiff_t n) { input_ += n; }
  HIPCUB_DETAIL_CALLS_USER_CODE
  HIPCUB_HOST_DEVICE std::ptrdiff_t distance_from(const TransformInputIterator& other) const {
    return input_ - other.input_;
  }

  // A reference cannot itself be mutable.
  struct Conversion {
    std::remove_const_t<ConversionOp> call;
  };

  std::remove_const_t<InputIteratorT> input_;
  mutable Conversion convert_;  // Its call operator need not be const.
};

END_HIPCUB_NAMESPACE
