#include "isa/dpp.hpp"

#include "support/failure.hpp"

namespace hipemu {
namespace {

constexpr int kRow = 16;
constexpr int kNoLane = -1;

int row_start(int lane) { return lane - lane % kRow; }

int in_same_row(int lane, int position) {
  return position >= 0 && position < kRow ? row_start(lane) + position : kNoLane;
}

/// Lane 15 of each row goes to the next row, or lane 31 to the upper half of the wave.
int broadcast_source(int lane, int from) {
  if (lane <= from) return kNoLane;
  return from == kRow - 1 ? row_start(lane) - 1 : from;
}

struct Control {
  const char* name;
  int (*source_lane)(int lane, int argument);
};

constexpr Control kNumberedControls[] = {
    {"row_shl", [](int lane, int n) { return in_same_row(lane, lane % kRow + n); }},
    {"row_shr", [](int lane, int n) { return in_same_row(lane, lane % kRow - n); }},
    {"row_ror", [](int lane, int n) { return in_same_row(lane, (lane + kRow - n) % kRow); }},
    {"row_newbcast", in_same_row},
    {"row_share", in_same_row},
    {"row_xmask", [](int lane, int n) { return lane ^ n; }},
    {"row_bcast", broadcast_source},
    {"wave_shl", [](int lane, int n) { return lane + n; }},
    {"wave_shr", [](int lane, int n) { return lane - n; }},
    {"wave_rol", [](int lane, int n) { return (lane + n) & 63; }},
    {"wave_ror", [](int lane, int n) { return (lane - n) & 63; }},
};

struct Pattern {
  int (*source_lane)(int lane, int argument);
  i64 argument;
};

Pattern take_pattern(Statement& statement) {
  for (const Control& control : kNumberedControls) {
    if (const auto argument = statement.take_number(control.name)) {
      return {control.source_lane, *argument};
    }
  }
  if (const auto order = statement.take_list("quad_perm", 2)) return {quad_source_lane, *order};
  const auto mirror = [](int lane, int last) { return lane ^ last; };
  if (statement.take_flag("row_mirror")) return {mirror, kRow - 1};
  if (statement.take_flag("row_half_mirror")) return {mirror, kRow / 2 - 1};
  fault("unknown DPP control");
}

}  // namespace

std::optional<Dpp> Dpp::take_from(Statement& statement) {
  const unsigned lanes = statement.target().lanes;
  if (const auto order = statement.take_list("dpp8", 3)) {
    return Dpp(lanes, {statement.take_flag("fi"), /*reads_zero=*/true}, [order = *order](int lane) {
      return (lane & ~7) | bit_field(order, 3 * (lane & 7), 3);
    });
  }

  const auto row_mask = statement.take_number("row_mask");
  if (!row_mask) return std::nullopt;
  const i64 bank_mask = statement.take_number("bank_mask").value_or(0xf);
  const Pattern pattern = take_pattern(statement);

  Dpp dpp(lanes, {statement.take_flag("fi"), statement.take_flag("bound_ctrl")},
          [&](int lane) { return pattern.source_lane(lane, static_cast<int>(pattern.argument)); });
  for (unsigned lane = 0; lane < lanes; ++lane) {
    if (!has_bit(*row_mask, lane / kRow) || !has_bit(bank_mask, lane / 4 % 4)) {
      dpp.enabled_ &= ~(LaneMask{1} << lane);
    }
  }
  return dpp;
}

LaneMask Dpp::permute(Row* to, const Row* from, unsigned dwords, LaneMask exec) const {
  LaneMask fed = has_source_;
  if (exec != low_bits(lanes_) && !fallbacks_.fetches_inactive) {
    for_lanes_in(fed & exec, [&](std::size_t lane) {
      if (!has_bit(exec, source_lanes_[lane])) fed &= ~(LaneMask{1} << lane);
    });
  }
  for (unsigned dword = 0; dword < dwords; ++dword) {
    Row moved;
    for_all_lanes(lanes_,
                  [&](std::size_t lane) { moved[lane] = from[dword][source_lanes_[lane]]; });
    broadcast(to[dword], 0, lanes_);
    copy_lanes(to[dword], moved, fed, lanes_);
  }
  return exec & enabled_ & (fallbacks_.reads_zero ? ~LaneMask{0} : fed);
}

}  // namespace hipemu
