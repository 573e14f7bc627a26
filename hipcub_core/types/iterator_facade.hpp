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
  using self_type = Derived;
  using value_type = Value;
  using reference = Reference;
  using pointer = Value*;
  using difference_type = Difference;
  using iterator_category = AnySystemCategory;

  HIPCUB_HOST_DEVICE Reference operator*() const { return self().dereference(); }
  HIPCUB_HOST_DEVICE ArrowProxy<Reference> operator->() const { return {**this}; }
  HIPCUB_HOST_DEVICE Reference operator[](Difference n) const { return *(self() + n); }

  HIPCUB_HOST_DEVICE Derived& operator+=(Difference n) {
    static_cast<Derived&>(*this).advance(n);
    return static_cast<Derived&>(*this);
  }
  HIPCUB_HOST_DEVICE Derived& operator-=(Difference n) { return *this += Difference(0) - n; }
  HIPCUB_HOST_DEVICE Derived& operator++() { return *this += 1; }
  HIPCUB_HOST_DEVICE Derived& operator--() { return *this -= 1; }
  HIPCUB_HOST_DEVICE Derived operator++(int) { return ++*this - 1; }
  HIPCUB_HOST_DEVICE Derived operator--(int) { return --*this + 1; }

  HIPCUB_HOST_DEVICE Derived operator+(Difference n) const { return Derived(self()) += n; }
  HIPCUB_HOST_DEVICE Derived operator-(Difference n) const { return Derived(self()) -= n; }
  HIPCUB_HOST_DEVICE friend Derived operator+(Difference n, const Derived& it) { return it + n; }
  HIPCUB_HOST_DEVICE Difference operator-(const Derived& other) const { return lead(other); }

  HIPCUB_HOST_DEVICE friend bool operator==(const Derived& a, const Derived& b) {
    return a.lead(b) == 0;
  }
  HIPCUB_HOST_DEVICE friend bool operator<(const Derived& a, const Derived& b) {
    return a.lead(b) < 0;
  }
  HIPCUB_HOST_DEVICE friend bool operator!=(const Derived& a, const Derived& b) {
    return !(a == b);
  }
  HIPCUB_HOST_DEVICE friend bool operator>(const Derived& a, const Derived& b) { return b < a; }
  HIPCUB_HOST_DEVICE friend bool operator<=(const Derived& a, const Derived& b) { return !(b < a); }
  HIPCUB_HOST_DEVICE friend bool operator>=(const Derived& a, const Derived& b) { return !(a < b); }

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
