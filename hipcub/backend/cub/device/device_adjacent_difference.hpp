#include "hipcub/device/device_adjacent_difference.hpp"
