// Vector loads and stores of every width.
#include "isa/transfer.hpp"

namespace hipemu {
namespace {

template <class Body>
[[gnu::always_inline]] inline void for_addressed_lanes(const Wave& wave,
                                                       const LaneAddresses& addresses, Body body) {
  // Copied, because the compiler must assume that a store of bytes changes them.
  std::byte* const base = addresses.base;
  const std::size_t lanes = wave.lanes;
  const auto access = [&](std::size_t lane) { body(lane, base + addresses.offsets[lane]); };
  if (addresses.lanes != wave.all_lanes()) return for_lanes_in(addresses.lanes, access);
  for (std::size_t first = 0; first < lanes; first += 8) {
#pragma clang loop unroll(full)
    for (std::size_t lane = 0; lane < 8; ++lane) access(first + lane);
  }
}

/// Loads `Count` elements into as many registers, extending each as its type says.
template <class Element, std::size_t Count = 1>
Transfer loading() {
  const auto move = [](const Transfer& transfer, Wave& wave, const LaneAddresses& addresses) {
    Row* rows = &wave.vgpr[transfer.result];
    if (sizeof(Element) * Count == 4 && addresses.is_row(wave)) {
      return copy_dwords(rows, addresses.at(0), wave.lanes);
    }
    for_addressed_lanes(wave, addresses, [rows](std::size_t lane, const std::byte* memory) {
      for (std::size_t i = 0; i < Count; ++i) {
        rows[i][lane] = static_cast<u32>(i64{load<Element>(memory + i * sizeof(Element))});
      }
    });
  };
  return {move, Transfer::Kind::load, sizeof(Element) * Count, true};
}

/// Loads into the 16 bits from bit `Shift` on, and keeps the other half of the register.
template <class Element, unsigned Shift>
Transfer loading_half() {
  const auto move = [](const Transfer& transfer, Wave& wave, const LaneAddresses& addresses) {
    Row& row = wave.vgpr[transfer.result];
    for_lanes_in(addresses.lanes, [&](std::size_t lane) {
      const auto half = static_cast<u16>(i64{load<Element>(addresses.at(lane))});
      row[lane] = (row[lane] & ~(0xffffU << Shift)) | u32{half} << Shift;
    });
  };
  return {move, Transfer::Kind::load, sizeof(Element), true};
}

/// Stores `Count` elements from as many registers, each from bit `Shift` on.
template <class Element, std::size_t Count = 1, unsigned Shift = 0>
Transfer storing() {
  const auto move = [](const Transfer& transfer, Wave& wave, const LaneAddresses& addresses) {
    const Row* rows = &wave.vgpr[transfer.data];
    if (sizeof(Element) * Count == 4 && addresses.is_row(wave)) {
      return copy_dwords(addresses.at(0), rows, wave.lanes);
    }
    for_addressed_lanes(wave, addresses, [rows](std::size_t lane, std::byte* memory) {
      for (std::size_t i = 0; i < Count; ++i) {
        store(memory + i * sizeof(Element), static_cast<Element>(rows[i][lane] >> Shift));
      }
    });
  };
  Transfer transfer{move, Transfer::Kind::store, sizeof(Element) * Count};
  transfer.data_shift = Shift;
  return transfer;
}

}  // namespace

std::vector<NamedTransfer> loads_and_stores() {
  return {
      {"load_ubyte", "load_u8", "read_u8", loading<u8>()},
      {"load_sbyte", "load_i8", "read_i8", loading<i8>()},
      {"load_ushort", "load_u16", "read_u16", loading<u16>()},
      {"load_sshort", "load_i16", "read_i16", loading<i16>()},
      {"load_dword", "load_b32", "read_b32", loading<u32>()},
      {"load_dwordx2", "load_b64", "read_b64", loading<u32, 2>()},
      {"load_dwordx3", "load_b96", "read_b96", loading<u32, 3>()},
      {"load_dwordx4", "load_b128", "read_b128", loading<u32, 4>()},
      {"load_ubyte_d16", "load_d16_u8", "read_u8_d16", loading_half<u8, 0>()},
      {"load_sbyte_d16", "load_d16_i8", "read_i8_d16", loading_half<i8, 0>()},
      {"load_short_d16", "load_d16_b16", "read_u16_d16", loading_half<u16, 0>()},
      {"load_ubyte_d16_hi", "load_d16_hi_u8", "read_u8_d16_hi", loading_half<u8, 16>()},
      {"load_sbyte_d16_hi", "load_d16_hi_i8", "read_i8_d16_hi", loading_half<i8, 16>()},
      {"load_short_d16_hi", "load_d16_hi_b16", "read_u16_d16_hi", loading_half<u16, 16>()},
      {"store_byte", "store_b8", "write_b8", storing<u8>()},
      {"store_short", "store_b16", "write_b16", storing<u16>()},
      {"store_dword", "store_b32", "write_b32", storing<u32>()},
      {"store_dwordx2", "store_b64", "write_b64", storing<u32, 2>()},
      {"store_dwordx3", "store_b96", "write_b96", storing<u32, 3>()},
      {"store_dwordx4", "store_b128", "write_b128", storing<u32, 4>()},
      {"store_byte_d16_hi", "store_d16_hi_b8", "write_b8_d16_hi", storing<u8, 1, 16>()},
      {"store_short_d16_hi", "store_d16_hi_b16", "write_b16_d16_hi", storing<u16, 1, 16>()},
  };
}

}  // namespace hipemu
