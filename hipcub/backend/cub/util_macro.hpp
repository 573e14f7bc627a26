#include "hipcub/util_macro.hpp"
