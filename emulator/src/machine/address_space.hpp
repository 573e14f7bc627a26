// The table of memory that kernels may touch, on all devices. A device address is the host address
// of the byte.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>

#include "support/bits.hpp"
#include "support/garbage.hpp"

namespace hipemu {

/// The last two are the emulator's own allocations.
enum class MemoryKind { device, managed, pinned, managed_variable, internal };

/// The owner of those of the emulator's own allocations that all devices share.
inline constexpr int kAllDevices = -1;

struct Region {
  bool contains(u64 address, u64 bytes) const {
    return address - start <= size && bytes <= size - (address - start);
  }

  bool is_the_programs() const { return kind < MemoryKind::managed_variable; }
  bool is_host_visible() const {
    return kind != MemoryKind::device && kind != MemoryKind::internal;
  }
  bool is_open_to(int user) const {
    return device == user || device == kAllDevices || is_host_visible();
  }

  u64 start = 0;
  u64 size = 0;
  MemoryKind kind = MemoryKind::internal;
  int device = kAllDevices;  ///< The one that allocated it.
  bool is_counted = true;    ///< Whether accesses to it count as a kernel's bytes.
  bool has_own_pages = false;
  u32 number = 0;  ///< Counts the allocations.
};

class AddressSpace {
 public:
  /// Returns garbage-filled memory, or null if there is no room.
  std::byte* allocate(u64 bytes, MemoryKind kind, int device);

  /// Lets kernels reach memory that the program owns, unless some of it is in the table already.
  bool adopt(const void* memory, u64 bytes, int device);

  /// Whether an adopted region starts at `memory`.
  bool is_adopted(const void* memory) const;

  /// Leaves the allocation that starts at `memory` out of the kernels' counts of bytes.
  void exclude_from_counts(const void* memory);

  /// Releases the allocation that starts at `memory`, if there is one. The program's addresses are
  /// not used again for a while, so that a late access is known for one.
  void release(const void* memory);

  /// Releases all that the program allocated itself on `device`.
  void release_user_memory(int device);

  /// While a kernel runs on a device, find() sees only the regions that are open to that one.
  void set_running_device(std::optional<int> device) {
    running_device_ = device;
    last_found_ = {};
  }

  /// The region that holds the byte at `address`, or null. Valid until the next call.
  const Region* find(u64 address) const {
    return last_found_.contains(address, 1) ? &last_found_ : search(address);
  }

  /// Whether one allocation holds all the `bytes` from `pointer` on.
  bool holds(const void* pointer, u64 bytes) const {
    const Region* region = find(address_of(pointer));
    return region != nullptr && region->contains(address_of(pointer), bytes);
  }

  /// Says where `address` lies relative to the nearest allocation, for an error message.
  std::string describe(u64 address) const;

  u64 free_device_bytes(int device) const;
  bool has_host_visible_memory() const { return host_visible_regions_ != 0; }

 private:
  struct Allocation {
    Region region;
    std::optional<GarbageBuffer> buffer;  ///< None if the memory is adopted.
  };

  struct FreedAllocation {
    Region region;
    GarbageBuffer buffer;
    u64 kept_bytes;
  };

  void keep_addresses(const Region& region, GarbageBuffer buffer);
  const Region* search(u64 address) const;
  bool is_hidden(const Region& region) const {
    return running_device_ && !region.is_open_to(*running_device_);
  }

  std::map<u64, Allocation> allocations_;
  std::deque<FreedAllocation> freed_;  ///< The oldest first.
  u64 kept_bytes_ = 0;
  u32 last_number_ = 0;
  std::map<int, u64> used_device_bytes_;
  int host_visible_regions_ = 0;
  std::optional<int> running_device_;
  mutable Region last_found_;
};

/// Zeroed memory that the emulator allocates for its own ends, and releases with this object.
class InternalMemory {
 public:
  InternalMemory(AddressSpace& space, u64 bytes, int device = kAllDevices,
                 MemoryKind kind = MemoryKind::internal);
  InternalMemory(const InternalMemory&) = delete;
  InternalMemory& operator=(const InternalMemory&) = delete;
  ~InternalMemory() { space_.release(data_); }

  std::byte* data() const { return data_; }
  u64 address() const { return address_of(data_); }
  u64 size() const { return size_; }

 private:
  AddressSpace& space_;
  std::byte* data_;
  u64 size_;
};

}  // namespace hipemu
