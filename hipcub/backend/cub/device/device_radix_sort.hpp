#include "hipcub/device/device_radix_sort.hpp"
