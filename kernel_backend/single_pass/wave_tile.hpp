// A wave tile in shared memory. It holds the bytes of its items in their order, in vectors of 16.
#pragma once

#include <cstdint>
#include <type_traits>

#include "kernel_backend/parts/vector.hpp"
#include "kernel_backend/single_pass/chunk.hpp"
#include "kernel_backend/single_pass/span.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

template <class T, int ChunkItems>
class WaveTile {
 public:
  using Item = T;
  static constexpr int kChunkBytes = ChunkItems * sizeof(T);

  HIPCUB_DEVICE explicit WaveTile(unsigned char* memory) : memory_(memory) {}

  // Chunks of an even number of vectors would all start in the same few banks. Swizzling the
  // vectors spreads them out. The pattern repeats after `kPeriodBytes`.
  static constexpr bool kIsSwizzled = kChunkBytes % (2 * kVectorBytes) == 0;
  static constexpr int kPeriodBytes = kIsSwizzled ? 512 : 1;

  // The part of the wave tile that starts at a multiple of the period. A loop that advances in this
  // way swizzles its indices only once.
  HIPCUB_DEVICE WaveTile after(int bytes) const { return WaveTile(memory_ + bytes); }

  // The same memory, for items of another type of this size.
  template <class Other>
  HIPCUB_DEVICE WaveTile<Other, ChunkItems> as() const {
    static_assert(sizeof(Other) == sizeof(T));
    return WaveTile<Other, ChunkItems>(memory_);
  }

  // The calling lane's chunk of a row.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE Chunk<T, ChunkItems> read(int row) const {
    return from_row(row).template read_from<ChunkItems>(Wave::lane() * ChunkItems);
  }
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void write(int row, const Chunk<T, ChunkItems>& chunk) const {
    from_row(row).write_to(Wave::lane() * ChunkItems, chunk);
  }

  HIPCUB_DEVICE HIPCUB_FORCEINLINE T get(int index) const { return read_from<1>(index)[0]; }
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void set(int index, const T& item) const {
    write_to(index, Chunk<T>::of(item));
  }

  template <int Bytes = kVectorBytes>
  HIPCUB_DEVICE AlignedWords<Bytes>& vector(int index) const {
    return at<AlignedWords<Bytes>>(index * Bytes);
  }
  HIPCUB_DEVICE unsigned char& byte(int index) const { return at<unsigned char>(index); }

 private:
  struct [[gnu::may_alias]] HalfWord {
    uint16_t bits;
  };

  HIPCUB_DEVICE WaveTile from_row(int row) const { return after(row * Wave::kLanes * kChunkBytes); }

  template <class Unit>
  HIPCUB_DEVICE Unit& at(int offset) const {
    if constexpr (kIsSwizzled) offset ^= offset >> 3 & 3 * kVectorBytes;
    return *reinterpret_cast<Unit*>(memory_ + offset);
  }

  // The widest access that suits every run of so many bytes.
  static HIPCUB_HOST_DEVICE constexpr int access_bytes(int bytes) {
    return smaller_of(bytes & -bytes, +kVectorBytes);
  }

  // `index` is a multiple of `Items`.
  template <int Items>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE Chunk<T, Items> read_from(int index) const {
    constexpr int kAccess = access_bytes(Items * sizeof(T));
    Chunk<T, Items> chunk{};
#pragma unroll
    for (int done = 0; done < Chunk<T, Items>::kBytes; done += kAccess) {
      const int offset = index * int(sizeof(T)) + done;
      uint32_t* const words = chunk.words + done / 4;
      if constexpr (kAccess == 1) {
        words[0] |= uint32_t{byte(offset)} << done % 4 * 8;
      } else if constexpr (kAccess == 2) {
        words[0] |= uint32_t{at<HalfWord>(offset).bits} << done % 4 * 8;
      } else {
        const auto loaded = at<AlignedWords<kAccess>>(offset);
#pragma unroll
        for (int i = 0; i < kAccess / 4; ++i) words[i] = loaded.words[i];
      }
    }
    return chunk;
  }

  template <int Items>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void write_to(int index, const Chunk<T, Items>& chunk) const {
    constexpr int kAccess = access_bytes(Items * sizeof(T));
#pragma unroll
    for (int done = 0; done < Chunk<T, Items>::kBytes; done += kAccess) {
      const int offset = index * int(sizeof(T)) + done;
      const uint32_t* const words = chunk.words + done / 4;
      if constexpr (kAccess == 1) {
        byte(offset) = uint8_t(words[0] >> done % 4 * 8);
      } else if constexpr (kAccess == 2) {
        at<HalfWord>(offset).bits = uint16_t(words[0] >> done % 4 * 8);
      } else {
        AlignedWords<kAccess> stored;
#pragma unroll
        for (int i = 0; i < kAccess / 4; ++i) stored.words[i] = words[i];
        at<AlignedWords<kAccess>>(offset) = stored;
      }
    }
  }

  unsigned char* memory_;
};

// Hands out the shared memory of one wave.
template <int ChunkItems>
class WaveMemory {
 public:
  HIPCUB_DEVICE WaveMemory(unsigned char* memory, int rows) : next_(memory), rows_(rows) {}

  // Room for all rows.
  template <class T>
  HIPCUB_DEVICE WaveTile<T, ChunkItems> take() {
    return take_rows<T>(rows_);
  }
  template <class T>
  HIPCUB_DEVICE WaveTile<T, ChunkItems> take_one_row() {
    return take_rows<T>(1);
  }

 private:
  template <class T>
  HIPCUB_DEVICE WaveTile<T, ChunkItems> take_rows(int rows) {
    const WaveTile<T, ChunkItems> tile(next_);
    next_ += rows * Span<ChunkItems>::kRowItems * int(sizeof(T));
    return tile;
  }

  unsigned char* next_;
  int rows_;
};

}  // namespace detail::single_pass
END_HIPCUB_NAMESPACE
