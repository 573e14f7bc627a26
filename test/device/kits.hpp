// The kinds of item and argument that ordinary code brings, for every_call.hpp.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>

#include "hipcub/config.hpp"
#include "hipcub_core/types/iterator_facade.hpp"
#include "hipcub_core/types/numbers.hpp"

namespace test {

template <class Derived>
struct Quantity {  // NOLINT(bugprone-crtp-constructor-accessibility): it only adds friends.
  HIPCUB_DEVICE friend Derived operator+(const Derived& a, const Derived& b) {
    return Derived(a.value + b.value);
  }
  HIPCUB_DEVICE friend bool operator==(const Derived& a, const Derived& b) {
    return a.value == b.value;
  }
  HIPCUB_DEVICE friend bool operator<(const Derived& a, const Derived& b) {
    return a.value < b.value;
  }
  HIPCUB_DEVICE friend bool operator>(const Derived& a, const Derived& b) {
    return a.value > b.value;
  }
};

// Has no default constructor.
struct Metres : Quantity<Metres> {
  int value;

  HIPCUB_HOST_DEVICE explicit Metres(int number) : value(number) {}
};

// Its constructors are for the device only, and have bodies, which nvcc drops on the host.
struct Seconds : Quantity<Seconds> {
  int value;

  HIPCUB_DEVICE Seconds() { value = 1; }
  HIPCUB_DEVICE explicit Seconds(int number) { value = number; }
};

HIPCUB_DEVICE inline int number_of(const Metres& item) { return item.value; }
HIPCUB_DEVICE inline int number_of(const Seconds& item) { return item.value; }

// Stands for an item in memory, as the references of Thrust and of a vector of bits do.
template <class T>
struct Proxy {
  T* item;

  HIPCUB_HOST_DEVICE explicit Proxy(T* address) : item(address) {}
  Proxy(const Proxy&) = default;
  HIPCUB_HOST_DEVICE operator T() const { return *item; }
  HIPCUB_HOST_DEVICE const Proxy& operator=(const T& value) const { return *item = value, *this; }
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it assigns the item.
  HIPCUB_HOST_DEVICE const Proxy& operator=(const Proxy& other) const { return *this = T(other); }
};

template <class T>
class ProxyIterator : public hipcub::detail::IteratorFacade<ProxyIterator<T>, T, Proxy<T>> {
 public:
  ProxyIterator() = default;
  HIPCUB_HOST_DEVICE explicit ProxyIterator(T* item) : item_(item) {}

  HIPCUB_HOST_DEVICE Proxy<T> dereference() const { return Proxy<T>(item_); }
  HIPCUB_HOST_DEVICE void advance(std::ptrdiff_t n) { item_ += n; }
  HIPCUB_HOST_DEVICE std::ptrdiff_t distance_from(const ProxyIterator& other) const {
    return item_ - other.item_;
  }

 private:
  T* item_;
};

template <class NumberType, class ItemType = NumberType>
struct PlainKit {
  using Number = NumberType;
  using Item = ItemType;
  template <class T>
  using Operand = const T&;

  template <class T>
  static const T* in(T* items) {
    return items;
  }
  template <class T>
  static T* out(T* items) {
    return items;
  }
};

template <class Base>
struct WithMutableOperands : Base {
  template <class T>
  using Operand = T&;
};

template <class Base>
struct WithVolatile : Base {
  template <class T>
  static const volatile T* in(T* items) {
    return items;
  }
  template <class T>
  static volatile T* out(T* items) {
    return items;
  }
};

template <class Base>
struct WithProxies : Base {
  template <class T>
  static ProxyIterator<T> in(T* items) {
    return ProxyIterator<T>(items);
  }
  template <class T>
  static ProxyIterator<T> out(T* items) {
    return ProxyIterator<T>(items);
  }
};

template <class T>
T from_bits(int bits) {
  return hipcub::detail::bit_cast<T>(bits);
}

}  // namespace test

// These have only the members that the calls need.
template <>
struct std::numeric_limits<test::Metres> {
  static test::Metres lowest() { return test::Metres(INT32_MIN); }
};
template <>
struct std::numeric_limits<test::Seconds> {
  static test::Seconds lowest() { return test::from_bits<test::Seconds>(INT32_MIN); }
};
