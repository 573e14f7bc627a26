// Segment i is [begins[i], ends[i]), and is empty if that ends before it begins.
#pragma once

#include <cstddef>
#include <type_traits>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/types/indexed_iterator.hpp"
#include "hipcub_core/types/numbers.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <class Begins, class Ends>
struct Segments {
  static_assert(std::is_integral_v<value_t<Begins>> && std::is_integral_v<value_t<Ends>>,
                "The offsets of segments must be integers.");
  using Offset = signed_offset_t<std::common_type_t<value_t<Begins>, value_t<Ends>>>;

  Begins begins;
  Ends ends;

  HIPCUB_DEVICE Offset begin(std::ptrdiff_t segment) { return begins[segment]; }
  // Never before the begin, which the vendors take for granted.
  HIPCUB_DEVICE Offset end(std::ptrdiff_t segment) {
    return larger_of<Offset>(ends[segment], begin(segment));
  }
  HIPCUB_DEVICE bool is_empty(std::ptrdiff_t segment) { return end(segment) == begin(segment); }
};

// The offsets of segments that have one size, and follow one another from the first item on.
class EvenOffsets : public IteratorFacade<EvenOffsets, int> {
 public:
  HIPCUB_HOST_DEVICE explicit EvenOffsets(int segment_size) : segment_size_(segment_size) {}

  HIPCUB_HOST_DEVICE int segment_size() const { return segment_size_; }

 private:
  friend IteratorFacade<EvenOffsets, int>;

  HIPCUB_HOST_DEVICE int dereference() const { return int(segment_ * unsigned(segment_size_)); }
  HIPCUB_HOST_DEVICE void advance(std::ptrdiff_t n) { segment_ += unsigned(n); }
  HIPCUB_HOST_DEVICE std::ptrdiff_t distance_from(const EvenOffsets& other) const {
    return std::ptrdiff_t{segment_} - other.segment_;
  }

  int segment_size_;
  unsigned segment_ = 0;
};

template <class Segments>
inline constexpr bool are_even_v = std::is_same_v<decltype(Segments::begins), EvenOffsets>;

template <class Offset, class Segments>
struct ReadBound {
  Segments segments;
  bool read_end;

  HIPCUB_DEVICE Offset operator()(std::ptrdiff_t segment) {
    return Offset(read_end ? segments.end(segment) : segments.begin(segment));
  }
};

// Iterators over the begins and the ends. They have one type, as rocPRIM needs.
template <class Offset, class Segments>
HIPCUB_HOST_DEVICE auto begins_as(const Segments& segments) {
  return IndexedIterator<Offset, ReadBound<Offset, Segments>>({segments, false});
}
template <class Offset, class Segments>
HIPCUB_HOST_DEVICE auto ends_as(const Segments& segments) {
  return IndexedIterator<Offset, ReadBound<Offset, Segments>>({segments, true});
}

}  // namespace detail
END_HIPCUB_NAMESPACE
