// For each byte of global memory, a number that tells which write of the launch it last got.
#pragma once

#include <algorithm>
#include <memory>
#include <unordered_map>
#include <vector>

#include "machine/address_space.hpp"
#include "machine/lanes.hpp"

namespace hipemu {

/// A number is kept in a cell, and is 0 at first. A page has a cell for each dword until something
/// writes part of a dword there, and from then on one for each byte.
class LastWrites {
 public:
  /// For each page of a region: where its cells start, plus kByBytes if that holds, or 0.
  using Pages = std::vector<u32>;

  /// Cells that lie side by side.
  struct Cells {
    u64 offset_of(u32 index) const { return offset + index * (are_bytes ? 1 : 4); }

    u32* first;
    u32 count;
    bool are_bytes;
    u64 offset;  ///< In the region.
  };

  void clear();

  /// Whether one more instruction might find no room for its cells.
  bool is_full() const { return used_cells_ > kMostCells - kMostCellsOfInstruction; }

  /// Null if nothing has written to the region.
  const Pages* find(const Region& region) const {
    const auto found = regions_.find(region.start);
    return found == regions_.end() ? nullptr : &found->second;
  }

  Pages& find_or_add(const Region& region);

  /// Calls `visit(cells)` for each page of a range that has been written to.
  template <class Visit>
  [[gnu::always_inline]] void read(const Pages& pages, u64 offset, u32 bytes, Visit visit) const {
    for (const u64 end = offset + bytes; offset < end; offset = start_of_next_page(offset)) {
      if (const u32 page = pages[offset / kPageBytes]) visit(cells_in(page, offset, end));
    }
  }

  /// The same for every page, with cells that lie wholly inside the range.
  template <class Visit>
  [[gnu::always_inline]] void write(Pages& pages, u64 offset, u32 bytes, bool splits_dwords,
                                    Visit visit) {
    for (const u64 end = offset + bytes; offset < end; offset = start_of_next_page(offset)) {
      u32& page = pages[offset / kPageBytes];
      if (page == 0 || (splits_dwords && (page & kByBytes) == 0)) page = renew(page, splits_dwords);
      visit(cells_in(page, offset, end));
    }
  }

 private:
  static constexpr u32 kPageBytes = 4096;
  static constexpr u32 kByBytes = 1;
  static constexpr u32 kFirstCell = 16;  // Not 0, which stands for no page.
  static constexpr u32 kMostCells = 1 << 24;
  // Each lane may touch two pages, and a page may get both kinds of cells.
  static constexpr u32 kMostCellsOfInstruction = kMaxLanes * 2 * (kPageBytes + kPageBytes / 4);

  static u64 start_of_next_page(u64 offset) { return (offset | (kPageBytes - 1)) + 1; }

  Cells cells_in(u32 page, u64 offset, u64 end) const {
    const u32 first = offset % kPageBytes;
    const u32 last = (std::min(end, start_of_next_page(offset)) - 1) % kPageBytes;
    if ((page & kByBytes) != 0)
      return {&cells_[page - kByBytes + first], last - first + 1, true, offset};
    return {&cells_[page + first / 4], last / 4 - first / 4 + 1, false, offset};
  }

  /// Makes cells for a page that has none, or splits its cells into bytes.
  u32 renew(u32 page, bool by_bytes);

  std::unordered_map<u64, Pages> regions_;  ///< By their start.
  std::unique_ptr<u32[]> cells_;
  u32 used_cells_ = kFirstCell;
};

}  // namespace hipemu
