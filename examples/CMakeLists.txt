_hipcub_add_program(profile_file profile_file/main.cpp profile_file/device_profiler.cpp)
_hipcub_add_program(quick_start quick_start.cpp)
