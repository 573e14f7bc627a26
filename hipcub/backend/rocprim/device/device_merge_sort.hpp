#include "hipcub/device/device_merge_sort.hpp"
