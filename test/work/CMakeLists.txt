# Only the emulator counts a call's work.
if(NOT HIPCUB_EMULATED)
  return()
endif()

add_suite(top_k_reads ENVIRONMENT HIPEMU_RESIDENT_BLOCKS=1)

find_package(rocprim REQUIRED CONFIG HINTS "${CMAKE_HIP_COMPILER_ROCM_ROOT}")
if(rocprim_VERSION VERSION_LESS 4)
  add_test(NAME NoMoreWorkThanRocprim COMMAND "${CMAKE_COMMAND}" -E echo
                                              "Skipped: its cases call rocPRIM 4")
  set_tests_properties(NoMoreWorkThanRocprim PROPERTIES SKIP_REGULAR_EXPRESSION Skipped)
else()
  include("${PROJECT_SOURCE_DIR}/benchmark/forwarded_cases.cmake")
  _hipcub_add_program(test_work test_work.cpp routed_cases.cpp)
  target_link_libraries(test_work PRIVATE forwarded_cases GTest::gtest_main)
  # With one block at a time, a look-back scan never waits for the block before. rocPRIM's own
  # batched copy, which is run for comparison, has a race.
  register_suite(work ENVIRONMENT HIPEMU_RESIDENT_BLOCKS=1
                 ENVIRONMENT_MODIFICATION HIPEMU_CHECK_RACES=set:0)
endif()
