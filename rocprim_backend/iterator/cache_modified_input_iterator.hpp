#pragma once

#include <cstddef>
#include <type_traits>

#include "hipcub_core/types/iterator_facade.hpp"
#include "rocprim_backend/thread/thread_load.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Reads an array by `ThreadLoad<Modifier>`, in device code only. On NVIDIA it is CUB's own, which
/// has no `--`, no `<` and no usable `->`.
template <CacheLoadModifier Modifier, class ValueType, class OffsetT = std::ptrdiff_t>
class CacheModifiedInputIterator
    : public detail::IteratorFacade<CacheModifiedInputIterator<Modifier, ValueType, OffsetT>,
                                    ValueType, ValueType, OffsetT> {
 public:
  /// Random access, for Thrust on the device only.
  using iterator_category = detail::DeviceCategory;

  ValueType* ptr;  ///< The current item.

  /// Starts at `pointer`, which may be `const` or `volatile`.
  template <class Qualified>
  HIPCUB_HOST_DEVICE CacheModifiedInputIterator(Qualified* pointer)
      : ptr(const_cast<std::remove_cv_t<Qualified>*>(pointer)) {}
  /// Points at nothing.
  HIPCUB_HOST_DEVICE CacheModifiedInputIterator(std::nullptr_t) : ptr(nullptr) {}

 private:
  friend detail::IteratorFacade<CacheModifiedInputIterator, ValueType, ValueType, OffsetT>;

  HIPCUB_DEVICE ValueType dereference() const { return ThreadLoad<Modifier>(ptr); }
  HIPCUB_HOST_DEVICE void advance(std::ptrdiff_t n) { ptr += n; }
  HIPCUB_HOST_DEVICE std::ptrdiff_t distance_from(const CacheModifiedInputIterator& other) const {
    return ptr - other.ptr;
  }
};

END_HIPCUB_NAMESPACE
