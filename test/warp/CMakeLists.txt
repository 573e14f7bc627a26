add_suite(block_collectives)
add_suite(warp_collectives)
add_suite(warp_reduce_batched)

add_suite(several_targets)
if(HIPCUB_EMULATED)
  set(targets gfx942 gfx1100)
  set_target_properties(test_several_targets PROPERTIES HIP_ARCHITECTURES "${targets}")
  foreach(target IN LISTS targets)
    add_test(NAME SeveralTargets.OneBinaryRunsOn.${target} COMMAND test_several_targets)
    set_tests_properties(SeveralTargets.OneBinaryRunsOn.${target} PROPERTIES
                         ENVIRONMENT HIPEMU_ARCH=${target} LABELS several_targets)
  endforeach()
endif()
