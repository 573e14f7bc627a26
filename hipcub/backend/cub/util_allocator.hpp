#include "hipcub/util_allocator.hpp"
