// Tells crosscub-nvcc's scheduler which lanes a shuffle, a vote or a wave barrier involves.
// Unmarked, it counts as the whole wave's. The marks exist only in a compilation that the scheduler
// asks for.
#pragma once

#ifdef CROSSCUB_DETAIL_MARK_WARPS

// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" __attribute__((device)) void __crosscub_begin_warp_operation(unsigned mask);
extern "C" __attribute__((device)) void __crosscub_end_warp_operation();
// NOLINTEND(bugprone-reserved-identifier)

namespace crosscub::detail {

struct WarpOperation {
  __attribute__((device, always_inline)) WarpOperation(bool applies, unsigned mask)
      : applies_(applies) {
    if (applies_) __crosscub_begin_warp_operation(mask);
  }
  __attribute__((device, always_inline)) ~WarpOperation() {
    if (applies_) __crosscub_end_warp_operation();
  }

 private:
  bool applies_;
};

}  // namespace crosscub::detail

// The rest of the scope, which must have no branch, is for the lanes of the mask.
#define HIPCUB_DETAIL_AMONG_LANES(mask) const ::crosscub::detail::WarpOperation marked(true, mask)
// The rest of the scope is for aligned groups of that many lanes, each in lock step.
#define HIPCUB_DETAIL_IN_GROUPS_OF(lanes) \
  const ::crosscub::detail::WarpOperation marked((lanes) <= 32, 0)

#else

#define HIPCUB_DETAIL_AMONG_LANES(mask) static_cast<void>(mask)
#define HIPCUB_DETAIL_IN_GROUPS_OF(lanes) static_cast<void>(0)

#endif
