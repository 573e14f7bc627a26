#pragma once

#include <cstring>

#include "hipcub_core/platform/config.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Shows a thread's items to a vendor's sort as another type with the same bits. What the sort makes
// of them goes back to the items when this is destroyed.
template <class StandIn, class T, int Items>
class StandIns {
  static_assert(sizeof(StandIn) == sizeof(T));

 public:
  StandIn items[Items];

  HIPCUB_DEVICE HIPCUB_FORCEINLINE explicit StandIns(T (&originals)[Items])
      : originals_(originals) {
    memcpy(static_cast<void*>(items), static_cast<const void*>(originals), sizeof items);
  }
  StandIns(const StandIns&) = delete;
  StandIns& operator=(const StandIns&) = delete;
  HIPCUB_DEVICE HIPCUB_FORCEINLINE ~StandIns() {
    memcpy(static_cast<void*>(originals_), static_cast<const void*>(items), sizeof items);
  }

 private:
  T* originals_;
};

template <class T, int Items>
class StandIns<T, T, Items> {
 public:
  T (&items)[Items];

  HIPCUB_DEVICE HIPCUB_FORCEINLINE explicit StandIns(T (&originals)[Items]) : items(originals) {}
};

}  // namespace detail
END_HIPCUB_NAMESPACE
