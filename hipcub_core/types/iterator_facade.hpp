// Builds a random-access iterator out of three operations.
#pragma once

#include <cstddef>
#include <iosfwd>
#include <iterator>

#include "hipcub_core/platform/config.hpp"
#include "hipcub_core/types/iterator_category.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Keeps an item that was made on the fly alive until the end of the expression `it->member`.
template <class Item>
struct ArrowProxy {
  Item item;

  HIPCUB_HOST_DEVICE auto* operator->() const { return &item; }
};

// `Derived` befriends this class and provides dereference(), advance(n) and distance_from(other).
// It may add print(stream), for operator<<.
template <class Derived, class Value, class Reference = Value, class Difference = std::ptrdiff_t>
class IteratorFacade {
 public:
  using self_type = Derived;                    ///< The iterator's own type.
  using value_type = Value;                     ///< The type of an item; `void` for an output.
  using reference = Reference;                  ///< What dereferencing returns.
  using pointer = Value*;                       ///< A pointer to an item.
  using difference_type = Difference;           ///< The type of a distance.
  using iterator_category = AnySystemCategory;  ///< Random access; for Thrust, in any system.

  /// The current item.
  HIPCUB_HOST_DEVICE Reference operator*() const { return self().dereference(); }
  /// Reaches a member of the current item.
  HIPCUB_HOST_DEVICE ArrowProxy<Reference> operator->() const { return {**this}; }
  /// The item `n` places on.
  HIPCUB_HOST_DEVICE Reference operator[](Difference n) const { return *(self() + n); }

  /// Moves `n` places on.
  HIPCUB_HOST_DEVICE Derived& operator+=(Difference n) {
    static_cast<Derived&>(*this).advance(n);
    return static_cast<Derived&>(*this);
  }
  /// Moves `n` places back.
  HIPCUB_HOST_DEVICE Derived& operator-=(Difference n) { return *this += Difference(0) - n; }
  /// Moves one place on.
  HIPCUB_HOST_DEVICE Derived& operator++() { return *this += 1; }
  /// Moves one place back.
  HIPCUB_HOST_DEVICE Derived& operator--() { return *this -= 1; }
  /// Moves one place on, and returns the iterator as it was.
  HIPCUB_HOST_DEVICE Derived operator++(int) { return ++*this - 1; }
  /// Moves one place back, and returns the iterator as it was.
  HIPCUB_HOST_DEVICE Derived operator--(int) { return --*this + 1; }

  /// The iterator `n` places on.
  HIPCUB_HOST_DEVICE Derived operator+(Difference n) const { return Derived(self()) += n; }
  /// The iterator `n` places back.
  HIPCUB_HOST_DEVICE Derived operator-(Difference n) const { return Derived(self()) -= n; }
  /// The iterator `n` places on from `it`.
  HIPCUB_HOST_DEVICE friend Derived operator+(Difference n, const Derived& it) { return it + n; }
  /// The distance from `other` to this iterator.
  HIPCUB_HOST_DEVICE Difference operator-(const Derived& other) const { return lead(other); }

  /// Whether both are at the same place.
  HIPCUB_HOST_DEVICE friend bool operator==(const Derived& a, const Derived& b) {
    return a.lead(b) == 0;
  }
  /// Whether `a` is before `b`.
  HIPCUB_HOST_DEVICE friend bool operator<(const Derived& a, const Derived& b) {
    return a.lead(b) < 0;
  }
  /// Whether they are at different places.
  HIPCUB_HOST_DEVICE friend bool operator!=(const Derived& a, const Derived& b) {
    return !(a == b);
  }
  /// Whether `a` is after `b`.
  HIPCUB_HOST_DEVICE friend bool operator>(const Derived& a, const Derived& b) { return b < a; }
  /// Whether `a` is not after `b`.
  HIPCUB_HOST_DEVICE friend bool operator<=(const Derived& a, const Derived& b) { return !(b < a); }
  /// Whether `a` is not before `b`.
  HIPCUB_HOST_DEVICE friend bool operator>=(const Derived& a, const Derived& b) { return !(a < b); }

  /// Prints the iterator's state, for debugging. Some iterators print nothing.
  template <class Char, class CharTraits>
  friend std::basic_ostream<Char, CharTraits>& operator<<(std::basic_ostream<Char, CharTraits>& out,
                                                          const Derived& it) {
    it.print_derived(out);
    return out;
  }

 private:
  friend Derived;
  IteratorFacade() = default;

  HIPCUB_HOST_DEVICE const Derived& self() const { return static_cast<const Derived&>(*this); }
  // Signed even where Difference is not.
  HIPCUB_HOST_DEVICE std::ptrdiff_t lead(const Derived& other) const {
    return self().distance_from(other);
  }

  template <class Stream>
  void print_derived(Stream& out) const {
    self().print(out);
  }
  template <class Stream>
  void print(Stream& /*out*/) const {}
};

}  // namespace detail
END_HIPCUB_NAMESPACE
