#pragma once

#include <cstddef>
#include <type_traits>

#include "hipcub_core/types/iterator_facade.hpp"
#include "rocprim_backend/thread/thread_store.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <CacheStoreModifier Modifier, class T>
struct StoreProxy {
  T* address;

  HIPCUB_DEVICE T operator=(T value) const {
    ThreadStore<Modifier>(address, value);
    return value;
  }
};

}  // namespace detail::backend

/// Writes an array by `ThreadStore<Modifier>`, in device code only. On NVIDIA it is CUB's own,
/// which has no `--`, no `<` and no usable `->`.
template <CacheStoreModifier Modifier, class ValueType, class OffsetT = std::ptrdiff_t>
class CacheModifiedOutputIterator
    : public detail::IteratorFacade<CacheModifiedOutputIterator<Modifier, ValueType, OffsetT>, void,
                                    detail::backend::StoreProxy<Modifier, ValueType>, OffsetT> {
 public:
  /// Random access, for Thrust on the device only.
  using iterator_category = detail::DeviceCategory;

  /// Starts at `pointer`, which may be `volatile`.
  template <class Qualified>
  HIPCUB_HOST_DEVICE CacheModifiedOutputIterator(Qualified* pointer)
      : address_(const_cast<std::remove_cv_t<Qualified>*>(pointer)) {}

 private:
  using Proxy = detail::backend::StoreProxy<Modifier, ValueType>;
  friend detail::IteratorFacade<CacheModifiedOutputIterator, void, Proxy, OffsetT>;

  HIPCUB_HOST_DEVICE Proxy dereference() const { return {address_}; }
  HIPCUB_HOST_DEVICE void advance(std::ptrdiff_t n) { address_ += n; }
  HIPCUB_HOST_DEVICE std::ptrdiff_t distance_from(const CacheModifiedOutputIterator& other) const {
    return address_ - other.address_;
  }

  ValueType* address_;
};

END_HIPCUB_NAMESPACE
