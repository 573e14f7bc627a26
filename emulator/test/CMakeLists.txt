# Pulled in by a project that has enabled HIP and testing, and has found GoogleTest.
set(sources arithmetic_test.cpp counters_test.cpp fault_test.cpp gfx942_test.cpp gfx1100_test.cpp
            runtime_test.cpp refusals_test.cpp)
set_source_files_properties(${sources} devices_test.cpp PROPERTIES LANGUAGE HIP)

add_executable(emulator_test ${sources})
set_target_properties(emulator_test PROPERTIES HIP_STANDARD 17 LINKER_LANGUAGE HIP)
# Host and device must round alike, so neither may fuse a multiply and an add on its own.
target_compile_options(emulator_test PRIVATE -Wall -Wextra -Werror -ffp-contract=off)
target_include_directories(emulator_test PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(emulator_test PRIVATE GTest::gtest_main)
gtest_discover_tests(emulator_test TEST_PREFIX emulator. DISCOVERY_MODE PRE_TEST)

add_executable(emulator_devices_test devices_test.cpp)
set_target_properties(emulator_devices_test PROPERTIES HIP_STANDARD 17 LINKER_LANGUAGE HIP)
target_compile_options(emulator_devices_test PRIVATE -Wall -Wextra -Werror)
target_link_libraries(emulator_devices_test PRIVATE GTest::gtest_main)
gtest_discover_tests(emulator_devices_test TEST_PREFIX emulator. DISCOVERY_MODE PRE_TEST
                     PROPERTIES ENVIRONMENT HIPEMU_DEVICES=2)
