#pragma once

#include <string_view>
#include <vector>

#include "loader/kernel.hpp"

namespace hipemu {

/// The kernels that a code object's MessagePack note lists. Their `descriptor` is left unset.
std::vector<Kernel> read_kernel_metadata(std::string_view note);

}  // namespace hipemu
