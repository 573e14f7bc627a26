#include "machine/address_space.hpp"

#include "machine/target.hpp"
#include "support/failure.hpp"

namespace hipemu {
namespace {

u64 device_bytes_of(const Region& region) {
  const bool on_device = region.kind == MemoryKind::device || region.kind == MemoryKind::managed;
  return on_device ? region.size : 0;
}

}  // namespace

std::byte* AddressSpace::allocate(u64 bytes, MemoryKind kind, int device) {
  // The first limit holds for every kind: vector accesses use 32-bit offsets into a region.
  Region region{0, bytes, kind, device};
  if (bytes > kDeviceMemoryBytes || device_bytes_of(region) > free_device_bytes(device))
    return nullptr;
  region.has_own_pages = region.is_host_visible();
  GarbageBuffer buffer(bytes, region.has_own_pages);
  std::byte* memory = buffer.data();
  if (memory == nullptr) return nullptr;
  region.start = address_of(memory);
  region.number = ++last_number_;
  allocations_.emplace(region.start, Allocation{region, std::move(buffer)});
  used_device_bytes_[device] += device_bytes_of(region);
  host_visible_regions_ += region.is_host_visible();
  return memory;
}

bool AddressSpace::adopt(const void* memory, u64 bytes, int device) {
  const Region region{address_of(memory), bytes, MemoryKind::pinned, device};
  const auto above = allocations_.lower_bound(region.start);
  const bool reaches_next = above != allocations_.end() && region.contains(above->first, 1);
  if (reaches_next || find(region.start) != nullptr) return false;
  allocations_.emplace(region.start, Allocation{region, std::nullopt});
  ++host_visible_regions_;
  return true;
}

bool AddressSpace::is_adopted(const void* memory) const {
  const auto found = allocations_.find(address_of(memory));
  return found != allocations_.end() && !found->second.buffer;
}

void AddressSpace::exclude_from_counts(const void* memory) {
  allocations_.at(address_of(memory)).region.is_counted = false;
  last_found_ = {};
}

void AddressSpace::release(const void* memory) {
  const auto found = allocations_.find(address_of(memory));
  if (found == allocations_.end()) return;
  auto& [region, buffer] = found->second;
  used_device_bytes_[region.device] -= device_bytes_of(region);
  host_visible_regions_ -= region.is_host_visible();
  if (region.is_the_programs() && buffer) keep_addresses(region, std::move(*buffer));
  allocations_.erase(found);
  last_found_ = {};
}

void AddressSpace::keep_addresses(const Region& region, GarbageBuffer buffer) {
  constexpr u64 kMostBytes = 64 << 20;
  constexpr u64 kMostAllocations = 1024;
  const u64 kept = buffer.retire();
  kept_bytes_ += kept;
  freed_.push_back({region, std::move(buffer), kept});
  for (; kept_bytes_ > kMostBytes || freed_.size() > kMostAllocations; freed_.pop_front()) {
    kept_bytes_ -= freed_.front().kept_bytes;
  }
}

void AddressSpace::release_user_memory(int device) {
  for (auto next = allocations_.begin(); next != allocations_.end();) {
    const Region region = (next++)->second.region;
    if (region.is_the_programs() && region.device == device) {
      release(pointer_to(region.start));
    }
  }
}

const Region* AddressSpace::search(u64 address) const {
  auto above = allocations_.upper_bound(address);
  if (above == allocations_.begin()) return nullptr;
  const Region& region = (--above)->second.region;
  if (!region.contains(address, 1) || is_hidden(region)) return nullptr;
  last_found_ = region;
  return &last_found_;
}

std::string AddressSpace::describe(u64 address) const {
  for (const FreedAllocation& freed : freed_) {
    if (!freed.region.contains(address, 1)) continue;
    return format("%#lx, offset %lu of an allocation of %lu bytes that has been freed", address,
                  address - freed.region.start, freed.region.size);
  }
  const Region* nearest = nullptr;
  u64 least_distance = 4096;
  for (const auto& [start, allocation] : allocations_) {
    const u64 end = start + allocation.region.size;
    const u64 distance = address < start ? start - address : (address < end ? 0 : address - end);
    if (allocation.region.kind == MemoryKind::internal && distance > 0) continue;
    if (distance < least_distance) {
      least_distance = distance;
      nearest = &allocation.region;
    }
  }
  if (nearest == nullptr) {
    return format("%#lx, which is in no allocation (a host pointer?)", address);
  }
  if (nearest->contains(address, 1) && is_hidden(*nearest)) {
    return format("%#lx, which is memory of device %d, from a kernel on device %d", address,
                  nearest->device, running_device_.value_or(kAllDevices));
  }
  return format("%#lx, offset %ld of an allocation of %lu bytes", address,
                static_cast<i64>(address - nearest->start), nearest->size);
}

u64 AddressSpace::free_device_bytes(int device) const {
  const auto used = used_device_bytes_.find(device);
  return kDeviceMemoryBytes - (used == used_device_bytes_.end() ? 0 : used->second);
}

InternalMemory::InternalMemory(AddressSpace& space, u64 bytes, int device, MemoryKind kind)
    : space_(space), data_(space.allocate(bytes, kind, device)), size_(bytes) {
  if (data_ == nullptr) fatal(format("cannot allocate %lu bytes", bytes));
  std::memset(data_, 0, bytes);
}

}  // namespace hipemu
