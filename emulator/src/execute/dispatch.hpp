// The calling convention of a kernel: what a wave finds in memory and registers when it starts.
#pragma once

#include <llvm/Support/AMDHSAKernelDescriptor.h>

#include "execute/launch.hpp"
#include "machine/address_space.hpp"
#include "machine/target.hpp"
#include "machine/wave.hpp"

namespace hipemu {

class Hostcall;

class Dispatch {
 public:
  Dispatch(const Launch& launch, const Target& target, AddressSpace& memory, Hostcall& hostcall);

  u32 scratch_bytes_per_lane() const;
  unsigned waves_per_block() const { return thread_ids_.size(); }

  /// Sets the registers of the wave `wave_index` of the block `block_index`.
  void start_wave(Wave& wave, u64 block_index, unsigned wave_index) const;

 private:
  void write_arguments(Hostcall& hostcall);
  void write_packet();
  void set_scalar_registers(Wave& wave, u64 block_index) const;

  const Launch& launch_;
  const Target& target_;
  llvm::amdhsa::kernel_descriptor_t descriptor_;
  InternalMemory arguments_;
  InternalMemory packet_;
  std::vector<Row> thread_ids_;  ///< The first vector register of each wave of a block.
};

}  // namespace hipemu
