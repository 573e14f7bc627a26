#include "hipcub/device/device_segmented_reduce.hpp"
