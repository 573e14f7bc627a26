#include "execute/dispatch.hpp"

#include "execute/hostcall.hpp"

namespace hipemu {
namespace {

namespace hsa = llvm::amdhsa;

/// Scalar loads of the last arguments may be widened up to this size.
constexpr u32 kArgumentPadding = 64;

/// HSA's kernel dispatch packet.
struct Packet {
  u16 header;
  u16 dimensions;
  u16 block_size[4];
  u32 grid_threads[3];
  u32 scratch_bytes;
  u32 lds_bytes;
  u64 descriptor;
  u64 arguments;
  u64 reserved;
  u64 completion_signal;
};
static_assert(sizeof(Packet) == 64);

u16 dimensions_of(const Launch& launch) {
  u16 count = 3;
  while (count > 1 && launch.grid.size[count - 1] == 1 && launch.block.size[count - 1] == 1)
    --count;
  return count;
}

u64 hidden_argument(std::string_view kind, const Launch& launch, Hostcall& hostcall) {
  const std::string_view stem = kind.substr(0, kind.size() - 1);
  const int axis = kind.back() - 'x';
  if (axis >= 0 && axis < 3) {
    if (stem == "hidden_block_count_") return launch.grid.size[axis];
    if (stem == "hidden_group_size_") return launch.block.size[axis];
  }
  if (kind == "hidden_grid_dims") return dimensions_of(launch);
  if (kind == "hidden_dynamic_lds_size") return launch.dynamic_lds_bytes;
  if (kind == "hidden_hostcall_buffer") return hostcall.buffer_address();
  return 0;
}

}  // namespace

Dispatch::Dispatch(const Launch& launch, const Target& target, AddressSpace& memory,
                   Hostcall& hostcall)
    : launch_(launch),
      target_(target),
      descriptor_(load<hsa::kernel_descriptor_t>(pointer_to(launch.kernel->descriptor))),
      arguments_(memory, launch.arguments.size() + kArgumentPadding),
      packet_(memory, sizeof(Packet)),
      thread_ids_(round_up(launch.block.count(), target.lanes) / target.lanes) {
  memory.exclude_from_counts(arguments_.data());
  memory.exclude_from_counts(packet_.data());
  write_arguments(hostcall);
  write_packet();
  // The hardware leaves out the axes that the kernel does not ask for, so it need not mask them.
  const unsigned last_axis = bit_field(descriptor_.compute_pgm_rsrc2,
                                       hsa::COMPUTE_PGM_RSRC2_ENABLE_VGPR_WORKITEM_ID_SHIFT, 2);
  for (u32 thread = 0; thread < launch.block.count(); ++thread) {
    for (unsigned axis = 0; axis <= std::min(last_axis, 2U); ++axis) {
      thread_ids_[thread / target.lanes][thread % target.lanes] |=
          launch.block.coordinate(thread, axis) << 10 * axis;
    }
  }
}

u32 Dispatch::scratch_bytes_per_lane() const {
  const Kernel& kernel = *launch_.kernel;
  return round_up(kernel.scratch_bytes + (kernel.has_dynamic_stack ? launch_.stack_bytes : 0), 4);
}

void Dispatch::write_arguments(Hostcall& hostcall) {
  std::copy(launch_.arguments.begin(), launch_.arguments.end(), arguments_.data());
  for (const KernelArgument& argument : launch_.kernel->arguments) {
    if (!argument.is_hidden() || argument.size > sizeof(u64)) continue;
    const u64 value = hidden_argument(argument.kind, launch_, hostcall);
    std::memcpy(arguments_.data() + argument.offset, &value, argument.size);
  }
}

void Dispatch::write_packet() {
  Packet packet{};
  packet.dimensions = dimensions_of(launch_);
  for (unsigned axis = 0; axis < 3; ++axis) {
    packet.block_size[axis] = launch_.block.size[axis];
    packet.grid_threads[axis] = launch_.grid.size[axis] * launch_.block.size[axis];
  }
  packet.scratch_bytes = scratch_bytes_per_lane();
  packet.lds_bytes = launch_.lds_bytes();
  packet.descriptor = launch_.kernel->descriptor;
  packet.arguments = arguments_.address();
  store(packet_.data(), packet);
}

void Dispatch::set_scalar_registers(Wave& wave, u64 block_index) const {
  fill_with_garbage(wave.sgpr, sizeof(wave.sgpr));
  wave.sgpr[kScc] &= 1;

  unsigned next = 0;
  const auto pass = [&](u32 property, unsigned dwords, u64 value) {
    if ((descriptor_.kernel_code_properties & property) == 0) return;
    wave.set_scalar(next, dwords, value);
    next += dwords;
  };
  pass(hsa::KERNEL_CODE_PROPERTY_ENABLE_SGPR_PRIVATE_SEGMENT_BUFFER, 4, 0);
  pass(hsa::KERNEL_CODE_PROPERTY_ENABLE_SGPR_DISPATCH_PTR, 2, packet_.address());
  pass(hsa::KERNEL_CODE_PROPERTY_ENABLE_SGPR_QUEUE_PTR, 2, 0);
  pass(hsa::KERNEL_CODE_PROPERTY_ENABLE_SGPR_KERNARG_SEGMENT_PTR, 2, arguments_.address());
  pass(hsa::KERNEL_CODE_PROPERTY_ENABLE_SGPR_DISPATCH_ID, 2, 0);
  pass(hsa::KERNEL_CODE_PROPERTY_ENABLE_SGPR_FLAT_SCRATCH_INIT, 2, 0);
  pass(hsa::KERNEL_CODE_PROPERTY_ENABLE_SGPR_PRIVATE_SEGMENT_SIZE, 1, scratch_bytes_per_lane());

  // The block's ids follow the declared count of user registers, which may include padding.
  const u32 resources = descriptor_.compute_pgm_rsrc2;
  next = bit_field(resources, 1, 5);
  for (unsigned axis = 0; axis < 3; ++axis) {
    if (has_bit(resources, hsa::COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_ID_X_SHIFT + axis)) {
      wave.sgpr[next++] = launch_.grid.coordinate(block_index, axis);
    }
  }
}

void Dispatch::start_wave(Wave& wave, u64 block_index, unsigned wave_index) const {
  wave.lanes = target_.lanes;
  wave.flow = Flow::proceed;
  wave.indexes_registers = false;
  wave.meetings = {};
  wave.mode =
      bit_field(descriptor_.compute_pgm_rsrc1, hsa::COMPUTE_PGM_RSRC1_FLOAT_ROUND_MODE_32_SHIFT, 8);
  set_scalar_registers(wave, block_index);
  wave.sgpr[kExec + 1] = 0;  // A wave of 32 lanes can still read it.
  wave.set_exec(low_bits(launch_.block.count() - u64{wave_index} * wave.lanes));

  const Kernel& kernel = *launch_.kernel;
  fill_with_garbage(wave.vgpr, std::min(kernel.vector_registers, kFirstAgpr) * sizeof(Row));
  fill_with_garbage(wave.vgpr + kFirstAgpr,
                    std::min(kernel.accumulation_registers, kFirstAgpr) * sizeof(Row));
  wave.vgpr[0] = thread_ids_[wave_index];
}

}  // namespace hipemu
