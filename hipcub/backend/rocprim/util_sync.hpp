#include "hipcub/util_debug.hpp"
