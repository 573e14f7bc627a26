// Packs the next segments of a share into a tile, and says where in memory each of its items is.
//
// A place is an index in the tile, and a position is one in the input or the output. A piece is the
// part of a segment that lies in the tile; empty segments have none. The window is the range of
// segments that the block looks at for one tile. A tile with a single piece needs no map.
// Otherwise:
//
//   1. Each thread reads the offsets of its segments of the window.
//   2. A sum over the block gives each piece its number and its first place.
//   3. Each piece marks its first place, and notes the difference between positions and places.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/problem/segments.hpp"
#include "kernel_backend/segmented_scan/weights.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::segmented_scan {

// `OutBegins` is NullType if the results have the items' positions.
template <int Items, class Segments, class OutBegins>
class TileMap {
  static constexpr bool kHasOutBegins = !std::is_same_v<OutBegins, NullType>;
  static constexpr int kSize = kThreads * Items;
  static constexpr int kSegmentsPerThread = Tuning::kMostWindow / kThreads;
  static constexpr int kMostWindow = Tuning::kMostWindow;
  // One sum counts the items in its low bits, and the pieces above them.
  static constexpr int kItemBits = 22;
  static_assert(kMostWindow * (kSize + 1) < 1 << kItemBits);

  using InOffset = typename Segments::Offset;
  using OutOffset =
      signed_offset_t<value_t<std::conditional_t<kHasOutBegins, OutBegins, const InOffset*>>>;

 public:
  struct Shared {
    // For each thread, a bit for each of its items that starts a piece.
    unsigned heads[kThreads];
    uint16_t pieces_before[kThreads];
    // For each piece, an item's position minus its place.
    InOffset in_shifts[kMostWindow];
    OutOffset out_shifts[kHasOutBegins ? kMostWindow : 1];
    unsigned wave_sums[kMostWaves];
    Cut next;
    bool is_scattered;
  };

  // The whole block calls this, and must meet at another barrier before it maps the next tile.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE TileMap(Shared& shared, Segments& segments,
                                           OutBegins& out_begins, Cut from, Cut end, int window)
      : shared_(shared) {
    const Rest rest(from, end, window);
    const Piece first = rest.read(segments, out_begins, 0);
    in_origin_ = first.in;
    out_origin_ = first.out;
    const int room = kSize - int(out_origin_ & (Tuning::kTileAlignment - 1));
    if (rest.segments == 1 || first.length >= room) {
      count_ = smaller_of(first.length, room);
      next_ =
          first.length > room ? Cut{from.segment, from.offset + room} : Cut{from.segment + 1, 0};
      own_heads_ = threadIdx.x == 0;
    } else {
      map_window(segments, out_begins, rest, room);
    }
  }

  HIPCUB_DEVICE int count() const { return count_; }
  HIPCUB_DEVICE Cut next() const { return next_; }
  HIPCUB_DEVICE unsigned own_heads() const { return own_heads_; }

  // Unless the tile is scattered, its items lie side by side from the origins on.
  HIPCUB_DEVICE bool is_scattered() const { return is_scattered_; }
  HIPCUB_DEVICE int64_t in_origin() const { return in_origin_; }
  HIPCUB_DEVICE int64_t out_origin() const { return out_origin_; }

  // In a scattered tile, a wave calls this before it asks for the positions of its wave tile.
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
  // What is left of a segment within the share. A length beyond the tile's size is cut short.
  struct Piece {
    InOffset in;
    OutOffset out;
    int length;
  };

  // What is left of the share, as far as the window reaches.
  struct Rest {
    Cut from;
    int segments;
    int cut_segment;  // The one in which the share ends, counted from `from`.
    InOffset cut_offset;

    HIPCUB_DEVICE Rest(Cut start, Cut end, int window)
        : from(start),
          cut_segment(int(smaller_of<int64_t>(end.segment - start.segment, kMostWindow))),
          cut_offset(InOffset(end.offset)) {
      segments = smaller_of(cut_segment + (end.offset > 0), window);
    }

    HIPCUB_DEVICE Piece read(Segments& all, [[maybe_unused]] OutBegins& out_begins,
                             int index) const {
      using Length = std::make_unsigned_t<InOffset>;
      const int64_t segment = from.segment + index;
      const InOffset begin = all.begin(segment);
      const Length whole = Length(all.end(segment)) - Length(begin);
      const Length skip = index == 0 ? Length(from.offset) : 0;
      const Length length = (index == cut_segment ? Length(cut_offset) : whole) - skip;
      OutOffset out = begin;
      if constexpr (kHasOutBegins) out = OutOffset(out_begins[segment]);
      return {InOffset(begin + skip), OutOffset(out + skip),
              int(smaller_of<Length>(length, kSize + 1))};
    }
  };

  HIPCUB_DEVICE HIPCUB_FORCEINLINE void map_window(Segments& segments, OutBegins& out_begins,
                                                   const Rest& rest, int room) {
    const int own = int(opaque(threadIdx.x)) * kSegmentsPerThread;
    Piece pieces[kSegmentsPerThread] = {};
    unsigned sum = 0;
    if (own < rest.segments) {
#pragma unroll
      for (int i = 0; i < kSegmentsPerThread; ++i) {
        pieces[i] = rest.read(segments, out_begins, smaller_of(own + i, rest.segments - 1));
        if (own + i >= rest.segments) pieces[i].length = 0;
        sum += pieces[i].length + (unsigned{pieces[i].length > 0} << kItemBits);
      }
    }

    Wave::sync();  // Other lanes may still read the heads, to store the previous tile's results.
    shared_.heads[threadIdx.x] = 0;
    if (threadIdx.x == 0) {
      shared_.next = {rest.from.segment + rest.segments, 0};
      shared_.is_scattered = false;
    }
    const BlockSums<unsigned> sums = exclusive_block_sum<kThreads>(sum, shared_.wave_sums);
    count_ = smaller_of<int>(sums.total % (1 << kItemBits), room);

    int place = sums.before % (1 << kItemBits);
    int number = sums.before >> kItemBits;
    if (sum != 0 && place <= room) {
#pragma unroll
      for (int i = 0; i < kSegmentsPerThread; ++i) {
        if (pieces[i].length == 0) continue;
        if (place < room) note_piece(number, place, pieces[i]);
        // The first piece ends within the tile, so this one starts with its segment.
        if (place <= room && room < place + pieces[i].length)
          shared_.next = {rest.from.segment + own + i, room - place};
        place += pieces[i].length;
        ++number;
      }
    }
    __syncthreads();
    next_ = shared_.next;
    own_heads_ = shared_.heads[threadIdx.x];
    is_scattered_ = shared_.is_scattered;
  }

  HIPCUB_DEVICE void note_piece(int number, int place, const Piece& piece) {
    atomicOr(&shared_.heads[unsigned(place) / Items], 1U << unsigned(place) % Items);
    shared_.in_shifts[number] = piece.in - place;
    if constexpr (kHasOutBegins) shared_.out_shifts[number] = piece.out - place;
    if (piece.in - place != in_origin_ || piece.out - place != out_origin_)
      shared_.is_scattered = true;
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
  unsigned own_heads_;
  bool is_scattered_ = false;
};

}  // namespace detail::segmented_scan
END_HIPCUB_NAMESPACE
