// Cross-lane instructions under random EXEC masks, against their definitions in AMD's MI300 and
// RDNA3 manuals. The references start from the encoded fields, while the emulator reads the text of
// LLVM's disassembler.
#include <cstdint>
#include <optional>
#include <random>
#include <utility>

#include "support.hpp"

namespace {

using u32 = std::uint32_t;
using u64 = std::uint64_t;

constexpr u32 kOld = 0xaaaabbbb;

struct WaveInput {
  __host__ __device__ bool is_active(int lane) const { return (exec >> lane & 1) != 0; }

  /// What a lane offers to instructions that read zero from an inactive one.
  u32 offered(int lane) const { return is_active(lane) ? values[lane] : 0; }

  int lanes;
  u64 exec;
  u32 selects[2];
  u32 values[64];
  u32 addresses[64];
};

// A case has `on_device(input, lane, value)`, and `expected(input, lane)` where that is defined.
template <class Case>
__global__ void run_case(const WaveInput* inputs, u32* results) {
  const WaveInput& input = inputs[blockIdx.x];
  const int lane = static_cast<int>(threadIdx.x);
  u32 value = input.values[lane];
  asm volatile("" : "+v"(value));  // Inactive lanes must hold theirs too.
  u32 result = kOld;
  if (input.is_active(lane)) result = Case::on_device(input, lane, value);
  results[blockIdx.x * 64 + lane] = result;
}

std::vector<WaveInput> random_waves() {
  std::mt19937_64 random(1);  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  std::vector<WaveInput> waves(24);
  for (std::size_t i = 0; i < waves.size(); ++i) {
    WaveInput& wave = waves[i];
    wave.lanes = device_properties().warpSize;
    const u64 first = random();
    const u64 second = random();
    const u64 masks[] = {~u64{0}, first, first | second, first & second};
    wave.exec = masks[i % 4] >> (64 - wave.lanes);
    for (u32& select : wave.selects) select = random();
    for (u32& value : wave.values) value = random();
    for (u32& address : wave.addresses) address = random() % 1024;
  }
  return waves;
}

template <class Case>
void check_case() {
  const std::vector<WaveInput> waves = random_waves();
  const DeviceArray<WaveInput> inputs(waves);
  const DeviceArray<u32> results(64 * waves.size());
  run_case<Case><<<waves.size(), waves[0].lanes>>>(inputs.data(), results.data());
  const std::vector<u32> actual = results.read();
  for (std::size_t i = 0; i < waves.size(); ++i) {
    for (int lane = 0; lane < waves[i].lanes; ++lane) {
      const std::optional<u32> expected =
          waves[i].is_active(lane) ? Case::expected(waves[i], lane) : kOld;
      ASSERT_EQ(actual[64 * i + lane], expected.value_or(actual[64 * i + lane]))
          << __PRETTY_FUNCTION__ << ", lane " << lane << ", EXEC " << std::hex << waves[i].exec;
    }
  }
}

template <template <int> class Case, int... Fields>
void check_each() {
  (check_case<Case<Fields>>(), ...);
}

template <template <int> class Case, int First, int... Steps>
void check_from(std::integer_sequence<int, Steps...> /*steps*/) {
  check_each<Case, (First + Steps)...>();
}

// A kernel for the other target's instruction is empty, and never launched.
#ifdef __gfx1100__
#define FOR_GFX942(call) 0
#define FOR_GFX1100(call) call
#else
#define FOR_GFX942(call) call
#define FOR_GFX1100(call) 0
#endif

constexpr int kOutOfRange = -1;
constexpr int kUndefined = -2;

/// The table of DPP_CTRL.
int dpp_source(int control, int n) {
  const int count = control & 0xf;
  const int place = n & 0xf;
  if (control <= 0xff) return (n & 0x3c) + (control >> n % 4 * 2 & 3);
  if (control <= 0x10f) return place < 16 - count ? n + count : kOutOfRange;
  if (control <= 0x11f) return place >= count ? n - count : kOutOfRange;
  if (control <= 0x12f) return place >= count ? n - count : n + 16 - count;
  if (control == 0x130) return n < 63 ? n + 1 : kOutOfRange;
  if (control == 0x134) return n < 63 ? n + 1 : 0;
  if (control == 0x138) return n > 0 ? n - 1 : kOutOfRange;
  if (control == 0x13c) return n > 0 ? n - 1 : 63;
  if (control == 0x140) return (n & 0x30) + 15 - place;
  if (control == 0x141) return (n & 0x38) + 7 - (n & 7);
  if (control == 0x142) return n > 15 ? (n & 0x30) - 1 : kUndefined;
  if (control == 0x143) return n > 31 ? 31 : kUndefined;
  return (n & 0x30) + (control <= 0x15f ? count : place ^ count);
}

/// `Field` is the control, plus 0x200 for a variant with masks and the other bound_ctrl.
template <int Field>
struct Dpp {
  static constexpr int kControl = Field & 0x1ff;
  static constexpr bool kIsMasked = Field > 0x1ff;
  static constexpr int kRows = kIsMasked ? (kControl * 7 + 3) % 15 + 1 : 0xf;
  static constexpr int kBanks = kIsMasked ? (kControl * 11 + 5) % 15 + 1 : 0xf;
  static constexpr bool kReadsZero = (kControl % 2 == 0) == kIsMasked;

  __device__ static u32 on_device(const WaveInput&, int, [[maybe_unused]] u32 value) {
    // NOLINTBEGIN(bugprone-branch-clone): the targets tell them apart.
    if constexpr (kControl >= 0x160) {
      return FOR_GFX1100(
          __builtin_amdgcn_update_dpp(kOld, value, kControl, kRows, kBanks, kReadsZero));
    } else if constexpr (kControl >= 0x130 && kControl < 0x150 && (kControl | 1) != 0x141) {
      return FOR_GFX942(
          __builtin_amdgcn_update_dpp(kOld, value, kControl, kRows, kBanks, kReadsZero));
    } else {
      return __builtin_amdgcn_update_dpp(kOld, value, kControl, kRows, kBanks, kReadsZero);
    }
    // NOLINTEND(bugprone-branch-clone)
  }

  static std::optional<u32> expected(const WaveInput& input, int n) {
    if ((kRows >> n / 16 & 1) == 0 || (kBanks >> n % 16 / 4 & 1) == 0) return kOld;
    const int source = dpp_source(kControl, n);
    if (source == kUndefined) return std::nullopt;
    if (source == kOutOfRange || !input.is_active(source)) return kReadsZero ? 0 : kOld;
    return input.values[source];
  }
};

template <int Masked>
void check_dpp() {
  constexpr std::make_integer_sequence<int, 15> kFifteen;
  check_each<Dpp, Masked, Masked + 0x1b, Masked + 0x4e, Masked + 0xb1, Masked + 0xe7>();
  check_from<Dpp, Masked + 0x101>(kFifteen);
  check_from<Dpp, Masked + 0x111>(kFifteen);
  check_from<Dpp, Masked + 0x121>(kFifteen);
  check_each<Dpp, Masked + 0x140, Masked + 0x141, Masked + 0x150, Masked + 0x157, Masked + 0x15f>();
  if (emulated_target() == "gfx942") {
    check_each<Dpp, Masked + 0x130, Masked + 0x134, Masked + 0x138, Masked + 0x13c, Masked + 0x142,
               Masked + 0x143>();
  } else {
    check_from<Dpp, Masked + 0x161>(kFifteen);
  }
}

TEST(CrossLane, Dpp) { check_dpp<0>(); }
TEST(CrossLane, DppWithRowAndBankMasks) { check_dpp<0x200>(); }

template <int Offset>
struct Swizzle {
  __device__ static u32 on_device(const WaveInput&, int, u32 value) {
    return __builtin_amdgcn_ds_swizzle(static_cast<int>(value), Offset);
  }

  static u32 expected(const WaveInput& input, int i) {
    constexpr int kMask = Offset & 0x1f;
    int j = 0;
    if constexpr (Offset >= 0xe000) {
      for (int bit = 0; bit < 5; ++bit) j |= (i >> bit & 1) << (4 - bit);
      j = j >> __builtin_popcount(kMask) | (i & kMask);
    } else if constexpr (Offset >= 0xc000) {
      const int rotate = (Offset & 0x400) != 0 ? -(Offset >> 5 & 0x1f) : Offset >> 5 & 0x1f;
      j = (i & kMask) | ((i + rotate) & ~kMask);
    } else if constexpr (Offset >= 0x8000) {
      j = i - i % 4 + (Offset >> i % 4 * 2 & 3);
    } else {
      j = ((i & kMask) | (Offset >> 5 & 0x1f)) ^ (Offset >> 10 & 0x1f);
    }
    return input.offered((j & 0x1f) | (i & 0x20));
  }
};

TEST(CrossLane, Swizzle) {
  check_each<Swizzle, 0x001f, 0x041f, 0x401f, 0x7c1f, 0x00a0, 0x2a73, 0x1518, 0x801b, 0x80b1,
             0xc020, 0xc420, 0xc0a3, 0xc578, 0xe000, 0xe010, 0xe015>();
}

struct Pull {
  __device__ static u32 on_device(const WaveInput& input, int lane, u32 value) {
    return __builtin_amdgcn_ds_bpermute(static_cast<int>(input.addresses[lane] + 8),
                                        static_cast<int>(value));
  }
  static u32 expected(const WaveInput& input, int i) {
    return input.offered(static_cast<int>(input.addresses[i] + 8) / 4 % input.lanes);
  }
};

struct Push {
  __device__ static u32 on_device(const WaveInput& input, int lane, u32 value) {
    return __builtin_amdgcn_ds_permute(static_cast<int>(input.addresses[lane]),
                                       static_cast<int>(value));
  }
  // The highest lane wins.
  static u32 expected(const WaveInput& input, int i) {
    for (int sender = input.lanes - 1; sender >= 0; --sender) {
      const int receiver = static_cast<int>(input.addresses[sender]) / 4 % input.lanes;
      if (input.is_active(sender) && receiver == i) return input.values[sender];
    }
    return 0;
  }
};

TEST(CrossLane, Permutes) {
  check_case<Pull>();
  check_case<Push>();
}

struct ReadLane {
  __device__ static u32 on_device(const WaveInput& input, int, u32 value) {
    return __builtin_amdgcn_readlane(value, input.selects[0]) ^
           __builtin_amdgcn_readfirstlane(value) << 1;
  }
  static u32 expected(const WaveInput& input, int) {
    return input.values[input.selects[0] % input.lanes] ^ input.values[__builtin_ctzll(input.exec)]
                                                              << 1;
  }
};

struct CountVotes {
  __device__ static u32 on_device(const WaveInput&, int, u32 value) {
    const u64 votes = __ballot(static_cast<int>(value % 3 == 0));
    return __builtin_amdgcn_mbcnt_hi(votes >> 32, __builtin_amdgcn_mbcnt_lo(votes, 100));
  }
  static u32 expected(const WaveInput& input, int lane) {
    u32 count = 100;
    for (int lower = 0; lower < lane; ++lower)
      count += input.is_active(lower) && input.values[lower] % 3 == 0;
    return count;
  }
};

TEST(CrossLane, ReadingLanesAndCountingVotes) {
  check_case<ReadLane>();
  check_case<CountVotes>();
}

template <int Selects>
struct Dpp8 {
  __device__ static u32 on_device(const WaveInput&, int, [[maybe_unused]] u32 value) {
    return FOR_GFX1100(__builtin_amdgcn_mov_dpp8(value, Selects));
  }
  static u32 expected(const WaveInput& input, int i) {
    return input.offered(i / 8 * 8 + (Selects >> i % 8 * 3 & 7));
  }
};

template <int Flags>
struct PermuteRows {
  static constexpr bool kCrosses = (Flags & 1) != 0;
  static constexpr bool kFetchesInactive = (Flags & 2) != 0;
  static constexpr bool kReadsZero = (Flags & 4) != 0;

  __device__ static u32 on_device([[maybe_unused]] const WaveInput& input, int,
                                  [[maybe_unused]] u32 value) {
    if constexpr (kCrosses) {  // NOLINT(bugprone-branch-clone): only on the host.
      return FOR_GFX1100(__builtin_amdgcn_permlanex16(
          kOld, value, input.selects[0], input.selects[1], kFetchesInactive, kReadsZero));
    } else {
      return FOR_GFX1100(__builtin_amdgcn_permlane16(
          kOld, value, input.selects[0], input.selects[1], kFetchesInactive, kReadsZero));
    }
  }
  static u32 expected(const WaveInput& input, int i) {
    const int row = kCrosses ? 1 - i / 16 : i / 16;
    const int source = 16 * row + static_cast<int>(input.selects[i % 16 / 8] >> i % 8 * 4 & 0xf);
    if (kFetchesInactive || input.is_active(source)) return input.values[source];
    return kReadsZero ? 0 : kOld;
  }
};

TEST(CrossLane, Dpp8AndRowPermutations) {
  if (emulated_target() != "gfx1100") GTEST_SKIP() << "only gfx1100 has them";
  check_each<Dpp8, 0, 0x053977, 0xfac688, 0x5a3c19>();
  check_from<PermuteRows, 0>(std::make_integer_sequence<int, 8>());
}

}  // namespace
