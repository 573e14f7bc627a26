// Notices when the host uses pinned or managed memory that queued work may yet write. The pages are
// protected, and the first access to each raises a signal, after which it goes on as usual.
#pragma once

#include <vector>

#include "machine/address_space.hpp"

namespace hipemu {

class HostWatch {
 public:
  explicit HostWatch(const AddressSpace& memory) : memory_(memory) {}

  /// Protects the pages that hold nothing but `bytes`, if they are of pinned or managed memory.
  void protect(const Region& bytes);

  /// Ends all protection.
  void lift();

  /// Ends that of the page of `address`. False if it cannot have been protected.
  bool admit(u64 address) const;

 private:
  const AddressSpace& memory_;
  std::vector<Region> protected_;
};

}  // namespace hipemu
