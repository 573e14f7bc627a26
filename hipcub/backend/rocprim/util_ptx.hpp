#include "hipcub/util_ptx.hpp"
