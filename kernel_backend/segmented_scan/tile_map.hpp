// Packs the next segments of a share into a tile, and says where in memory each of its items is.
//
// A place is an index in the tile, and a position is one in the input or the output. A piece is the
// part of a segment that lies in the tile; empty segments have none. The window is the range of
// segments that the block looks at for one tile.
//
//   1. Each thread reads the offsets of its segments of the window.
//   2. A sum over the block gives each piece its number and its first place.
//   3. Each piece marks its first place, and notes the difference between positions and places.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/problem/segments.hpp"
#include "kernel_backend/segmented_scan/register_wave_tile.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::segmented_scan {

// `OutBegins` is NullType if the results have the items' positions.
template <int Items, class Segments, class OutBegins>
class TileMap {
  static constexpr bool kHasOutBegins = !std::is_same_v<OutBegins, NullType>;
  static constexpr int kSize = kThreads * Items;
  static constexpr int kSegmentsPerThread = Tuning::kSegmentsPerThread;
  static constexpr int kWindow = kThreads * kSegmentsPerThread;
  // One sum counts the items in its low bits, and the pieces above them.
  static constexpr int kItemBits = 21;
  static_assert(kWindow * (kSize + 1) < 1 << kItemBits);

  using InOffset = typename Segments::Offset;
  using OutOffset =
      signed_offset_t<value_t<std::conditional_t<kHasOutBegins, OutBegins, const InOffset*>>>;

 public:
  struct Shared {
    // For each thread, a bit for each of its items that starts a piece.
    unsigned heads[kThreads];
    uint16_t pieces_before[kThreads];
    // For each piece, an item's position minus its place.
    InOffset in_shifts[kWindow];
    OutOffset out_shifts[kHasOutBegins ? kWindow : 1];
    unsigned wave_sums[kMostWaves];
    InOffset in_origin;
    OutOffset out_origin;
    Cut next;
    bool is_scattered;
  };

  // The whole block calls this, and must meet at another barrier before it maps the next tile.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE TileMap(Shared& shared, Segments& segments,
                                           OutBegins& out_begins, Cut from, Cut end)
      : shared_(shared) {
    InOffset in[kSegmentsPerThread];
    OutOffset out[kSegmentsPerThread];
    int lengths[kSegmentsPerThread];
    unsigned sum = 0;
    const int64_t last = end.segment - (end.offset == 0);
#pragma unroll
    for (int i = 0; i < kSegmentsPerThread; ++i) {
      const int64_t segment = from.segment + threadIdx.x * kSegmentsPerThread + i;
      const int64_t read = smaller_of(segment, last);
      const int64_t skip = segment == from.segment ? from.offset : 0;
      const int64_t begin = segments.begin(read);
      const int64_t whole = segments.end(read) - begin;
      const int64_t length = (segment == end.segment ? end.offset : whole) - skip;
      lengths[i] = segment > last ? 0 : int(smaller_of<int64_t>(length, kSize + 1));
      in[i] = InOffset(begin + skip);
      if constexpr (kHasOutBegins) {
        out[i] = OutOffset(OutOffset(out_begins[read]) + skip);
      } else {
        out[i] = in[i];
      }
      sum += lengths[i] + (unsigned{lengths[i] > 0} << kItemBits);
    }

    Wave::sync();  // Other lanes may still read the heads, to store the previous tile's results.
    shared.heads[threadIdx.x] = 0;
    if (threadIdx.x == 0) {
      shared.in_origin = in[0];
      shared.out_origin = out[0];
      shared.next = {from.segment + kWindow, 0};
      shared.is_scattered = false;
    }
    const BlockSums<unsigned> sums = exclusive_block_sum<kThreads>(sum, shared.wave_sums);
    in_origin_ = shared.in_origin;
    out_origin_ = shared.out_origin;
    const int room = kSize - int(out_origin_ & (Tuning::kTileAlignment - 1));
    count_ = smaller_of<int>(sums.total % (1 << kItemBits), room);

    int place = sums.before % (1 << kItemBits);
    int piece = sums.before >> kItemBits;
#pragma unroll
    for (int i = 0; i < kSegmentsPerThread; ++i) {
      if (lengths[i] == 0) continue;
      if (place < room) note_piece(piece, place, in[i], out[i]);
      if (place <= room && room < place + lengths[i]) {
        const int64_t segment = from.segment + threadIdx.x * kSegmentsPerThread + i;
        shared.next = {segment, (segment == from.segment ? from.offset : 0) + room - place};
      }
      place += lengths[i];
      ++piece;
    }
    __syncthreads();
    next_ = shared.next;
    is_scattered_ = shared.is_scattered;
  }

  HIPCUB_DEVICE int count() const { return count_; }
  HIPCUB_DEVICE Cut next() const { return next_; }
  HIPCUB_DEVICE unsigned own_heads() const { return shared_.heads[threadIdx.x]; }

  // Unless the tile is scattered, its items lie side by side from the origins on.
  HIPCUB_DEVICE bool is_scattered() const { return is_scattered_; }
  HIPCUB_DEVICE int64_t in_origin() const { return in_origin_; }
  HIPCUB_DEVICE int64_t out_origin() const { return out_origin_; }

  HIPCUB_DEVICE int64_t first_position() const { return shared_.in_shifts[0]; }

  // A wave calls this before it asks for the positions of its wave tile.
  HIPCUB_DEVICE void count_pieces() {
    int earlier = 0;
    for (int thread = Wave::lane(); thread < Wave::index() * Wave::kLanes; thread += Wave::kLanes) {
      earlier += __popc(shared_.heads[thread]);
    }
    shared_.pieces_before[threadIdx.x] =
        WaveSum(earlier).total + WaveSum(__popc(own_heads())).before;
    Wave::sync();
  }

  HIPCUB_DEVICE int64_t in_position(int place) const {
    return int64_t{shared_.in_shifts[piece_at(place)]} + place;
  }
  HIPCUB_DEVICE int64_t out_position(int place) const {
    return kHasOutBegins ? int64_t{shared_.out_shifts[piece_at(place)]} + place
                         : in_position(place);
  }

 private:
  HIPCUB_DEVICE void note_piece(int piece, int place, InOffset in, OutOffset out) {
    atomicOr(&shared_.heads[place / Items], 1U << place % Items);
    shared_.in_shifts[piece] = in - place;
    if constexpr (kHasOutBegins) shared_.out_shifts[piece] = out - place;
    if (in - place != in_origin_ || out - place != out_origin_) shared_.is_scattered = true;
  }

  HIPCUB_DEVICE int piece_at(unsigned place) const {
    const unsigned thread = place / Items;
    const unsigned heads = shared_.heads[thread] & ((2U << place % Items) - 1);
    return shared_.pieces_before[thread] + __popc(heads) - 1;
  }

  Shared& shared_;
  InOffset in_origin_;
  OutOffset out_origin_;
  Cut next_;
  int count_;
  bool is_scattered_;
};

}  // namespace detail::segmented_scan
END_HIPCUB_NAMESPACE
