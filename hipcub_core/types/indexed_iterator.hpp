// Iterators made from a function of the index, for calls that are composed of other calls.
#pragma once

#include <cstddef>
#include <type_traits>

#include "hipcub_core/types/iterator_facade.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Item i is `access(i)`, of type Reference.
template <class Value, class Access, class Reference = Value>
class IndexedIterator
    : public IteratorFacade<IndexedIterator<Value, Access, Reference>, Value, Reference> {
 public:
  HIPCUB_HOST_DEVICE explicit IndexedIterator(const Access& access) : access_(access) {}

 private:
  friend IteratorFacade<IndexedIterator, Value, Reference>;

  HIPCUB_DETAIL_CALLS_USER_CODE
  HIPCUB_HOST_DEVICE Reference dereference() const { return access_(index_); }
  HIPCUB_HOST_DEVICE void advance(std::ptrdiff_t n) { index_ += n; }
  HIPCUB_HOST_DEVICE std::ptrdiff_t distance_from(const IndexedIterator& other) const {
    return index_ - other.index_;
  }

  mutable Access access_;  // It may hold a user's iterator whose operators are not const.
  std::ptrdiff_t index_ = 0;
};

// `op` of the item at an index, cast to Result.
template <class Result, class Input, class Op>
struct ReadTransformed {
  mutable Input input;
  mutable std::remove_const_t<Op> op;

  HIPCUB_DEVICE Result operator()(std::ptrdiff_t index) const {
    value_t<Input> item = input[index];
    return static_cast<Result>(op(item));
  }
};

template <class Input, class Op>
using HoldsAt = ReadTransformed<bool, Input, Op>;

template <class Value, class Write>
struct WriteProxy {
  mutable std::remove_const_t<Write> write;
  std::ptrdiff_t index;

  HIPCUB_DEVICE const WriteProxy& operator=(const Value& value) const {
    write(index, value);
    return *this;
  }
};

template <class Value, class Write>
struct MakeWriteProxy {
  Write write;

  HIPCUB_HOST_DEVICE WriteProxy<Value, Write> operator()(std::ptrdiff_t index) const {
    return {write, index};
  }
};

// An output iterator that calls `write(i, value)` when item i is assigned.
template <class Value, class Write>
HIPCUB_HOST_DEVICE auto make_indexed_output(const Write& write) {
  using Access = MakeWriteProxy<Value, Write>;
  return IndexedIterator<Value, Access, WriteProxy<Value, Write>>(Access{write});
}

// Writes the two halves of a KeyValuePair to two outputs.
template <class KeyOutput, class ValueOutput>
struct WriteKeyAndValue {
  KeyOutput keys;
  ValueOutput values;

  template <class Pair>
  HIPCUB_DEVICE void operator()(std::ptrdiff_t index, const Pair& pair) {
    keys[index] = pair.key;
    values[index] = pair.value;
  }
};

}  // namespace detail
END_HIPCUB_NAMESPACE
