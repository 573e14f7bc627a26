// gfx942 has no texture unit, and NVIDIA's shares its cache with ordinary loads but limits the
// array's length and alignment. So this reads with ordinary loads and binds nothing.
#pragma once

#include <cstddef>
#include <type_traits>

#include "hipcub/config.hpp"
#include "hipcub_core/types/iterator_facade.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Reads device memory that does not change during the kernel. It uses ordinary cached loads and no
/// texture, so the array may have any length and alignment.
template <class T, class OffsetT = std::ptrdiff_t>
class TexObjInputIterator
    : public detail::IteratorFacade<TexObjInputIterator<T, OffsetT>, T, T, OffsetT> {
 public:
  /// Random access, for Thrust on the device only.
  using iterator_category = detail::DeviceCategory;

  /// Points at nothing until `BindTexture`.
  HIPCUB_HOST_DEVICE TexObjInputIterator() : item_(nullptr) {}

  /// Points the iterator at item number `offset` of the array.
  template <class Qualified>
  hipError_t BindTexture(Qualified* array, size_t /*bytes*/ = ~size_t{0}, size_t offset = 0) {
    item_ = const_cast<std::remove_cv_t<Qualified>*>(array) + offset;
    return hipSuccess;
  }

  /// Does nothing, since no texture is bound.
  hipError_t UnbindTexture() { return hipSuccess; }

 private:
  friend detail::IteratorFacade<TexObjInputIterator, T, T, OffsetT>;

  HIPCUB_DETAIL_CALLS_USER_CODE
  HIPCUB_HOST_DEVICE T dereference() const { return *item_; }
  HIPCUB_HOST_DEVICE void advance(std::ptrdiff_t n) { item_ += n; }
  HIPCUB_HOST_DEVICE std::ptrdiff_t distance_from(const TexObjInputIterator& other) const {
    return item_ - other.item_;
  }
  template <class Stream>
  void print(Stream& out) const {
    out << '[' << static_cast<const void*>(item_) << ']';
  }

  const T* item_;
};

END_HIPCUB_NAMESPACE
