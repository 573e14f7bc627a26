# Pulled in by a project that has enabled HIP and testing, and has found GoogleTest.
set(HIPEMU_RANDOM_SEED 1 CACHE STRING "Decides the random functions that the emulator is tested on")
set(HIPEMU_RANDOM_FUNCTIONS 10 CACHE STRING "How many there are for each level of optimisation")

include(../cmake/sanitizers.cmake)

function(compile_as_test target)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "[.]cpp$")
  set_source_files_properties(${sources} PROPERTIES LANGUAGE HIP)
  set_target_properties(${target} PROPERTIES HIP_STANDARD 17 LINKER_LANGUAGE HIP)
  # Host and device must round alike, so neither may fuse a multiply and an add on its own.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Werror -ffp-contract=off
                         "SHELL:-Xarch_host -O0")
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
  target_link_libraries(${target} PRIVATE GTest::gtest_main)
endfunction()

add_executable(emulator_test
  arithmetic_test.cpp capture_rules_test.cpp counters_test.cpp cross_lane_test.cpp deadlock_test.cpp
  fault_test.cpp fence_test.cpp gfx942_test.cpp gfx1100_test.cpp loader_test.cpp race_test.cpp
  refusals_test.cpp runtime_test.cpp wait_test.cpp)
compile_as_test(emulator_test)
set_source_files_properties(deadlock_test.cpp fault_test.cpp fence_test.cpp race_test.cpp
                            wait_test.cpp PROPERTIES COMPILE_OPTIONS -g)
gtest_discover_tests(emulator_test TEST_PREFIX emulator. DISCOVERY_MODE PRE_TEST)

add_executable(emulator_devices_test devices_test.cpp)
compile_as_test(emulator_devices_test)
gtest_discover_tests(emulator_devices_test TEST_PREFIX emulator. DISCOVERY_MODE PRE_TEST
                     PROPERTIES ENVIRONMENT HIPEMU_DEVICES=2)

foreach(target IN LISTS CMAKE_HIP_ARCHITECTURES)
  add_custom_command(OUTPUT ${target}.hsaco DEPENDS loader_sample.cpp
    COMMAND "${CMAKE_HIP_COMPILER}" -x hip -O2 -gline-tables-only --offload-arch=${target}
            "--rocm-path=${CMAKE_HIP_COMPILER_ROCM_ROOT}" --offload-device-only
            --no-gpu-bundle-output "${CMAKE_CURRENT_SOURCE_DIR}/loader_sample.cpp" -o ${target}.hsaco)
  target_sources(emulator_test PRIVATE ${target}.hsaco)
endforeach()
set_source_files_properties(loader_test.cpp PROPERTIES
                            COMPILE_DEFINITIONS "SAMPLE_FOLDER=\"${CMAKE_CURRENT_BINARY_DIR}\"")

# A program for each level, since inline functions of the same name would be merged.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
foreach(level RANGE 3)
  math(EXPR seed "4 * ${HIPEMU_RANDOM_SEED} + ${level}")
  set(functions "${CMAKE_CURRENT_BINARY_DIR}/functions_${seed}_${HIPEMU_RANDOM_FUNCTIONS}.inc")
  add_custom_command(OUTPUT "${functions}" DEPENDS random/generate.py
    COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/random/generate.py" ${seed}
            ${HIPEMU_RANDOM_FUNCTIONS} "${functions}")
  set(program emulator_random_test_${level})
  add_executable(${program} random/random_test.cpp "${functions}")
  compile_as_test(${program})
  target_compile_options(${program} PRIVATE "SHELL:-Xarch_device -O${level}")
  target_compile_definitions(${program} PRIVATE LEVEL=O${level} "FUNCTIONS=\"${functions}\"")
  gtest_discover_tests(${program} TEST_PREFIX emulator. DISCOVERY_MODE PRE_TEST)
endforeach()
