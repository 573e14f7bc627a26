#include "test/fuzz/host/items.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace fuzz {
namespace {

// The sum of many more might be rounded.
constexpr int kMostOfOneSign = 1 << 20;

// One number of an item, which may be an element of an array, and the layout of its bits.
class Number {
 public:
  explicit Number(const Field& field, int element = 0)
      : kind_(field.kind), offset_(field.offset + element * field.size), size_(field.size) {}

  [[nodiscard]] uint64_t read(const void* item) const {
    uint64_t bits = 0;
    std::memcpy(&bits, static_cast<const char*>(item) + offset_, size_);
    return bits;
  }
  void write(Item& item, uint64_t bits) const { std::memcpy(&item[offset_], &bits, size_); }

  [[nodiscard]] int width() const { return 8 * size_; }
  [[nodiscard]] uint64_t sign() const { return uint64_t{1} << (width() - 1); }
  [[nodiscard]] uint64_t all() const { return 2 * sign() - 1; }
  [[nodiscard]] bool is_minus_zero(uint64_t bits) const {
    return !is_integer(kind_) && bits == sign();
  }

  [[nodiscard]] uint64_t largest() const {
    if (kind_ == Kind::kUnsigned) return all();
    return (kind_ == Kind::kSigned ? sign() : infinity()) - 1;
  }
  [[nodiscard]] uint64_t lowest() const {
    if (kind_ == Kind::kUnsigned) return 0;
    return kind_ == Kind::kSigned ? sign() : sign() | largest();
  }

  [[nodiscard]] uint64_t in_radix_order(uint64_t bits) const {
    if (kind_ == Kind::kUnsigned) return bits;
    if (is_minus_zero(bits)) bits = 0;
    return bits ^ (kind_ != Kind::kSigned && (bits & sign()) != 0 ? all() : sign());
  }

  [[nodiscard]] __int128_t to_integer(uint64_t bits) const {
    return kind_ == Kind::kUnsigned ? __int128_t{bits} : __int128_t{bits ^ sign()} - sign();
  }

  // These two convert zero and normal numbers.
  [[nodiscard]] double to_double(uint64_t bits) const {
    const uint64_t magnitude = bits & ~sign();
    if (magnitude == 0) return 0;
    const double value = std::ldexp(double(unit() + magnitude % unit()),
                                    int(magnitude / unit()) - bias() - fraction_bits());
    return bits == magnitude ? value : -value;
  }
  [[nodiscard]] uint64_t from_double(double value) const {
    if (value == 0) return 0;
    const int exponent = std::ilogb(value);
    const auto significand = uint64_t(std::ldexp(std::abs(value), fraction_bits() - exponent));
    return (value < 0 ? sign() : 0) | ((exponent + bias() - 1) * unit() + significand);
  }

  // The number with the other sign, if its own is not that of `sign_of`. Zero has none.
  [[nodiscard]] uint64_t with_sign(uint64_t bits, int sign_of) const {
    const bool is_negative = (bits & sign()) != 0;
    if (kind_ == Kind::kUnsigned || sign_of == 0 || is_negative == (sign_of < 0)) return bits;
    if (kind_ == Kind::kSigned) return ~bits;
    return bits == 0 ? 0 : bits ^ sign();
  }

  // `spread` limits the bits of the magnitude, which makes ties likely.
  uint64_t draw(Range range, int spread, Random& random) const {
    const auto within = [&](int bits) {
      return int64_t(random.bits()) >> (64 - std::min(bits, spread));
    };
    if (kind_ == Kind::kSigned && range == Range::kSummable) return within(10);
    if (is_integer(kind_)) {
      if (spread == 64 && random.one_in(16)) return random.one_in(2) ? largest() : lowest();
      return kind_ == Kind::kSigned ? within(64) : random.bits() >> (64 - spread);
    }
    if (range == Range::kSummable) return from_double(double(within(4)) / 4);
    if (range == Range::kQuarters || spread < 20) {
      return from_double(double(within(std::min(fraction_bits(), 23) + 1)) / 4);
    }
    uint64_t magnitude = unit() + random.bits() % (infinity() - unit());
    if (range == Range::kAnyBits && random.one_in(4)) {
      const uint64_t special[] = {0, 1, largest(), infinity(), infinity() + unit() / 2, sign() - 1};
      magnitude = special[random.between(0, 5)];
    }
    return magnitude | (random.bits() & sign());
  }

 private:
  [[nodiscard]] int fraction_bits() const {
    if (kind_ == Kind::kFloat) return size_ == 4 ? 23 : 52;
    return kind_ == Kind::kHalf ? 10 : 7;
  }
  [[nodiscard]] uint64_t unit() const { return uint64_t{1} << fraction_bits(); }
  [[nodiscard]] uint64_t infinity() const { return sign() - unit(); }
  [[nodiscard]] int bias() const { return int(infinity() / unit() / 2); }

  Kind kind_;
  int offset_;
  int size_;
};

// The item whose numbers have the bits `bits_of(number)`, and whose padding is zero.
template <class BitsOf>
Item make_item(const Type& type, BitsOf bits_of) {
  Item item(type.size, '\0');
  for (const Field& field : type.fields) {
    for (int element = 0; element < field.length; ++element) {
      const Number number(field, element);
      number.write(item, bits_of(number));
    }
  }
  return item;
}

}  // namespace

Item cleaned(const Type& type, const void* bytes) {
  return make_item(type, [&](const Number& number) {
    const uint64_t bits = number.read(bytes);
    // Fast math may compute either zero.
    return type.range != Range::kAnyBits && number.is_minus_zero(bits) ? 0 : bits;
  });
}

std::string describe(const Type& type, const Item& item) {
  std::string text;
  for (const Field& field : type.fields) {
    const Number number(field);
    const unsigned long long bits = number.read(item.data());
    char part[64];
    if (field.kind == Kind::kUnsigned) {
      std::snprintf(part, sizeof(part), "%llu", bits);
    } else if (field.kind == Kind::kSigned) {
      std::snprintf(part, sizeof(part), "%lld", static_cast<long long>(number.to_integer(bits)));
    } else {
      std::snprintf(part, sizeof(part), "%.9g (%#llx)", number.to_double(bits), bits);
    }
    text += (text.empty() ? "" : ", ") + std::string(part) + (field.length > 1 ? "..." : "");
  }
  return type.fields.size() == 1 ? text : "{" + text + "}";
}

Items draw_items(const Type& type, int count, Random& random) {
  const int spread = random.pick({2, 5, 8, 13, 13, 20, 64, 64});
  const int run = random.pick({1, 1, 1, 1, 2, 5, 60, 3000});
  // Among items of both signs, a stray zero would change neither the least nor the greatest.
  const int sign = count > kMostOfOneSign ? 0 : random.pick({0, 0, 1, -1});
  Items items;
  items.reserve(count);
  while (int(items.size()) < count) {
    if (!items.empty() && !random.one_in(run)) {
      items.push_back(items.back());
    } else {
      items.push_back(make_item(type, [&](const Number& number) {
        return number.with_sign(number.draw(type.range, spread, random), sign);
      }));
    }
  }
  return items;
}

Items filler(const Type& type, size_t count) {
  return Items(count, make_item(type, [](const Number&) { return 0x5a5a5a5a5a5a5a5aU; }));
}

__uint128_t radix_bits(const Type& type, const Item& item) {
  __uint128_t bits = 0;
  for (const Field& field : type.fields) {
    const Number number(field);
    bits = bits << number.width() | number.in_radix_order(number.read(item.data()));
  }
  return bits;
}

int radix_width(const Type& type) {
  int width = 0;
  for (const Field& field : type.fields) width += Number(field).width();
  return width;
}

Item largest(const Type& type) {
  return make_item(type, [](const Number& number) { return number.largest(); });
}

Item lowest(const Type& type) {
  return make_item(type, [](const Number& number) { return number.lowest(); });
}

__int128_t to_steps(const Type& type, const Item& item) {
  const Number number(type.fields[0]);
  const uint64_t bits = number.read(item.data());
  return is_integer(type.fields[0].kind) ? number.to_integer(bits)
                                         : __int128_t(4 * number.to_double(bits));
}

Item from_steps(const Type& type, __int128_t steps) {
  return make_item(type, [&](const Number& number) {
    return is_integer(type.fields[0].kind) ? uint64_t(steps)
                                           : number.from_double(double(steps) / 4);
  });
}

}  // namespace fuzz
