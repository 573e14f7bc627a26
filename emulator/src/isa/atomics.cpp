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
      fault(format("bad address: the atomic of lane %zu is misaligned", lane));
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
  // The two families take the operands of compare-and-swap in opposite orders.
  static T swap_if(T old, T value, T expected) { return old == expected ? value : old; }
  static T compare_store(T old, T expected, T value) { return swap_if(old, value, expected); }
};

u16 add_halves(u16 a, u16 b) { return to_bits<f16>(from_bits<f16>(a) + from_bits<f16>(b)); }

u16 add_bfloat16s(u16 a, u16 b) {
  const u64 bits = to_bits(from_bits<float>(u32{a} << 16) + from_bits<float>(u32{b} << 16));
  // Rounds to nearest, ties to even. A NaN has zeros in the dropped bits and stays as it is.
  return (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}

template <u16 (*Add)(u16, u16)>
u32 add_pairs(u32 old, u32 data) {
  return join_halves(Add(old, data), Add(old >> 16, data >> 16));
}

/// Completes the stems of an integer atomic, either of which may be null.
[[gnu::noinline]] void add_integer(std::vector<NamedTransfer>& list, const char* flat,
                                   const char* lds, const Transfer& transfer) {
  list.push_back(
      {flat == nullptr ? "" : format("atomic_%s%s", flat, transfer.bytes == 8 ? "_x2" : ""),
       lds == nullptr ? "" : format("%s%d", lds, 8 * transfer.bytes), transfer});
}

template <class T>
void add_integer_atomics(std::vector<NamedTransfer>& list) {
  using Signed = std::make_signed_t<T>;
  using U = Updates<T>;
  add_integer(list, "swap", "wrxchg_b", atomic<T, U::exchange>());
  add_integer(list, "add", "add_u", atomic<T, U::add>());
  add_integer(list, "sub", "sub_u", atomic<T, U::subtract>());
  add_integer(list, nullptr, "rsub_u", atomic<T, U::subtract_from>());
  add_integer(list, "umin", "min_u", atomic<T, U::minimum>());
  add_integer(list, "umax", "max_u", atomic<T, U::maximum>());
  add_integer(list, "smin", "min_i", atomic<Signed, Updates<Signed>::minimum>());
  add_integer(list, "smax", "max_i", atomic<Signed, Updates<Signed>::maximum>());
  add_integer(list, "and", "and_b", atomic<T, U::bit_and>());
  add_integer(list, "or", "or_b", atomic<T, U::bit_or>());
  add_integer(list, "xor", "xor_b", atomic<T, U::bit_xor>());
  add_integer(list, "inc", "inc_u", atomic<T, U::increment>());
  add_integer(list, "dec", "dec_u", atomic<T, U::decrement>());
  add_integer(list, "cmpswap", nullptr, atomic_with_second<T, U::swap_if>());
  add_integer(list, nullptr, "cmpst_b", atomic_with_second<T, U::compare_store>());
  add_integer(list, nullptr, "mskor_b", atomic_with_second<T, U::mask_or>());
}

}  // namespace

std::vector<NamedTransfer> atomics() {
  std::vector<NamedTransfer> list = {
      {"atomic_pk_add_f16", "pk_add_f16", atomic<u32, add_pairs<add_halves>>()},
      {"atomic_pk_add_bf16", "pk_add_bf16", atomic<u32, add_pairs<add_bfloat16s>>()},
      {"atomic_add_f32", "add_f32", atomic<float, Updates<float>::add>()},
      {"atomic_add_f64", "add_f64", atomic<double, Updates<double>::add>()},
      {"", "min_f32", atomic<float, minimum_number<float>>()},
      {"", "max_f32", atomic<float, maximum_number<float>>()},
      {"atomic_min_f64", "min_f64", atomic<double, minimum_number<double>>()},
      {"atomic_max_f64", "max_f64", atomic<double, maximum_number<double>>()},
      {"", "cmpst_f32", atomic_with_second<float, Updates<float>::compare_store>()},
      {"", "cmpst_f64", atomic_with_second<double, Updates<double>::compare_store>()},
  };
  add_integer_atomics<u32>(list);
  add_integer_atomics<u64>(list);
  return list;
}

}  // namespace hipemu
