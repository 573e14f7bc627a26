// Vectors: up to 16 aligned bytes that a thread moves in one access and holds in registers.
#pragma once

#include <cstdint>
#include <cstring>
#include <type_traits>

#include "hipcub_core/types/numbers.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

inline constexpr int kVectorBytes = 16;  // The widest load of one thread.

// Whether an array of T can be cut into aligned vectors, and these be moved as bits.
template <class T>
inline constexpr bool fits_vectors_v =
    sizeof(T) == alignof(T) && sizeof(T) < kVectorBytes && !std::is_volatile_v<T> &&
    (is_number_v<std::remove_const_t<T>> ||
     (std::is_trivially_copyable_v<T> && std::is_default_constructible_v<std::remove_const_t<T>> &&
      std::is_copy_assignable_v<std::remove_const_t<T>>));

template <class Iterator>
inline constexpr bool is_vector_array_v = false;
template <class T>
inline constexpr bool is_vector_array_v<T*> = fits_vectors_v<T>;

// How many items lie before the next address that is a multiple of `alignment`.
template <class T>
HIPCUB_HOST_DEVICE int items_before_boundary(const T* items, int alignment) {
  return int(-reinterpret_cast<uintptr_t>(items) % alignment / sizeof(T));
}

// How many items lie before `item` in the aligned vector that holds it.
template <class T>
HIPCUB_HOST_DEVICE int index_in_vector(const T* item) {
  return int(reinterpret_cast<uintptr_t>(item) % kVectorBytes / sizeof(T));
}

template <int Bytes>
struct [[gnu::may_alias]] alignas(Bytes) AlignedWords {
  static_assert(Bytes % 4 == 0);
  uint32_t words[Bytes / 4];
};

using Vector16 = AlignedWords<kVectorBytes>;

// The `Bytes` bytes that start `skip` bytes into `low` and go on in `high`.
template <int Bytes>
HIPCUB_DEVICE AlignedWords<Bytes> straddle(AlignedWords<Bytes> low, AlignedWords<Bytes> high,
                                           int skip) {
  constexpr int kWords = Bytes / 4;
  uint32_t words[2 * kWords];
#pragma unroll
  for (int i = 0; i < 2 * kWords; ++i)
    words[i] = i < kWords ? low.words[i] : high.words[i - kWords];

  // Registers cannot be indexed, so whole words move in steps of two and one. `pick` takes values:
  // compilers turn a choice between two elements into an index, and then keep the array in memory.
  const auto pick = [](bool second, uint32_t a, uint32_t b) { return second ? b : a; };
  if constexpr (kWords == 4) {
#pragma unroll
    for (int i = 0; i < kWords + 2; ++i) words[i] = pick(skip & 8, words[i], words[i + 2]);
  }
  if constexpr (kWords >= 2) {
#pragma unroll
    for (int i = 0; i < kWords + 1; ++i) words[i] = pick(skip & 4, words[i], words[i + 1]);
  }
  AlignedWords<Bytes> result;
#pragma unroll
  for (int i = 0; i < kWords; ++i)
    result.words[i] = __funnelshift_r(words[i], words[i + 1], 8 * skip);
  return result;
}

// `straddle` in a form that nvcc compiles to branches, and not to selects. On an H200 that makes a
// replace of bytes 3 to 5% faster.
template <int Bytes>
HIPCUB_DEVICE AlignedWords<Bytes> straddle_by_branches(const AlignedWords<Bytes>& low,
                                                       const AlignedWords<Bytes>& high,
                                                       const unsigned& skip) {
  constexpr int kWords = Bytes / 4;
  uint32_t words[2 * kWords];
#pragma unroll
  for (int i = 0; i < kWords; ++i) {
    words[i] = low.words[i];
    words[kWords + i] = high.words[i];
  }
#pragma unroll
  for (int step = kWords / 2; step > 0; step /= 2) {
#pragma unroll
    for (int i = 0; i < kWords + step; ++i)
      words[i] = (skip & 4 * step) != 0 ? words[i + step] : words[i];
  }
  AlignedWords<Bytes> result;
#pragma unroll
  for (int i = 0; i < kWords; ++i)
    result.words[i] = uint32_t((uint64_t{words[i + 1]} << 32 | words[i]) >> skip % 4 * 8);
  return result;
}

// Bit i of the result says whether byte i is not zero. Four bytes are tested at a time.
HIPCUB_DEVICE inline unsigned nonzero_bytes(const Vector16& bytes) {
  unsigned mask = 0;
#pragma unroll
  for (int i = 3; i >= 0; --i) {
    const unsigned word = bytes.words[i];
    const unsigned top_bits = (((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word) & 0x80808080;
    // The product has the four bits side by side at its top.
    mask = __funnelshift_l(top_bits * 0x00204081, mask, 4);
  }
  return mask;
}

// NVIDIA adds the four bytes of a word in one instruction, which its compiler does not find.
template <class Byte>
HIPCUB_DEVICE int sum_of_bytes(const Byte (&bytes)[kVectorBytes]) {
  static_assert(sizeof(Byte) == 1);
  int sum = 0;
#if defined(HIPCUB_CUB_API) && __CUDA_ARCH__ >= 610
  using Word = std::conditional_t<std::is_signed_v<Byte>, int, unsigned>;
  Word words[kVectorBytes / 4];
  memcpy(words, bytes, kVectorBytes);
  for (const Word word : words) sum = int(__dp4a(word, Word{0x01010101}, Word(sum)));
#else
  for (const Byte byte : bytes) sum += byte;
#endif
  return sum;
}

// N items in registers: a power of two, and at most kVectorBytes.
template <class T, int N>
struct ItemVector {
  static constexpr int kBytes = N * sizeof(T);
  static constexpr bool kIsWords = N > 1 && kBytes >= 4;

  T items[N];

  // Both take an address that is a multiple of kBytes.
  HIPCUB_DEVICE static ItemVector load(const T* from) {
    if constexpr (kIsWords) {
      const auto words = *reinterpret_cast<const AlignedWords<kBytes>*>(from);
      return bit_cast<ItemVector>(words);
    } else {
      ItemVector vector;
      for (int i = 0; i < N; ++i) vector.items[i] = from[i];
      return vector;
    }
  }

  HIPCUB_DEVICE void store(T* to) const {
    if constexpr (kIsWords) {
      *reinterpret_cast<AlignedWords<kBytes>*>(to) = bit_cast<AlignedWords<kBytes>>(*this);
    } else {
      for (int i = 0; i < N; ++i) to[i] = items[i];
    }
  }
};

// Reads N items at any address, through the one or two aligned vectors that hold them. So the
// N - 1 items on either side must be readable too. Only `get` waits for the memory: start all of
// a thread's loads before the first `get`.
template <class T, int N, bool = ItemVector<T, N>::kIsWords>
class UnalignedLoad {
 public:
  HIPCUB_DEVICE void start(const T* from) {
    shift_ = reinterpret_cast<uintptr_t>(from) % kBytes;
    const auto* aligned =
        reinterpret_cast<const Words*>(reinterpret_cast<const char*>(from) - shift_);
    low_ = aligned[0];
    if (shift_ != 0) high_ = aligned[1];
  }

  HIPCUB_DEVICE ItemVector<T, N> get() const {
    Words result = low_;
#ifdef HIPCUB_CUB_API
    if (shift_ != 0) result = straddle_by_branches(low_, high_, shift_);
#else
    // One word shifts in one instruction, which is less than the branch.
    if (kBytes == 4 || shift_ != 0) result = straddle(low_, high_, int(shift_));
#endif
#if defined(HIPCUB_ROCPRIM_API) && !defined(__GFX9__)
    // RDNA computes on half registers, but clang uses that only for the elements of a vector type.
    // Items cut out of plain words take more instructions.
    using Elements = bits_t<T> __attribute__((ext_vector_type(N)));
    const auto elements = __builtin_bit_cast(Elements, result);
    ItemVector<T, N> vector;
#pragma unroll
    for (int i = 0; i < N; ++i) vector.items[i] = bit_cast<T>(bits_t<T>(elements[i]));
    return vector;
#else
    return bit_cast<ItemVector<T, N>>(result);
#endif
  }

 private:
  static constexpr int kBytes = N * sizeof(T);
  using Words = AlignedWords<kBytes>;

  Words low_;
  Words high_{};
  unsigned shift_;  // In bytes.
};

// Single items and pairs of bytes are read one by one, at any address.
template <class T, int N>
class UnalignedLoad<T, N, false> {
 public:
  HIPCUB_DEVICE void start(const T* from) { vector_ = ItemVector<T, N>::load(from); }
  HIPCUB_DEVICE ItemVector<T, N> get() const { return vector_; }

 private:
  ItemVector<T, N> vector_;
};

}  // namespace detail
END_HIPCUB_NAMESPACE
