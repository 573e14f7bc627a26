#pragma once

#include <cstddef>

#include "hipcub/config.hpp"
#include "hipcub_core/types/iterator_facade.hpp"

BEGIN_HIPCUB_NAMESPACE

namespace detail {
struct Discard {
  template <class T>
  HIPCUB_HOST_DEVICE const Discard& operator=(const T& /*value*/) const {
    return *this;
  }
};
}  // namespace detail

/// An output that drops whatever is written to it.
template <class OffsetT = std::ptrdiff_t>
class DiscardOutputIterator : public detail::IteratorFacade<DiscardOutputIterator<OffsetT>, void,
                                                            detail::Discard, OffsetT> {
 public:
  /// The position `offset` matters only to distances and comparisons.
  HIPCUB_HOST_DEVICE DiscardOutputIterator(OffsetT offset = 0) : offset_(offset) {}

  /// Null. It is explicit so that no call takes the iterator for its temporary storage.
  HIPCUB_HOST_DEVICE explicit operator void*() const { return nullptr; }

 private:
  friend detail::IteratorFacade<DiscardOutputIterator, void, detail::Discard, OffsetT>;

  HIPCUB_HOST_DEVICE detail::Discard dereference() const { return {}; }
  HIPCUB_HOST_DEVICE void advance(OffsetT n) { offset_ += n; }
  HIPCUB_HOST_DEVICE std::ptrdiff_t distance_from(const DiscardOutputIterator& other) const {
    return std::ptrdiff_t(offset_) - std::ptrdiff_t(other.offset_);
  }
  template <class Stream>
  void print(Stream& out) const {
    out << '[' << offset_ << ']';
  }

  OffsetT offset_;
};

END_HIPCUB_NAMESPACE
