// The primitives that treat a blocked tile as one sequence, whatever the width of a warp.
#include <cstdint>
#include <type_traits>
#include <vector>

#include "hipcub/block/block_adjacent_difference.hpp"
#include "hipcub/block/block_discontinuity.hpp"
#include "hipcub/block/block_run_length_decode.hpp"
#include "hipcub/block/block_shuffle.hpp"
#include "test/block/tile.hpp"

namespace test {
namespace {

constexpr int kUntouched = -7;

// Both constructors get their turn.
template <class Class, class T>
HIPCUB_DEVICE Class construct(typename Class::TempStorage& storage) {
  if constexpr (std::is_arithmetic_v<T>) {
    return Class(storage);
  } else {
    return Class();
  }
}

// The tile with one more item at each end.
template <class T>
std::vector<T> between(const T& before, std::vector<T> items, const T& after) {
  items.insert(items.begin(), before);
  items.push_back(after);
  return items;
}

template <class T, class Block, int Items>
__global__ void shift_tile(const T* in, T* rows) {
  using Shuffle = hipcub::BlockShuffle<T, Block::kX, Block::kY, Block::kZ>;
  __shared__ typename Shuffle::TempStorage storage;
  Shuffle shuffle = construct<Shuffle, T>(storage);
  T items[Items];
  T shifted[Items];
  T end;

  take_items(in, items);
  fill_items(shifted, T(kUntouched));
  shuffle.Up(items, shifted);
  report(rows, shifted);
  fill_items(shifted, T(kUntouched));
  shuffle.Down(items, shifted);
  report(rows, shifted);

  shuffle.Up(items, items, end);
  report(rows, items);
  fill_items(shifted, end);
  report(rows, shifted);
  take_items(in, items);
  shuffle.Down(items, items, end);
  report(rows, items);
  fill_items(shifted, end);
  report(rows, shifted);
}

template <class T, class Block, int Items>
void check_shifts() {
  constexpr int kSize = Block::kThreads * Items;
  const auto items = random_integers<T>(kSize, 0, 30000);
  const auto in = input(items);
  const auto out = output<T>(6 * kSize);
  run_kernel(shift_tile<T, Block, Items>, 1, Block::dim(), in.get(), out.get());

  const auto shifted = [&](int by, const T& edge) {
    const auto padded = between(edge, items, edge);
    return generate<T>(kSize, [&](int i) { return padded[i + 1 + by]; });
  };
  Rows<T> rows(out, kSize);
  EXPECT_TRUE(equal(rows.next(), shifted(-1, T(kUntouched))));
  EXPECT_TRUE(equal(rows.next(), shifted(1, T(kUntouched))));
  EXPECT_TRUE(equal(rows.next(), shifted(-1, items.front())));
  EXPECT_TRUE(equal(rows.next(), std::vector<T>(kSize, items.back())));
  EXPECT_TRUE(equal(rows.next(), shifted(1, items.back())));
  EXPECT_TRUE(equal(rows.next(), std::vector<T>(kSize, items.front())));
}

TEST(BlockShuffle, UpAndDown) {
  check_shifts<int, Shape<96>, 1>();
  check_shifts<Custom, Shape<5, 7, 3>, 3>();
}

__global__ void pass_between_threads(int offset, unsigned rotation, int* rows) {
  using Shuffle = hipcub::BlockShuffle<int, 25, 3>;
  __shared__ Shuffle::TempStorage storage;
  int item[1] = {kUntouched};
  Shuffle(storage).Offset(flat_thread(), item[0], offset);
  report(rows, item);
  Shuffle(storage).Rotate(flat_thread(), item[0], rotation);
  report(rows, item);
  item[0] = kUntouched;
  Shuffle(storage).Offset(flat_thread(), item[0]);
  report(rows, item);
  Shuffle(storage).Rotate(flat_thread(), item[0]);
  report(rows, item);
}

TEST(BlockShuffle, OffsetAndRotate) {
  const auto offset_by = [](int distance) {
    return generate<int>(75, [=](int i) {
      return i + distance >= 0 && i + distance < 75 ? i + distance : kUntouched;
    });
  };
  const auto rotated_by = [](int distance) {
    return generate<int>(75, [=](int i) { return (i + distance + 3 * 75) % 75; });
  };
  for (const int offset : {-200, -74, -3, 2, 40, 74, 80}) {
    SCOPED_TRACE(offset);
    const auto out = output<int>(4 * 75);
    run_kernel(pass_between_threads, 1, dim3(25, 3), offset, unsigned(offset), out.get());
    Rows<int> rows(out, 75);
    EXPECT_TRUE(equal(rows.next(), offset_by(offset)));
    EXPECT_TRUE(equal(rows.next(), rotated_by(offset)));
    EXPECT_TRUE(equal(rows.next(), offset_by(1)));
    EXPECT_TRUE(equal(rows.next(), rotated_by(1)));
  }
}

struct Rises {
  template <class T>
  HIPCUB_HOST_DEVICE bool operator()(const T& left, const T& right) const {
    return left < right;
  }
};

// The same, but inverted at every third position.
struct RisesOrThird {
  HIPCUB_HOST_DEVICE bool operator()(const int& left, const int& right, int position) const {
    return (left < right) != (position % 3 == 0);
  }
};

template <class T, class Block, int Items, class Op>
__global__ void flag_tile(const T* padded, int* flag_rows, T* item_rows) {
  using Discontinuity = hipcub::BlockDiscontinuity<T, Block::kX, Block::kY, Block::kZ>;
  __shared__ typename Discontinuity::TempStorage storage;
  Discontinuity block = construct<Discontinuity, T>(storage);
  const T before = padded[flat_thread()];  // Only thread 0 has the right one.
  const T after = padded[Block::kThreads * (Items - 1) + flat_thread() + 2];  // Only the last.
  T items[Items];
  T preds[Items];
  int heads[Items];
  int tails[Items];
  take_items(padded + 1, items);
  const auto report_and_spoil = [&](int (&flags)[Items]) {
    report(flag_rows, flags);
    fill_items(flags, int(kUntouched));
  };

  block.FlagHeads(heads, items, Op{});
  report_and_spoil(heads);
  block.FlagTails(tails, items, Op{});
  report_and_spoil(tails);
  block.FlagHeads(heads, items, Op{}, before);
  report_and_spoil(heads);
  block.FlagTails(tails, items, Op{}, after);
  report_and_spoil(tails);

  block.FlagHeadsAndTails(heads, tails, items, Op{});
  report_and_spoil(heads);
  report_and_spoil(tails);
  block.FlagHeadsAndTails(heads, tails, after, items, Op{});
  report_and_spoil(heads);
  report_and_spoil(tails);
  block.FlagHeadsAndTails(heads, before, tails, items, Op{});
  report_and_spoil(heads);
  report_and_spoil(tails);
  block.FlagHeadsAndTails(heads, before, tails, after, items, Op{});
  report_and_spoil(heads);
  report_and_spoil(tails);

  fill_items(preds, T(kUntouched));
  block.FlagHeads(heads, items, preds, Op{});
  report_and_spoil(heads);
  report(item_rows, preds);
  fill_items(preds, T(kUntouched));
  block.FlagHeads(heads, items, preds, Op{}, before);
  report_and_spoil(heads);
  report(item_rows, preds);
}

template <class T, class Block, int Items, class Op>
void check_flags() {
  constexpr int kSize = Block::kThreads * Items;
  // The outer items are above and below all others, in both orders, so each end sees both flags.
  for (const int outer : {9, -9}) {
    SCOPED_TRACE(outer);
    const auto padded = between(T(outer), random_integers<T>(kSize, 0, 3), T(-outer));
    const auto in = input(padded);
    const auto flags_out = output<int>(14 * kSize);
    const auto preds_out = output<T>(2 * kSize);
    run_kernel(flag_tile<T, Block, Items, Op>, 1, Block::dim(), in.get(), flags_out.get(),
               preds_out.get());

    const auto flag_before = [&](int position) {
      if constexpr (std::is_same_v<Op, Rises>) {
        return Op{}(padded[position], padded[position + 1]);
      } else {
        return Op{}(padded[position], padded[position + 1], position);
      }
    };
    const auto heads = generate<int>(kSize, flag_before);
    const auto tails = generate<int>(kSize, [&](int i) { return flag_before(i + 1); });
    auto open_heads = heads;
    auto open_tails = tails;
    open_heads.front() = open_tails.back() = 1;

    Rows<int> flags(flags_out, kSize);
    int row = 0;
    for (const auto& expected :
         {open_heads, open_tails, heads, tails, open_heads, open_tails, open_heads, tails, heads,
          open_tails, heads, tails, open_heads, heads}) {
      EXPECT_TRUE(equal(flags.next(), expected)) << "row " << row++;
    }

    Rows<T> preds(preds_out, kSize);
    EXPECT_TRUE(equal(preds.next(), generate<T>(kSize, [&](int i) {
                        return i == 0 ? T(kUntouched) : padded[i];
                      })));
    EXPECT_TRUE(equal(preds.next(), std::vector<T>(padded.begin(), padded.end() - 2)));
  }
}

TEST(BlockDiscontinuity, CustomTypeInThreeDimensions) {
  check_flags<Custom, Shape<5, 7, 3>, 1, Rises>();
}

TEST(BlockDiscontinuity, OperatorThatTakesThePosition) {
  check_flags<int, Shape<96>, 4, RisesOrThird>();
}

struct Minus {
  template <class T>
  HIPCUB_HOST_DEVICE T operator()(const T& item, const T& neighbour) const {
    return item - neighbour;
  }
};

// In place if Output is T.
template <class T, class Output, class Block, int Items>
__global__ void subtract_in_tile(const T* padded, int valid, Output* rows) {
  using Difference = hipcub::BlockAdjacentDifference<T, Block::kX, Block::kY, Block::kZ>;
  __shared__ typename Difference::TempStorage storage;
  Difference block = construct<Difference, T>(storage);
  const T before = padded[flat_thread()];  // Only thread 0 has the right one.
  const T after = padded[Block::kThreads * (Items - 1) + flat_thread() + 2];  // Only the last.

  const auto run = [&](auto call) {
    T items[Items];
    take_items(padded + 1, items);
    if constexpr (std::is_same_v<T, Output>) {
      call(items, items);
      report(rows, items);
    } else {
      Output output[Items];
      call(items, output);
      report(rows, output);
    }
  };
  run([&](auto& in, auto& out) { block.SubtractLeft(in, out, Minus{}); });
  run([&](auto& in, auto& out) { block.SubtractLeft(in, out, Minus{}, before); });
  run([&](auto& in, auto& out) { block.SubtractLeftPartialTile(in, out, Minus{}, valid); });
  run([&](auto& in, auto& out) { block.SubtractLeftPartialTile(in, out, Minus{}, valid, before); });
  run([&](auto& in, auto& out) { block.SubtractRight(in, out, Minus{}); });
  run([&](auto& in, auto& out) { block.SubtractRight(in, out, Minus{}, after); });
  run([&](auto& in, auto& out) { block.SubtractRightPartialTile(in, out, Minus{}, valid); });
}

template <class T, class Output, class Block, int Items>
void check_differences() {
  constexpr int kSize = Block::kThreads * Items;
  const auto padded = random_integers<T>(kSize + 2, 1, 10000);
  // The items in [begin, end) are combined with the neighbour on that side, and the others copied.
  const auto expected = [&](int side, int begin, int end) {
    return generate<Output>(kSize, [&](int i) {
      return i >= begin && i < end ? padded[i + 1] - padded[i + 1 + side] : padded[i + 1];
    });
  };

  for (const int valid : {0, 1, 5 * Items, 5 * Items + 1, kSize - 1, kSize}) {
    SCOPED_TRACE(valid);
    const auto in = input(padded);
    const auto out = output<Output>(7 * kSize);
    run_kernel(subtract_in_tile<T, Output, Block, Items>, 1, Block::dim(), in.get(), valid,
               out.get());
    Rows<Output> rows(out, kSize);
    EXPECT_TRUE(equal(rows.next(), expected(-1, 1, kSize)));
    EXPECT_TRUE(equal(rows.next(), expected(-1, 0, kSize)));
    EXPECT_TRUE(equal(rows.next(), expected(-1, 1, valid)));
    EXPECT_TRUE(equal(rows.next(), expected(-1, 0, valid)));
    EXPECT_TRUE(equal(rows.next(), expected(1, 0, kSize - 1)));
    EXPECT_TRUE(equal(rows.next(), expected(1, 0, kSize)));
    EXPECT_TRUE(equal(rows.next(), expected(1, 0, valid - 1)));
  }
}

TEST(BlockAdjacentDifference, CustomTypeInPlace) {
  check_differences<Custom, Custom, Shape<5, 7, 3>, 3>();
}

TEST(BlockAdjacentDifference, IntoAWiderType) { check_differences<int, int64_t, Shape<96>, 1>(); }

// Writes window after window, until all runs are out.
template <int Decoded, class Decoder, class T>
HIPCUB_DEVICE void decode_all(Decoder decoder, int total, T* items_out, int* offsets_out) {
  for (int from = 0; from < total; from += blockDim.x * blockDim.y * blockDim.z * Decoded) {
    T items[Decoded];
    int offsets[Decoded];
    if (offsets_out) {
      decoder.RunLengthDecode(items, offsets, from);
      report(offsets_out, offsets);
    } else {
      decoder.RunLengthDecode(items, from);
    }
    report(items_out, items);
  }
}

// `runs` holds lengths if `known_total` is negative, and else offsets.
template <class T, class Offset, class Block, int Runs, int Decoded>
__global__ void decode_runs(const T* values_in, const int* runs_in, int known_total, int* total_out,
                            T* items_out, int* offsets_out) {
  using Decoder =
      hipcub::BlockRunLengthDecode<T, Block::kX, Runs, Decoded, Offset, Block::kY, Block::kZ>;
  __shared__ typename Decoder::TempStorage storage;
  T values[Runs];
  int runs[Runs];
  take_items(values_in, values);
  take_items(runs_in, runs);

  const auto decoder = [&](auto&... total) {
    if constexpr (!std::is_arithmetic_v<T>) {
      return Decoder(values, runs, total...);
    } else {
      return Decoder(storage, values, runs, total...);
    }
  };
  int total = known_total;
  if (known_total < 0) {
    const Decoder from_lengths = decoder(total);
    decode_all<Decoded>(from_lengths, total, items_out, offsets_out);
  } else {
    decode_all<Decoded>(decoder(), total, items_out, offsets_out);
  }
  total_out[flat_thread()] = total;
}

template <class T, class Offset, class Block, int Runs, int Decoded>
void check_decoding(const std::vector<int>& lengths) {
  const auto values = random_integers<T>(lengths.size(), 0, 30000);
  std::vector<int> begins;
  std::vector<T> items;
  std::vector<int> offsets;
  for (size_t run = 0; run < lengths.size(); ++run) {
    begins.push_back(int(items.size()));
    for (int i = 0; i < lengths[run]; ++i) {
      items.push_back(values[run]);
      offsets.push_back(i);
    }
  }
  const int total = int(items.size());
  const int room = total + Block::kThreads * Decoded;

  for (const bool from_lengths : {true, false}) {
    for (const bool with_offsets : {true, false}) {
      SCOPED_TRACE(testing::Message() << total << ' ' << from_lengths << ' ' << with_offsets);
      const auto values_in = input(values);
      const auto runs_in = input(from_lengths ? lengths : begins);
      const auto total_out = output<int>(Block::kThreads);
      const auto items_out = output<T>(room);
      const auto offsets_out = output<int>(room);
      run_kernel(decode_runs<T, Offset, Block, Runs, Decoded>, 1, Block::dim(), values_in.get(),
                 runs_in.get(), from_lengths ? -1 : total, total_out.get(), items_out.get(),
                 with_offsets ? offsets_out.get() : nullptr);
      EXPECT_TRUE(equal(total_out.read(), std::vector<int>(Block::kThreads, total)));
      EXPECT_TRUE(equal(Rows<T>(items_out, room).next(total), items));
      if (with_offsets) {
        EXPECT_TRUE(equal(Rows<int>(offsets_out, room).next(total), offsets));
      }
    }
  }
}

template <class T, class Offset, class Block, int Runs, int Decoded>
void check_decoder() {
  constexpr int kRuns = Block::kThreads * Runs;
  for (const int used_runs : {0, 1, kRuns / 2, kRuns}) {
    for (const int longest : {1, 12}) {
      auto lengths = random_integers<int>(used_runs, 1, longest);
      lengths.resize(kRuns);
      check_decoding<T, Offset, Block, Runs, Decoded>(lengths);
    }
  }
  // Empty runs anywhere, also several in a row.
  check_decoding<T, Offset, Block, Runs, Decoded>(random_integers<int>(kRuns, 0, 2));
}

TEST(BlockRunLengthDecode, Numbers) { check_decoder<int, uint32_t, Shape<96>, 2, 4>(); }

TEST(BlockRunLengthDecode, CustomTypeWithWideOffsets) {
  check_decoder<Custom, int64_t, Shape<5, 7, 3>, 1, 3>();
}

// The samples of docs/data-movement.md.

__global__ void rotate_left(int* data) {
  using Shuffle = hipcub::BlockShuffle<int, 64>;
  __shared__ Shuffle::TempStorage storage;

  Shuffle(storage).Rotate(data[threadIdx.x], data[threadIdx.x], 3);
}

TEST(SequenceSample, Shuffle) {
  const auto data = in_out(counting(64));
  run_kernel(rotate_left, 1, 64, data.get());
  EXPECT_TRUE(equal(data.read(), generate<int>(64, [](int i) { return (i + 3) % 64; })));
}

__global__ void mark_run_starts(const int* keys, int* starts) {
  using Discontinuity = hipcub::BlockDiscontinuity<int, 64>;
  __shared__ Discontinuity::TempStorage storage;

  int key[1] = {keys[threadIdx.x]};
  int head[1];
  Discontinuity(storage).FlagHeads(head, key, [](int a, int b) { return a != b; });
  starts[threadIdx.x] = head[0];
}

TEST(SequenceSample, Discontinuity) {
  const auto keys = input(generate<int>(64, [](int i) { return i / 5; }));
  const auto starts = output<int>(64);
  run_kernel(mark_run_starts, 1, 64, keys.get(), starts.get());
  EXPECT_TRUE(equal(starts.read(), generate<int>(64, [](int i) { return i % 5 == 0; })));
}

__global__ void delta_encode(int* data) {
  using Difference = hipcub::BlockAdjacentDifference<int, 64>;
  __shared__ Difference::TempStorage storage;

  int item[1] = {data[threadIdx.x]};
  Difference(storage).SubtractLeft(item, item, [](int own, int left) { return own - left; });
  data[threadIdx.x] = item[0];
}

TEST(SequenceSample, AdjacentDifference) {
  const auto data = in_out(generate<int>(64, [](int i) { return (i + 1) * (i + 1); }));
  run_kernel(delta_encode, 1, 64, data.get());
  EXPECT_TRUE(equal(data.read(), generate<int>(64, [](int i) { return 2 * i + 1; })));
}

__global__ void expand_runs(const int* values, const int* lengths, int* out) {
  using Decoder = hipcub::BlockRunLengthDecode<int, 64, 1, 1>;
  __shared__ Decoder::TempStorage storage;

  int value[1] = {values[threadIdx.x]};
  int length[1] = {lengths[threadIdx.x]};
  unsigned total = 0;
  Decoder decoder(storage, value, length, total);
  for (unsigned from = 0; from < total; from += 64) {
    int item[1];
    decoder.RunLengthDecode(item, from);
    if (from + threadIdx.x < total) out[from + threadIdx.x] = item[0];
  }
}

TEST(SequenceSample, RunLengthDecode) {
  const auto values = input(counting(64));
  const auto lengths = input(generate<int>(64, [](int i) { return i < 50 ? 3 : 0; }));
  const auto out = output<int>(150);
  run_kernel(expand_runs, 1, 64, values.get(), lengths.get(), out.get());
  EXPECT_TRUE(equal(out.read(), generate<int>(150, [](int i) { return i / 3; })));
}

}  // namespace
}  // namespace test
