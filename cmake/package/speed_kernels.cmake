# The option CROSSCUB_SPEED_KERNELS, which becomes the macro of that name.
cmake_policy(VERSION 3.25)

# Sets the result to the macro's value, 0 or 1, or to "" if the option is not set.
function(_crosscub_speed_kernels result)
  string(TOUPPER "${CROSSCUB_SPEED_KERNELS}" value)
  if(value MATCHES "^(1|ON|TRUE|YES)$")
    set(value 1)
  elseif(value MATCHES "^(0|OFF|FALSE|NO)$")
    set(value 0)
  elseif(NOT value STREQUAL "")
    message(FATAL_ERROR "CROSSCUB_SPEED_KERNELS is '${CROSSCUB_SPEED_KERNELS}'. Set it to 0 (OFF) or "
                        "1 (ON), or leave it empty for each GPU's default.")
  endif()
  set(${result} "${value}" PARENT_SCOPE)
endfunction()

# Defines the macro for all that link the target, but for the project's own programs that opt out.
function(_crosscub_define_speed_kernels target)
  _crosscub_speed_kernels(value)
  if(NOT value STREQUAL "")
    set(opts_out "$<BOOL:$<TARGET_PROPERTY:_CROSSCUB_OWN_SPEED_KERNELS>>")
    target_compile_definitions(${target} INTERFACE "$<$<NOT:${opts_out}>:CROSSCUB_SPEED_KERNELS=${value}>")
  endif()
endfunction()
