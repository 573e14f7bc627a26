// The benchmark's transforms and batched copies, which go to rocPRIM while the speed kernels are
// off.

#include "benchmark/cases/batched_copy.hpp"
#include "benchmark/cases/transform.hpp"

#ifdef CROSSCUB_SPEED_KERNELS
#error "This tests the default routing on AMD."
#endif

namespace bench {
namespace {

const Cases cases([] {
  add_case("forwarded/transform/f32", transform_one<float>);
  add_case("forwarded/transform/two f32", transform_two<float>);
  add_case("forwarded/batched memcpy/i32", batched<Batched::kMemcpy, int>(kHundredsOfItems));
  add_case("forwarded/batched copy/i32", batched<Batched::kCopy, int>(kHundredsOfItems));
});

}  // namespace
}  // namespace bench
