foreach(case IN ITEMS KnownText EmptyFile SeveralChunks Pipe MissingFile Directory FullOutput
                      ProgressOnATerminal)
  add_test(NAME ProfileFile.${case}
           COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/profile_file.sh" ${case}
                   ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:profile_file>)
endforeach()

add_test(NAME QuickStart.PrintsTheSums COMMAND quick_start)
set_tests_properties(QuickStart.PrintsTheSums PROPERTIES PASS_REGULAR_EXPRESSION "^3 4 8 9 14")

add_test(NAME Docs.SamplesAreTested
         COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}"
                 -P "${CMAKE_CURRENT_SOURCE_DIR}/check_samples.cmake")
add_test(NAME Docs.ReferenceNeedsEveryComment
         COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/test_reference.py")

# The script would set up the default emulator, so this is for that build alone.
if(HIPCUB_EMULATED AND CMAKE_HIP_COMPILER_ROCM_ROOT MATCHES "/emulated-rocm$")
  list(GET CMAKE_HIP_ARCHITECTURES 0 target)
  add_test(NAME Try.OrdinaryProgram COMMAND "${PROJECT_SOURCE_DIR}/scripts/try" --arch ${target}
                                            "${CMAKE_CURRENT_SOURCE_DIR}/ordinary_program.cu")
  set_tests_properties(Try.OrdinaryProgram PROPERTIES
                       PASS_REGULAR_EXPRESSION "block 0 of one: 424.5, 1 done, cudaSuccess")

  function(add_refusal name message)
    add_test(NAME Try.Refuses${name} COMMAND "${PROJECT_SOURCE_DIR}/scripts/try" ${ARGN}
                                             "${CMAKE_CURRENT_SOURCE_DIR}/ordinary_program.cu")
    set_tests_properties(Try.Refuses${name} PROPERTIES PASS_REGULAR_EXPRESSION "${message}")
  endfunction()
  list(JOIN emulated_targets ", " names)
  add_refusal(ATargetThatCannotRun "runs only ${names}" --arch gfx900)
  add_refusal(AnOldRocm "choose ${oldest_rocm} or a later" --rocm 6.3)
  add_refusal(AFolderWithoutCub "is no CCCL" --arch sm_90 --cccl "${CMAKE_CURRENT_SOURCE_DIR}")
endif()
