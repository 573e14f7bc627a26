// Generated from scripts/forwarding-headers.txt.
#include "hipcub/hipcub.hpp"
