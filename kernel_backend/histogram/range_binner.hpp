// Bins between arbitrary levels.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/problem/sample_window.hpp"
#include "hipcub_core/types/fast_math.hpp"
#include "kernel_backend/histogram/binner.hpp"
#include "kernel_backend/parts/search.hpp"
#include "kernel_backend/parts/wave.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::histogram {

// A binary search of the levels.
template <class Sample, class Level>
class SearchBinner : public BasicBinner {
 public:
  SearchBinner() = default;
  HIPCUB_HOST_DEVICE SearchBinner(int bins, const Level* levels) : levels_(levels), bins_(bins) {}

  HIPCUB_DEVICE void prepare() { window_ = {levels_[0], levels_[bins_]}; }

  HIPCUB_DEVICE int operator()(Sample sample) const {
    return window_.contains(sample) ? search(sample, 0, bins_ - 1) : kNoBin;
  }

 protected:
  HIPCUB_DEVICE int search(Sample sample, int first_bin, int last_bin) const {
    return last_passing(first_bin, last_bin,
                        [&](int bin) { return is_at_most(levels_[bin], sample); });
  }

  const Level* levels_;
  int bins_;
  SampleWindow<Sample> window_{};
};

// A table look-up. The span of the levels is cut into cells, and the table has each cell's first
// bin and that bin's upper level. So one comparison finds the bin, unless the cell is crowded: then
// several levels lie in it, and settle() searches them.
//
// cell_of() need only keep the order of values, so its rounding cannot change a result.
template <class Sample, class Level>
class TableBinner : public SearchBinner<Sample, Level> {
 public:
  static constexpr int kCheapPasses = tuning::HistogramBuckets::kCheapRangePasses;
  static constexpr bool kGuesses = true;

  static constexpr uint32_t kCrowded = 1U << 31;

  struct alignas(sizeof(Level) <= 4 ? 8 : 16) Cell {
    uint32_t word;  // The cell's first bin, plus kCrowded if the cell is.
    Level split;    // The upper level of that bin.
  };

  TableBinner() = default;

  // `cells` has room for num_cells + 1. Each block copies the levels to shared memory once, and the
  // cells `copies` times, which is a power of two. With 0 copies both stay in global memory.
  HIPCUB_HOST_DEVICE TableBinner(int bins, const Level* levels, Cell* cells, int num_cells,
                                 int copies)
      : SearchBinner<Sample, Level>(bins, levels),
        cells_(cells),
        num_cells_(num_cells),
        copies_(copies) {}

  HIPCUB_HOST_DEVICE int table_entries() const { return num_cells_ + 1; }

  HIPCUB_DEVICE void build_entry(int index) {
    choose_scale();
    const int first =
        last_passing(0, bins_ - 1, [&](int bin) { return cell_of(levels_[bin]) < index; });
    const bool crowded = first < bins_ - 2 && cell_of(levels_[first + 2]) == index;
    cells_[index] = {first + (crowded ? kCrowded : 0), levels_[first + 1]};
  }

  HIPCUB_HOST_DEVICE int shared_bytes() const {
    if (copies_ == 0) return 0;
    return divide_up<int>(copies_ * table_entries() * sizeof(Cell) + bins_ * sizeof(Level), 16) *
           16;
  }

  HIPCUB_DEVICE void prepare() {
    SearchBinner<Sample, Level>::prepare();
    choose_scale();
  }

  HIPCUB_DEVICE void stage(void* shared) {
    if (copies_ == 0) return;
    Cell* const staged = static_cast<Cell*>(shared);
    const int copy_bits = lowest_bit(copies_);
    for (int i = threadIdx.x; i < copies_ * table_entries(); i += blockDim.x) {
      staged[i] = cells_[i >> copy_bits];
    }
    auto* const levels = reinterpret_cast<Level*>(staged + copies_ * table_entries());
    for (int i = threadIdx.x; i < bins_; i += blockDim.x) levels[i] = levels_[i];
    levels_ = levels;
    cells_ = staged + (threadIdx.x & (copies_ - 1));
    cell_bytes_ *= copies_;
  }

  HIPCUB_DEVICE int operator()(Sample sample) const {
    const Cell cell = cell_at(cell_of(sample));
    const int guess = int(cell.word + is_at_most(cell.split, sample));
    return this->window_.contains(sample) ? guess : bins_;
  }

  HIPCUB_DEVICE int settle(Sample sample, int guess) const {
    return this->search(sample, guess & ~kCrowded, cell_at(cell_of(sample) + 1).word & ~kCrowded);
  }

 private:
  using SearchBinner<Sample, Level>::bins_;
  using SearchBinner<Sample, Level>::levels_;
  // A float could not tell close 64-bit levels apart, such as time stamps.
  using Real = std::conditional_t<(sizeof(Level) > 4), double, float>;

  HIPCUB_DEVICE Cell cell_at(uint32_t index) const {
    const char* const address = reinterpret_cast<const char*>(cells_) + index * cell_bytes_;
    return *reinterpret_cast<const Cell*>(address);
  }

  // Chooses the cells' scale. The cells are evenly spaced in the bit pattern of the float
  // `share_of(value) + bias`. With a bias of 1 they are evenly spaced in the values too, and with a
  // tiny bias logarithmically. The bias is chosen so that the median level falls in the middle
  // cell.
  HIPCUB_DEVICE void choose_scale() {
    // The cells span the inner levels, since the outer ones are often infinite or the type's
    // limits.
    origin_ = Real(widen(levels_[1]));
    const Real scale = unknown(1 / (Real(widen(levels_[bins_ - 1])) - origin_));
    scale_ = scale > 0 && is_finite(scale) ? scale : 0;
    const float median = share_of(levels_[bins_ / 2]);
    bias_ = median > 0 && median < 0.4F ? ::fmaxf(median * median / (1 - 2 * median), 1e-30F) : 1;
    const uint32_t steps = bit_cast<uint32_t>(1 + bias_) - bit_cast<uint32_t>(bias_);
    cells_per_step_ = uint32_t(float(num_cells_ - 1) * 0x1p32F / float(steps));
  }

  // Where in the cells' span a value lies, from 0 to 1. fmax also turns NaN into 0.
  template <class T>
  HIPCUB_DEVICE float share_of(T value) const {
    return ::fminf(::fmaxf(float((Real(widen(value)) - origin_) * scale_), 0), 1);
  }

  template <class T>
  HIPCUB_DEVICE int cell_of(T value) const {
    const uint32_t steps = bit_cast<uint32_t>(share_of(value) + bias_) - bit_cast<uint32_t>(bias_);
    return __umulhi(steps, cells_per_step_);
  }

  Cell* cells_;
  int num_cells_;
  int copies_;
  uint32_t cell_bytes_ = sizeof(Cell);  // From one cell to the next of the same copy.
  Real origin_ = 0;
  Real scale_ = 0;
  float bias_ = 1;
  uint32_t cells_per_step_ = 0;  // In units of 2^-32.
};

}  // namespace detail::histogram
END_HIPCUB_NAMESPACE
