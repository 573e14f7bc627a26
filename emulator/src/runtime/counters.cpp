#include "runtime/counters.hpp"

#include <llvm/Demangle/Demangle.h>

namespace hipemu {

void Counters::add_launch(const std::string& symbol, const Work& work) {
  const auto [found, is_new] = by_symbol_.try_emplace(symbol);
  Entry& entry = found->second;
  if (is_new) {
    entry = {counters_.size(), llvm::demangle(symbol)};
    counters_.push_back({entry.name.c_str(), 0, 0, 0, 0});
  }
  hipEmuCounters& counters = counters_[entry.index];
  ++counters.launches;
  counters.instructions += work.instructions;
  counters.bytes_read += work.bytes_read;
  counters.bytes_written += work.bytes_written;
}

}  // namespace hipemu
