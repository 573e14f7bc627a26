#include "hipcub/device/device_merge.hpp"
