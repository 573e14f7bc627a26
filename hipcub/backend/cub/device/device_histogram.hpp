#include "hipcub/device/device_histogram.hpp"
