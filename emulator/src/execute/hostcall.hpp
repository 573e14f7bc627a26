// The buffer through which the device library asks the host for services: printf and assert.
#pragma once

#include <optional>

#include "execute/device_printf.hpp"
#include "machine/address_space.hpp"

namespace hipemu {

/// A wave takes a packet from the free stack, fills it, pushes it on the ready stack, and sleeps
/// until the host has answered.
class Hostcall {
 public:
  /// The device library does not wait for a free packet, so no more waves than this may be
  /// resident.
  static constexpr unsigned kMaxWaves = 2047;

  explicit Hostcall(AddressSpace& memory) : memory_(memory) {}

  /// Sets the buffer up on first use.
  u64 buffer_address();

  /// Answers the packets that are ready.
  void serve();

 private:
  AddressSpace& memory_;
  std::optional<InternalMemory> buffer_;
  DevicePrintf printf_;
};

}  // namespace hipemu
