// Vector atomics. One wave runs at a time and its lanes go in order, so plain accesses suffice.
#include "isa/float_math.hpp"
#include "isa/transfer.hpp"
#include "support/failure.hpp"

namespace hipemu {
namespace {

template <class Word>
void update_lanes(const Transfer& transfer, Wave& wave, const LaneAddresses& addresses) {
  for_lanes_in(addresses.lanes, [&](std::size_t lane) {
    std::byte* memory = addresses.at(lane);
    if (address_of(memory) % sizeof(Word) != 0) {
      fault(format("bad address: the atomic of lane %zu is misaligned", lane),
            static_cast<int>(lane));
    }
    const auto old = load<Word>(memory);
    store<Word>(memory, transfer.update(old, read_lane<Word>(&wave.vgpr[transfer.data], lane),
                                        read_lane<Word>(&wave.vgpr[transfer.second], lane)));
    if (transfer.has_result) write_lane(&wave.vgpr[transfer.result], lane, old);
  });
}

template <class T, T (*Update)(T old, T data, T second)>
Transfer atomic_with_second() {
  Transfer transfer{update_lanes<BitsOf<T>>, Transfer::Kind::atomic, sizeof(T)};
  transfer.has_second = true;
  transfer.update = [](u64 old, u64 data, u64 second) {
    return to_bits(Update(from_bits<T>(old), from_bits<T>(data), from_bits<T>(second)));
  };
  return transfer;
}

template <class T, T (*Update)(T old, T data)>
Transfer atomic() {
  Transfer transfer{update_lanes<BitsOf<T>>, Transfer::Kind::atomic, sizeof(T)};
  transfer.update = [](u64 old, u64 data, u64) {
    return to_bits(Update(from_bits<T>(old), from_bits<T>(data)));
  };
  return transfer;
}

template <class T>
struct Updates {
  static T exchange(T, T data) { return data; }
  static T add(T old, T data) { return old + data; }
  static T subtract(T old, T data) { return old - data; }
  static T subtract_from(T old, T data) { return data - old; }
  static T minimum(T old, T data) { return data < old ? data : old; }
  static T maximum(T old, T data) { return data > old ? data : old; }
  static T bit_and(T old, T data) { return old & data; }
  static T bit_or(T old, T data) { return old | data; }
  static T bit_xor(T old, T data) { return old ^ data; }
  static T increment(T old, T limit) { return old >= limit ? 0 : old + 1; }
  static T decrement(T old, T limit) { return old == 0 || old > limit ? limit : old - 1; }
  static T mask_or(T old, T mask, T bits) { return (old & ~mask) | bits; }
  static T subtract_to_zero(T old, T data) { return old < data ? 0 : old - data; }
  static T wrap(T old, T step, T refill) { return old >= step ? old - step : old + refill; }
  // gfx9's ds_cmpst takes the expected value first; every other compare-and-swap takes it second.
  static T swap_if(T old, T value, T expected) { return old == expected ? value : old; }
  static T compare_store(T old, T expected, T value) { return swap_if(old, value, expected); }
};

u16 add_halves(u16 a, u16 b) { return to_bits<f16>(from_bits<f16>(a) + from_bits<f16>(b)); }

u16 add_bfloat16s(u16 a, u16 b) { return to_bfloat16(from_bfloat16(a) + from_bfloat16(b)); }

template <u16 (*Add)(u16, u16)>
u32 add_pairs(u32 old, u32 data) {
  return join_halves(Add(old, data), Add(old >> 16, data >> 16));
}

/// Completes the stems of an integer atomic, any of which may be null.
[[gnu::noinline]] void add_integer(std::vector<NamedTransfer>& list, const char* gfx9_flat,
                                   const char* gfx11_flat, const char* lds,
                                   const Transfer& transfer) {
  const int bits = 8 * transfer.bytes;
  list.push_back(
      {gfx9_flat == nullptr ? "" : format("atomic_%s%s", gfx9_flat, bits == 64 ? "_x2" : ""),
       gfx11_flat == nullptr ? "" : format("atomic_%s%d", gfx11_flat, bits),
       lds == nullptr ? "" : format("%s%d", lds, bits), transfer});
}

template <class T>
void add_integer_atomics(std::vector<NamedTransfer>& list) {
  using Signed = std::make_signed_t<T>;
  using U = Updates<T>;
  add_integer(list, "swap", "swap_b", "wrxchg_b", atomic<T, U::exchange>());
  add_integer(list, "add", "add_u", "add_u", atomic<T, U::add>());
  add_integer(list, "sub", "sub_u", "sub_u", atomic<T, U::subtract>());
  add_integer(list, nullptr, nullptr, "rsub_u", atomic<T, U::subtract_from>());
  add_integer(list, "umin", "min_u", "min_u", atomic<T, U::minimum>());
  add_integer(list, "umax", "max_u", "max_u", atomic<T, U::maximum>());
  add_integer(list, "smin", "min_i", "min_i", atomic<Signed, Updates<Signed>::minimum>());
  add_integer(list, "smax", "max_i", "max_i", atomic<Signed, Updates<Signed>::maximum>());
  add_integer(list, "and", "and_b", "and_b", atomic<T, U::bit_and>());
  add_integer(list, "or", "or_b", "or_b", atomic<T, U::bit_or>());
  add_integer(list, "xor", "xor_b", "xor_b", atomic<T, U::bit_xor>());
  add_integer(list, "inc", "inc_u", "inc_u", atomic<T, U::increment>());
  add_integer(list, "dec", "dec_u", "dec_u", atomic<T, U::decrement>());
  add_integer(list, "cmpswap", "cmpswap_b", "cmpstore_b", atomic_with_second<T, U::swap_if>());
  add_integer(list, nullptr, nullptr, "cmpst_b", atomic_with_second<T, U::compare_store>());
  add_integer(list, nullptr, nullptr, "mskor_b", atomic_with_second<T, U::mask_or>());
}

}  // namespace

std::vector<NamedTransfer> atomics() {
  std::vector<NamedTransfer> list = {
      {"atomic_pk_add_f16", "", "pk_add_f16", atomic<u32, add_pairs<add_halves>>()},
      {"atomic_pk_add_bf16", "", "pk_add_bf16", atomic<u32, add_pairs<add_bfloat16s>>()},
      {"atomic_add_f32", "atomic_add_f32", "add_f32", atomic<float, Updates<float>::add>()},
      {"atomic_add_f64", "", "add_f64", atomic<double, Updates<double>::add>()},
      {"", "atomic_min_f32", "min_f32", atomic<float, minimum_number<float>>()},
      {"", "atomic_max_f32", "max_f32", atomic<float, maximum_number<float>>()},
      {"atomic_min_f64", "", "min_f64", atomic<double, minimum_number<double>>()},
      {"atomic_max_f64", "", "max_f64", atomic<double, maximum_number<double>>()},
      {"", "", "cmpst_f32", atomic_with_second<float, Updates<float>::compare_store>()},
      {"", "", "cmpst_f64", atomic_with_second<double, Updates<double>::compare_store>()},
      {"", "atomic_cmpswap_f32", "cmpstore_f32",
       atomic_with_second<float, Updates<float>::swap_if>()},
      {"", "", "cmpstore_f64", atomic_with_second<double, Updates<double>::swap_if>()},
      {"", "atomic_csub_u32", "", atomic<u32, Updates<u32>::subtract_to_zero>()},
      {"", "", "wrap_b32", atomic_with_second<u32, Updates<u32>::wrap>()},
  };
  add_integer_atomics<u32>(list);
  add_integer_atomics<u64>(list);
  return list;
}

}  // namespace hipemu
