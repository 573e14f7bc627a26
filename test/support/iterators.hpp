// Iterators over a buffer that are not pointers, and so take the vendors' generic paths.
#pragma once

#include <cstddef>

#include "hipcub_core/types/iterator_facade.hpp"
#include "test/support/harness.hpp"

namespace test {

// Behaves exactly like the pointer.
template <class T>
class IdentityIterator : public hipcub::detail::IteratorFacade<IdentityIterator<T>, T, T&> {
 public:
  explicit IdentityIterator(const Buffer<T>& buffer) : item_(buffer.get()) {}

  HIPCUB_HOST_DEVICE T& dereference() const { return *item_; }
  HIPCUB_HOST_DEVICE void advance(std::ptrdiff_t n) { item_ += n; }
  HIPCUB_HOST_DEVICE std::ptrdiff_t distance_from(const IdentityIterator& other) const {
    return item_ - other.item_;
  }

 private:
  T* item_;
};

// Fails the test when it is dereferenced outside its buffer, also to read, and however far off.
template <class T>
class CheckedIterator : public hipcub::detail::IteratorFacade<CheckedIterator<T>, T, T&> {
 public:
  explicit CheckedIterator(const Buffer<T>& buffer)
      : items_(buffer.get()), size_(buffer.size()), violation_(buffer.violation_flag()) {}

  HIPCUB_HOST_DEVICE T& dereference() const {
    if (size_t(index_) < size_) return items_[index_];
    *violation_ = 0;
    return items_[-1];  // In the guard zone, which is safe to touch.
  }
  HIPCUB_HOST_DEVICE void advance(std::ptrdiff_t n) { index_ += n; }
  HIPCUB_HOST_DEVICE std::ptrdiff_t distance_from(const CheckedIterator& other) const {
    return (items_ + index_) - (other.items_ + other.index_);
  }

 private:
  T* items_;
  size_t size_;
  unsigned char* violation_;
  std::ptrdiff_t index_ = 0;
};

}  // namespace test
