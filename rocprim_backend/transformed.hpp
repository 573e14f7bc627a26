#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <rocprim/iterator/transform_iterator.hpp>
#include <type_traits>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/types/indexed_iterator.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <class Result, class Item, class Op>
struct TransformCopy {
  mutable std::remove_const_t<Op> op;

  HIPCUB_DEVICE Result operator()(Item item) const { return static_cast<Result>(op(item)); }
};

// An iterator over `op` of each item. rocPRIM's saves a kernel the addition of an index, but asks
// more of its input than users' iterators may offer.
template <class Result, class Input, class Op>
auto transformed(Input input, Op op) {
  if constexpr (std::is_pointer_v<Input>) {
    using Transform = TransformCopy<Result, value_t<Input>, Op>;
    return ::rocprim::transform_iterator<Input, Transform, Result>(input, Transform{op});
  } else {
    using Read = ReadTransformed<Result, Input, Op>;
    return IndexedIterator<Result, Read>(Read{input, op});
  }
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
