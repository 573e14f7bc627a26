#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <rocprim/rocprim_version.hpp>
#include <rocprim/warp/warp_reduce.hpp>
#include <rocprim/warp/warp_scan.hpp>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/collectives/shuffling_warp.hpp"
#include "rocprim_backend/logical_warp.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// A user's operator, for rocPRIM, which passes temporaries and const items.
template <class T, class Op>
struct RocprimOperator {
  Op& op;

  HIPCUB_DEVICE HIPCUB_FORCEINLINE T operator()(const T& left, const T& right) const {
    return portable::combine<T>(op, left, right);
  }
};

// In rocPRIM 3 a scan runs the operator in every lane, also in those that have received nothing.
// Version 4.2 is the first that is known not to.
inline constexpr int kRocprimVersion = ROCPRIM_VERSION;
template <class T, class Op>
inline constexpr bool kRocprimScans = portable::kIsBuiltIn<T, Op> || kRocprimVersion >= 400200;

// A ShufflingWarp that uses rocPRIM's faster moves between lanes, for the widths and types that
// rocPRIM takes.
template <class Dialect, int Threads = kWholeWarp>
struct RocprimWarp : portable::ShufflingWarp<LogicalWarp<Dialect, Threads>> {
 private:
  using Warp = portable::ShufflingWarp<LogicalWarp<Dialect, Threads>>;
  template <class T>
  static constexpr bool kRocprimServes = Warp::kIsPowerOfTwo && Warp::kFits && !needs_box_v<T>;

 public:
  // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): they stand in for the base's.
  template <class T, class Op>
  HIPCUB_DEVICE static T scan(T partial, Op& op) {
    HIPCUB_DETAIL_IN_GROUPS_OF(Warp::kThreads);
    if constexpr (kRocprimServes<T> && kRocprimScans<T, Op>) {
      using Vendor = ::rocprim::warp_scan<T, unsigned{Warp::kThreads}>;
      typename Vendor::storage_type no_storage;
      Vendor().inclusive_scan(partial, partial, no_storage, RocprimOperator<T, Op>{op});
      return partial;
    } else {
      return Warp::scan(partial, op);
    }
  }

  template <class T, class Op>
  HIPCUB_DEVICE static T reduce(T item, Op& op) {
    HIPCUB_DETAIL_IN_GROUPS_OF(Warp::kThreads);
    if constexpr (!kRocprimServes<T>) {
      return Warp::reduce(item, op);
    } else if constexpr (portable::kIsBuiltIn<T, Op>) {
      using Vendor = ::rocprim::warp_reduce<T, unsigned{Warp::kThreads}>;
      typename Vendor::storage_type no_storage;
      Vendor().reduce(item, item, no_storage, op);
      return item;
    } else {
      // On 64 lanes rocPRIM's reduction gives the operator stale registers in the first rows. Its
      // scan takes the same steps, but only in the lanes that have received something.
      return Warp::shuffle(scan(item, op), Warp::kThreads - 1);
    }
  }
  // NOLINTEND(bugprone-derived-method-shadowing-base-method)
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
