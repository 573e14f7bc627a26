#include "machine/last_writes.hpp"

namespace hipemu {

void LastWrites::clear() {
  regions_.clear();
  used_cells_ = kFirstCell;
}

LastWrites::Pages& LastWrites::find_or_add(const Region& region) {
  Pages& pages = regions_[region.start];
  if (pages.empty()) pages.resize(region.size / kPageBytes + 1);
  return pages;
}

u32 LastWrites::renew(u32 page, bool by_bytes) {
  // Left uncleared, so that the system provides only the part that is used.
  if (cells_ == nullptr) cells_.reset(new u32[kMostCells]);
  const u32 first = used_cells_;
  const u32 count = by_bytes ? kPageBytes : kPageBytes / 4;
  used_cells_ += count;
  if (page == 0) {
    std::fill_n(&cells_[first], count, 0);
  } else {
    for (u32 byte = 0; byte < count; ++byte) cells_[first + byte] = cells_[page + byte / 4];
  }
  return by_bytes ? first + kByBytes : first;
}

}  // namespace hipemu
