label_folder(wave_size nvidia_sample)
add_other_suites()

if(HIPCUB_EMULATED)
  set_target_properties(test_several_targets PROPERTIES HIP_ARCHITECTURES "${emulated_targets}")
  foreach(target IN LISTS emulated_targets)
    add_test_to_suite(several_targets SeveralTargets.OneBinaryRunsOn.${target} test_several_targets)
    set_tests_properties(SeveralTargets.OneBinaryRunsOn.${target} PROPERTIES
                         ENVIRONMENT HIPEMU_ARCH=${target})
  endforeach()
endif()
