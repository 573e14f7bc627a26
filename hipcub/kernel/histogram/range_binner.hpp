// Bins between arbitrary levels.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub/core/sample_window.hpp"
#include "hipcub/kernel/histogram/binner.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::histogram {

// A binary search of the levels.
template <class Sample, class Level>
class SearchBinner : public BasicBinner {
 public:
  SearchBinner() = default;
  HIPCUB_HOST_DEVICE SearchBinner(int bins, const Level* levels) : levels_(levels), bins_(bins) {}

  HIPCUB_DEVICE void prepare(void* /*shared*/) { window_ = {levels_[0], levels_[bins_]}; }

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

// Lays an even grid of cells over the levels. A sample's cell settles its bin with one comparison,
// unless several levels fall into that cell. cell_of() need only keep the order of values, so its
// rounding cannot change a result.
template <class Sample, class Level>
class GridBinner : public SearchBinner<Sample, Level> {
 public:
  struct alignas(sizeof(Level) <= 4 ? 8 : 16) Cell {
    uint32_t first_bin : 31;
    uint32_t crowded : 1;
    Level split;  // The upper level of first_bin.
  };

  GridBinner() = default;

  // `cells` has room for num_cells + 1. If `staged`, each block copies them to shared memory.
  HIPCUB_HOST_DEVICE GridBinner(int bins, const Level* levels, Cell* cells, int num_cells,
                                bool staged)
      : SearchBinner<Sample, Level>(bins, levels),
        cells_(cells),
        num_cells_(num_cells),
        staged_(staged) {}

  HIPCUB_HOST_DEVICE int table_entries() const { return num_cells_ + 1; }

  HIPCUB_DEVICE void build_entry(int index) {
    place_grid();
    const int first =
        last_passing(0, bins_ - 1, [&](int bin) { return cell_of(levels_[bin]) < index; });
    const bool crowded = first < bins_ - 2 && cell_of(levels_[first + 2]) == index;
    cells_[index] = {uint32_t(first), crowded, levels_[first + 1]};
  }

  HIPCUB_HOST_DEVICE int shared_bytes() const {
    return staged_ ? table_entries() * sizeof(Cell) : 0;
  }

  HIPCUB_DEVICE void prepare(void* shared) {
    SearchBinner<Sample, Level>::prepare(shared);
    place_grid();
    if (!staged_) return;
    Cell* copy = static_cast<Cell*>(shared);
    for (int i = threadIdx.x; i < table_entries(); i += blockDim.x) copy[i] = cells_[i];
    cells_ = copy;
  }

  HIPCUB_DEVICE int operator()(Sample sample) const {
    if (!this->window_.contains(sample)) return kNoBin;
    const int index = cell_of(sample);
    const Cell cell = cells_[index];
    const bool above = is_at_most(cell.split, sample);
    if (!(above && cell.crowded)) return cell.first_bin + above;
    return this->search(sample, cell.first_bin + 1, cells_[index + 1].first_bin);
  }

 private:
  using SearchBinner<Sample, Level>::bins_;
  using SearchBinner<Sample, Level>::levels_;
  // A float could not tell close 64-bit levels apart, such as time stamps.
  using Real = std::conditional_t<(sizeof(Level) > 4), double, float>;

  // The grid spans the inner levels, since the outer ones are often infinite or the type's limits.
  HIPCUB_DEVICE void place_grid() {
    origin_ = Real(widen(levels_[1]));
    const Real scale = Real(num_cells_) / (Real(widen(levels_[bins_ - 1])) - origin_);
    scale_ = scale > 0 && is_finite(scale) ? scale : 0;
  }

  template <class T>
  HIPCUB_DEVICE int cell_of(T value) const {
    // fmax also turns the NaN of infinity times 0 into cell 0.
    const Real position = ::fmax((Real(widen(value)) - origin_) * scale_, Real(0));
    return int(::fmin(position, Real(num_cells_ - 1)));
  }

  Cell* cells_;
  int num_cells_;
  bool staged_;
  Real origin_ = 0;
  Real scale_ = 0;
};

}  // namespace detail::histogram
END_HIPCUB_NAMESPACE
