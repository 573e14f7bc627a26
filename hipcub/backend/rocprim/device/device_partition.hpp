#include "hipcub/device/device_partition.hpp"
