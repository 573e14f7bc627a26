// Generated from scripts/forwarding-headers.txt.
#include "hipcub/config.hpp"
