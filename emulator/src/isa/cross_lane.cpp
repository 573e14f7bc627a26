// Instructions that move values between lanes, or depend on a lane's number.
#include "decode/instruction_set.hpp"
#include "isa/families.hpp"
#include "isa/split_meetings.hpp"
#include "isa/vector_step.hpp"

namespace hipemu {
namespace {

ScalarSource take_scalar(Statement& statement) { return {statement.take_operand(), kTypeOf<u32>}; }

// Reading and writing a lane ignore EXEC, which lets the compiler spill scalar registers to lanes.
void define_lane_moves(InstructionSet& set) {
  set.define("v_readlane_b32", [](Statement& statement) {
    const unsigned destination = statement.take_scalar_registers(1);
    const unsigned source = statement.take_vector_registers(1);
    return make_instruction([=, lane = take_scalar(statement)](Wave& wave) {
      wave.sgpr[destination] = wave.vgpr[source][lane.read(wave) & (wave.lanes - 1)];
    });
  });
  set.define("v_writelane_b32", [](Statement& statement) {
    const unsigned destination = statement.take_vector_registers(1);
    const ScalarSource source = take_scalar(statement);
    return make_instruction([=, lane = take_scalar(statement)](Wave& wave) {
      wave.vgpr[destination][lane.read(wave) & (wave.lanes - 1)] = source.read(wave);
    });
  });
  set.define("v_readfirstlane_b32", [](Statement& statement) {
    const unsigned destination = statement.take_scalar_registers(1);
    return make_instruction([=, source = statement.take_vector_registers(1)](Wave& wave) {
      wave.sgpr[destination] = wave.vgpr[source][wave.exec() == 0 ? 0 : lowest_one(wave.exec())];
    });
  });
}

/// Counts the bits of one half of a lane mask that belong to lower lanes, and adds a value.
void define_masked_count(InstructionSet& set, const char* name, unsigned first_lane) {
  set.define(name, [first_lane](Statement& statement) {
    const unsigned destination = statement.take_vector_registers(1);
    const VectorSource mask(statement.take_operand(), kTypeOf<u32>);
    const VectorSource addend(statement.take_operand(), kTypeOf<u32>);
    Row lower_lanes;
    for (unsigned lane = 0; lane < kMaxLanes; ++lane) {
      lower_lanes[lane] = low_bits(lane) >> first_lane;
    }
    return make_instruction([=](Wave& wave) {
      Row buffers[2];
      const Row& masks = *mask.fetch(wave, &buffers[0]);
      const Row& addends = *addend.fetch(wave, &buffers[1]);
      Row counts;
      for_all_lanes(wave.lanes, [&](std::size_t lane) {
        counts[lane] = count_ones(masks[lane] & lower_lanes[lane]) + addends[lane];
      });
      copy_lanes(wave.vgpr[destination], counts, wave.exec(), wave.lanes);
    });
  });
}

/// Each active lane reads `source` in the lane `source_lane(lane)`, or 0 if that is inactive.
template <class SourceLane>
void gather(Wave& wave, unsigned destination, unsigned source, SourceLane source_lane) {
  const LaneMask exec = wave.exec();
  Row offered;
  broadcast(offered, 0, wave.lanes);
  copy_lanes(offered, wave.vgpr[source], exec, wave.lanes);
  Row gathered;
  for_all_lanes(wave.lanes, [&](std::size_t lane) { gathered[lane] = offered[source_lane(lane)]; });
  copy_lanes(wave.vgpr[destination], gathered, exec, wave.lanes);
}

/// The operands of ds_permute and ds_bpermute, which name a lane by a byte address.
struct Permutation {
  explicit Permutation(Statement& statement)
      : destination(statement.take_vector_registers(1)),
        address(statement.take_vector_registers(1)),
        source(statement.take_vector_registers(1)),
        offset(statement.take_number("offset").value_or(0)) {}

  u32 partner(const Wave& wave, std::size_t lane) const {
    return (wave.vgpr[address][lane] + offset) / sizeof(u32) & (wave.lanes - 1);
  }

  unsigned destination;
  unsigned address;
  unsigned source;
  u32 offset;
};

InstructionPtr decode_pull(Statement& statement) {
  return make_instruction([operands = Permutation(statement)](Wave& wave) {
    const auto partner = [&](std::size_t lane) { return operands.partner(wave, lane); };
    note_shuffle(wave, partner);
    gather(wave, operands.destination, operands.source, partner);
  });
}

InstructionPtr decode_push(Statement& statement) {
  return make_instruction([operands = Permutation(statement)](Wave& wave) {
    Row received;
    broadcast(received, 0, wave.lanes);
    for_lanes_in(wave.exec(), [&](std::size_t lane) {
      received[operands.partner(wave, lane)] = wave.vgpr[operands.source][lane];
    });
    copy_lanes(wave.vgpr[operands.destination], received, wave.exec(), wave.lanes);
  });
}

u32 swizzle_source_lane(u32 lane, u32 pattern) {
  constexpr u32 kQuadMode = 0x8000;
  constexpr u32 kRotateMode = 0xc000;
  constexpr u32 kFftMode = 0xe000;
  const u32 group = lane & ~31U;
  const u32 kept = bit_field(pattern, 0, 5);
  if (pattern >= kFftMode) {
    return group | (lane & kept) | __builtin_bitreverse32(lane & 31) >> 27 >> count_ones(kept);
  }
  if (pattern >= kRotateMode) {
    const u32 distance = bit_field(pattern, 5, 5);
    const u32 rotated = has_bit(pattern, 10) ? lane - distance : lane + distance;
    return group | (lane & kept) | (rotated & ~kept & 31);
  }
  if (pattern >= kQuadMode) return quad_source_lane(lane, pattern);
  return group | (((lane & kept) | bit_field(pattern, 5, 5)) ^ bit_field(pattern, 10, 5));
}

InstructionPtr decode_swizzle(Statement& statement) {
  const unsigned destination = statement.take_vector_registers(1);
  const unsigned source = statement.take_vector_registers(1);
  statement.take_modifier("offset");
  const u32 pattern = bit_field(statement.assembly().first_word, 0, 16);
  Row source_lanes;
  for (u32 lane = 0; lane < kMaxLanes; ++lane) {
    source_lanes[lane] = swizzle_source_lane(lane, pattern);
  }
  return make_instruction([=](Wave& wave) {
    gather(wave, destination, source, [&](std::size_t lane) { return source_lanes[lane]; });
  });
}

/// Two scalars give each lane of a row of 16 the position that it reads, four bits a lane, in the
/// row whose first lane differs from that of its own by `row_flip`.
void define_row_permutation(InstructionSet& set, const char* name, int row_flip) {
  set.define(name, [row_flip](Statement& statement) {
    const unsigned destination = statement.take_vector_registers(1);
    const unsigned source = statement.take_vector_registers(1);
    const ScalarSource low = take_scalar(statement);
    const ScalarSource high = take_scalar(statement);
    // op_sel stands for DPP's `fi` and `bound_ctrl`.
    const u32 op_sel = statement.take_list("op_sel").value_or(0);
    const Dpp::Fallbacks fallbacks{has_bit(op_sel, 0), has_bit(op_sel, 1)};
    return make_instruction([=](Wave& wave) {
      const u64 positions = join(low.read(wave), high.read(wave));
      const Dpp dpp(wave.lanes, fallbacks, [=](int lane) {
        return ((lane & ~15) ^ row_flip) | bit_field(positions, 4 * (lane & 15), 4);
      });
      Row moved;
      const LaneMask written = dpp.permute(&moved, &wave.vgpr[source], 1, wave.exec());
      copy_lanes(wave.vgpr[destination], moved, written, wave.lanes);
    });
  });
}

/// v_permlane64 swaps the halves of a wave of 64 lanes. In gfx11's waves of 32 it does nothing.
InstructionPtr decode_half_swap(Statement& statement) {
  statement.ignore_rest();
  return make_instruction([](Wave&) {});
}

}  // namespace

void define_cross_lane(InstructionSet& set) {
  define_lane_moves(set);
  define_masked_count(set, "v_mbcnt_lo_u32_b32", 0);
  define_masked_count(set, "v_mbcnt_hi_u32_b32", 32);
  set.define("ds_bpermute_b32", decode_pull);
  set.define("ds_permute_b32", decode_push);
  set.define("ds_swizzle_b32", decode_swizzle);
  define_row_permutation(set, "v_permlane16_b32", 0);
  define_row_permutation(set, "v_permlanex16_b32", 16);
  set.define("v_permlane64_b32", decode_half_swap);
}

}  // namespace hipemu
