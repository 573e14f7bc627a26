#include "hipcub/util_type.hpp"
