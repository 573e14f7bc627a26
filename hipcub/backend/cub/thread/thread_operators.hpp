// Generated from scripts/forwarding-headers.txt.
#include "hipcub/thread/thread_operators.hpp"
