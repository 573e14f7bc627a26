#include "hipcub/device/device_segmented_sort.hpp"
