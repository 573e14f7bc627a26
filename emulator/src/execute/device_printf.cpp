#include "execute/device_printf.hpp"

#include <cstdio>

#include "support/failure.hpp"

namespace hipemu {
namespace {

class MessageReader {
 public:
  explicit MessageReader(const std::vector<u64>& words) : words_(words) {}

  u64 next_word() { return position_ < words_.size() ? words_[position_++] : 0; }

  std::string next_string() {
    const auto* start = reinterpret_cast<const char*>(words_.data() + position_);
    std::string text(start, strnlen(start, (words_.size() - position_) * sizeof(u64)));
    position_ = std::min(words_.size(), position_ + text.size() / sizeof(u64) + 1);
    return text;
  }

 private:
  const std::vector<u64>& words_;
  std::size_t position_ = 0;
};

/// Formats one conversion, such as `%-*.3f`.
std::string convert(std::string specification, MessageReader& message) {
  for (std::size_t star = 0; (star = specification.find('*')) != std::string::npos;) {
    specification.replace(star, 1, std::to_string(static_cast<i32>(message.next_word())));
  }
  const char* pattern = specification.c_str();
  const char conversion = specification.back();
  if (conversion == '%') return "%";
  if (conversion == 's') return format(pattern, message.next_string().c_str());
  const u64 word = message.next_word();
  if (conversion == 'n') return "";
  if (conversion == 'p') return format(pattern, pointer_to(word));
  if (std::strchr("aAeEfFgG", conversion) != nullptr)
    return format(pattern, from_bits<double>(word));
  const bool is_long = specification.find_first_of("ljzt") != std::string::npos;
  return is_long ? format(pattern, word) : format(pattern, static_cast<u32>(word));
}

/// Returns the number of characters, as printf does.
u64 print(const std::vector<u64>& words) {
  MessageReader message(words);
  std::FILE* stream = has_bit(message.next_word(), 0) ? stderr : stdout;
  const std::string pattern = message.next_string();
  std::string text;
  for (std::size_t position = 0; position < pattern.size(); ++position) {
    const std::size_t end = pattern[position] == '%'
                                ? pattern.find_first_of("diouxXaAeEfFgGcspn%", position + 1)
                                : std::string::npos;
    if (end == std::string::npos) {
      text += pattern[position];
    } else {
      text += convert(pattern.substr(position, end + 1 - position), message);
      position = end;
    }
  }
  std::fwrite(text.data(), 1, text.size(), stream);
  std::fflush(stream);
  return text.size();
}

}  // namespace

void DevicePrintf::receive(u64* slots) {
  constexpr unsigned kIdShift = 8;
  const u64 descriptor = slots[0];
  const bool is_first = has_bit(descriptor, 0);
  const bool is_last = has_bit(descriptor, 1);
  const u64 length = bit_field(descriptor, 5, 3);

  const u64 id = is_first ? next_id_++ : descriptor >> kIdShift;
  std::vector<u64>& words = unfinished_[id];
  words.insert(words.end(), slots + 1, slots + 1 + length);
  slots[0] = is_last ? print(words) : id << kIdShift;
  if (is_last) unfinished_.erase(id);
}

}  // namespace hipemu
