// Adds up the work of each kernel.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "hipemu_counters.h"
#include "machine/work.hpp"

namespace hipemu {

class Counters {
 public:
  /// `symbol` is a kernel's mangled name, or a plain one for other work.
  void add_launch(const std::string& symbol, const Work& work);

  const std::vector<hipEmuCounters>& of_each_kernel() const { return counters_; }

 private:
  struct Entry {
    std::size_t index;
    std::string name;
  };

  std::unordered_map<std::string, Entry> by_symbol_;
  std::vector<hipEmuCounters> counters_;
};

}  // namespace hipemu
