# Only the emulator counts a call's work.
if(NOT HIPCUB_EMULATED)
  return()
endif()

add_suite(top_k_reads ENVIRONMENT HIPEMU_RESIDENT_BLOCKS=1)

if(is_rocm_6)
  add_skipped_test(NoMoreWorkThanRocprim "its cases call rocPRIM 4")
else()
  include("${PROJECT_SOURCE_DIR}/benchmark/forwarded_cases.cmake")
  _hipcub_add_program(test_work test_work.cpp elementwise_cases.cpp routed_cases.cpp single_pass_cases.cpp)
  _hipcub_set_speed_kernels(test_work default)
  target_link_libraries(test_work PRIVATE forwarded_cases GTest::gtest_main)
  # With one block at a time, a look-back scan never waits for the block before. rocPRIM's own
  # batched copy, which is run for comparison, has a race.
  register_suite(work ENVIRONMENT HIPEMU_RESIDENT_BLOCKS=1
                 ENVIRONMENT_MODIFICATION HIPEMU_CHECK_RACES=set:0)
endif()
