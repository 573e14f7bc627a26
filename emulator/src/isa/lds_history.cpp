#include "isa/lds_history.hpp"

#include <algorithm>

#include "decode/instruction.hpp"
#include "support/failure.hpp"

namespace hipemu {
namespace {

// A mark has its uses in the low two bits, and above them the wave's number plus one. The uses of
// two waves race if they add up to a write. A compare-and-swap races with writes alone, because the
// loop round it starts with a plain load.
enum Use : u8 { kSwap = 0, kRead = 1, kAtomic = 2, kWrite = kRead | kAtomic };
constexpr u8 kSeveralWaves = 0xfc;

u8 mark_of(const Wave& wave, const Transfer& transfer) {
  const Use atomic = transfer.has_second ? kSwap : kAtomic;
  const Use plain = transfer.kind == Transfer::Kind::load ? kRead : kWrite;
  return (wave.index + 1) << 2 | (transfer.kind == Transfer::Kind::atomic ? atomic : plain);
}

u64 origin_of(const Wave& wave, u8 mark) { return wave.next->assembly().address << 8 | mark; }

std::byte stored_byte(const Wave& wave, const Transfer& transfer, std::size_t lane, unsigned byte) {
  const u32 dword = wave.vgpr[transfer.data + byte / 4][lane];
  return static_cast<std::byte>(dword >> (transfer.data_shift + 8 * (byte % 4)));
}

std::string describe_mark(u8 mark) {
  constexpr const char* kDeeds[] = {"updated", "read", "updated", "changed"};
  const char* deed = kDeeds[mark & kWrite];
  if (mark >= kSeveralWaves) return format("other waves have %s", deed);
  return format("wave %d has %s", (mark >> 2) - 1, deed);
}

}  // namespace

void LdsHistory::reset(u32 bytes) {
  marks_.assign(bytes, 0);
  origins_.resize(round_up(bytes, 4) / 4);
  has_marks_ = false;
}

void LdsHistory::pass_barrier() {
  if (std::exchange(has_marks_, false)) std::memset(marks_.data(), 0, marks_.size());
}

void LdsHistory::add(const Wave& wave, const Transfer& transfer, const LaneAddresses& located) {
  has_marks_ |= located.lanes != 0;
  switch (transfer.bytes) {
    case 1:
      return add_in_words<u8>(wave, transfer, located);
    case 2:
      return add_in_words<u16>(wave, transfer, located);
    case 4:
      return add_in_words<u32>(wave, transfer, located);
    case 8:
      return add_in_words<u64>(wave, transfer, located);
    case 16:
      return add_in_words<__uint128_t>(wave, transfer, located);
    default:
      for_lanes_in(located.lanes, [&](std::size_t lane) {
        add_by_bytes(wave, transfer, lane, located.offsets[lane]);
      });
  }
}

// Settles the common cases for all the bytes of a lane at once.
template <class Marks>
void LdsHistory::add_in_words(const Wave& wave, const Transfer& transfer,
                              const LaneAddresses& located) {
  constexpr Marks kEachByte = static_cast<Marks>(~Marks{0}) / 0xff;
  constexpr Marks kUses = kEachByte * kWrite;
  const u8 mark = mark_of(wave, transfer);
  const Marks own = kEachByte * mark;
  const bool can_share = (mark & kWrite) != kWrite;
  const u64 origin = origin_of(wave, mark);
  u8* const marks = marks_.data();
  u64* const origins = origins_.data();
  for_lanes_in(located.lanes, [&](std::size_t lane) {
    const u32 offset = located.offsets[lane];
    const auto old = load<Marks>(marks + offset);
    const bool is_own = (old == 0) | ((old | kUses) == (own | kUses));
    const bool is_shared =
        can_share & ((mark & kWrite) != kSwap) & ((old & kUses) == (own & kUses));
    if (!(is_own | is_shared)) return add_by_bytes(wave, transfer, lane, offset);
    store<Marks>(marks + offset, old | (is_own ? own : kEachByte * kSeveralWaves));
    for (u32 byte = 0; byte < sizeof(Marks); byte += 4) origins[(offset + byte) / 4] = origin;
  });
}

[[gnu::noinline]] void LdsHistory::add_by_bytes(const Wave& wave, const Transfer& transfer,
                                                std::size_t lane, u32 offset) {
  const u8 mark = mark_of(wave, transfer);
  for (u32 at = offset; at < offset + transfer.bytes; ++at) {
    const u8 old = marks_[at];
    if (old == 0 || old >> 2 == mark >> 2) {
      marks_[at] |= mark;
    } else if (((old | mark) & kWrite) != kWrite) {
      marks_[at] |= mark | kSeveralWaves;
    } else if (transfer.kind != Transfer::Kind::store ||
               stored_byte(wave, transfer, lane, at - offset) != wave.lds.data[at]) {
      // A store of what is there already, as when several waves set one flag, has passed.
      const u64 origin = origins_[at / 4];
      const bool is_of_that_wave = old >= kSeveralWaves || static_cast<u8>(origin) >> 2 == old >> 2;
      throw Fault{format("race: lane %zu %s offset %u of LDS, which %s since the last barrier",
                         lane, transfer.verb(), at, describe_mark(old).c_str()),
                  static_cast<int>(lane), is_of_that_wave ? origin >> 8 : 0};
    }
  }
  for (u32 at = offset; at < offset + transfer.bytes; at += 4)
    origins_[at / 4] = origin_of(wave, mark);
}

}  // namespace hipemu
