#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <cstddef>
#include <rocprim/device/device_transform.hpp>
#include <rocprim/iterator/counting_iterator.hpp>
#include <rocprim/iterator/discard_iterator.hpp>
#include <type_traits>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/call/route.hpp"
#include "hipcub_core/platform/runtime.hpp"
#include "hipcub_core/problem/for_each.hpp"
#include "hipcub_core/types/proxy_reference.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <class Offset, class Op>
struct CallForEffect {
  mutable std::remove_const_t<Op> op;

  HIPCUB_DEVICE bool operator()(Offset index) const {
    op(index);
    return false;
  }
};

// Calls `op(Offset index)` for each index below `count`.
template <class Offset, class Op>
hipError_t bulk(Offset count, Op op, hipStream_t stream) {
  return ::rocprim::transform(::rocprim::counting_iterator<Offset>(0),
                              ::rocprim::discard_iterator(), count, CallForEffect<Offset, Op>{op},
                              stream);
}

struct Bulk : VendorRoute {
  template <class Problem>
  static hipError_t run(const Problem& problem) {
    return backend::bulk(loop_index_t<typename Problem::Count>(problem.count), problem.op,
                         problem.stream);
  }
};

template <class Items, class Op>
struct CallOnItem {
  Items items;
  Op op;

  HIPCUB_DEVICE void operator()(std::ptrdiff_t index) {
    static_cast<void>(op(unwrap_proxy(items[index])));
  }
};

struct ForEach : VendorRoute {
  template <class Problem>
  static hipError_t run(const Problem& problem) {
    using Call = CallOnItem<decltype(Problem::items), decltype(Problem::op)>;
    return backend::bulk(loop_index_t<typename Problem::Count>(problem.count),
                         Call{problem.items, problem.op}, problem.stream);
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
