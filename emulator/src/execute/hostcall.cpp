#include "execute/hostcall.hpp"

#include "machine/lanes.hpp"
#include "support/failure.hpp"

namespace hipemu {
namespace {

// A stack link is a packet's index with a counter above it. Zero ends a stack, so the first packet
// stays unused.
constexpr u64 kPackets = Hostcall::kMaxWaves + 1;
static_assert((kPackets & (kPackets - 1)) == 0);

constexpr u32 kPrintfService = 2;
constexpr u32 kAwaitsReply = 1;

struct Header {
  u64 next;
  LaneMask lanes;
  u32 service;
  u32 control;
};

struct Payload {
  u64 slots[kMaxLanes][8];
};

struct Buffer {
  // The device library fixes the order of these six.
  u64 headers_address;
  u64 payloads_address;
  u64 doorbell_address;
  u64 free_stack;
  u64 ready_stack;
  u64 index_mask;

  u64 doorbell[8];  ///< An HSA signal that nobody listens to.
  Header headers[kPackets];
  Payload payloads[kPackets];
};

Buffer& buffer_in(const InternalMemory& memory) {
  return *reinterpret_cast<Buffer*>(memory.data());
}

}  // namespace

u64 Hostcall::buffer_address() {
  if (buffer_) return buffer_->address();
  Buffer& buffer = buffer_in(buffer_.emplace(memory_, sizeof(Buffer)));
  buffer.headers_address = address_of(buffer.headers);
  buffer.payloads_address = address_of(buffer.payloads);
  buffer.doorbell_address = address_of(buffer.doorbell);
  buffer.index_mask = kPackets - 1;
  for (u64 index = 1; index < kPackets; ++index) {
    buffer.headers[index].next = std::exchange(buffer.free_stack, index);
  }
  return address_of(&buffer);
}

void Hostcall::serve() {
  if (!buffer_) return;
  Buffer& buffer = buffer_in(*buffer_);
  for (u64 link = std::exchange(buffer.ready_stack, 0); link != 0;) {
    Header& header = buffer.headers[link % kPackets];
    Payload& payload = buffer.payloads[link % kPackets];
    if (header.service != kPrintfService) {
      fault(format("the hostcall service %u is not emulated", header.service));
    }
    for_lanes_in(header.lanes, [&](std::size_t lane) { printf_.receive(payload.slots[lane]); });
    header.control &= ~kAwaitsReply;
    link = header.next;
  }
}

}  // namespace hipemu
