// DeviceTransform beside the vendor's. Where CUB 3.0 and rocPRIM lack the call, the peer is their
// Bulk. From CUB 3.4 on, its own call counts too.

#include <cstdint>
#include <string>
#include <vector>

#include "benchmark/cases/transform.hpp"
#include "hipcub/iterator/transform_input_iterator.hpp"

namespace bench {
namespace {

void add(const std::string& name, const Case& body) {
  add_case("transform/" + name, body, {kLarge, kMedium, kSmall});
}

template <class T>
void through_iterator(int n, const Compare& compare) {
  const auto in = generate<T>(n);
  const hipcub::TransformInputIterator<T, Halve, const T*> halves(in.get(), {});
  const Outputs<T> out(n);
  compare({2 * in.bytes(),
           BENCH_BOTH(DeviceTransform::Transform(temp, bytes, halves, side(out), n, Halve{})),
           agree(out)});
}

const Cases cases([] {
  add("one input/u8", transform_one<uint8_t>);
  add("one input/f32", transform_one<float>);
  add("two inputs/f32", transform_two<float>);
  add("iterator/u8", through_iterator<uint8_t>);
  add("iterator/i32", through_iterator<int>);
});

// AMD's hipCUB has no such calls.
#ifndef BENCH_AMD_HIPCUB

using hipcub::DeviceTransform;

template <class Op>
Call vendors_bulk(int n, Op op) {
  return [=](void* temp, size_t& bytes) {
    return vendor::direct::DeviceFor::Bulk(temp, bytes, n, op);
  };
}

#if defined(CUB_VERSION) && CUB_VERSION >= 300400
#define OR_CUBS_OWN(...) \
  BENCH_CALL(temp == nullptr ? (bytes = 1, cudaSuccess) : cub::DeviceTransform::__VA_ARGS__)
#else
#define OR_CUBS_OWN(...)
#endif

template <class T>
struct WriteSeven {
  T* out;
  HIPCUB_DEVICE void operator()(int i) const { out[i] = 7; }
};

template <class T>
void fill(int n, const Compare& compare) {
  const Outputs<T> out(n);
  compare({out.ours.bytes(),
           BENCH_CALL(DeviceTransform::Fill(temp, bytes, out.ours.get(), n, T{7})),
           {vendors_bulk(n, WriteSeven<T>{out.theirs.get()}),
            OR_CUBS_OWN(Fill(out.theirs.get(), n, T{7}))},
           agree(out)});
}

// One run of `run` items in `rarity` is negative, which is what the cases select.
struct Negatives {
  int rarity;
  int run;
  HIPCUB_HOST_DEVICE int operator()(uint64_t index) const {
    const int size = 1 + int(index % 100);
    return random_bits(index / run) % rarity == 0 ? -size : size;
  }
};

struct IsNegative {
  HIPCUB_DEVICE bool operator()(int item) const { return item < 0; }
};

struct Flip {
  HIPCUB_DEVICE int operator()(int item) const { return ~item; }
};

template <class T>
struct FlipNegative {
  const T* in;
  T* out;
  HIPCUB_DEVICE void operator()(int i) const {
    if (in[i] < 0) out[i] = ~in[i];
  }
};

// The limit counts the selected items alone. Where they are scattered, memory moves much more: see
// docs/kernels/elementwise.md.
template <class T>
Case transform_if(Negatives negatives) {
  return [=](int n, const Compare& compare) {
    const auto in = generate<T>(n, negatives);
    const Outputs<T> out(n);
    compare({in.bytes() + in.bytes() / negatives.rarity,
             BENCH_CALL(DeviceTransform::TransformIf(temp, bytes, in.get(), out.ours.get(), n,
                                                     IsNegative{}, Flip{})),
             {vendors_bulk(n, FlipNegative<T>{in.get(), out.theirs.get()}),
              OR_CUBS_OWN(TransformIf(hipcub::tuple<T*>(in.get()), out.theirs.get(), n,
                                      IsNegative{}, Flip{}))},
             agree(out)});
  };
}

struct Split {
  HIPCUB_DEVICE auto operator()(int item) const {
    return hipcub::tuple<int, int>(item >> 8, item & 255);
  }
};

struct WriteSplit {
  const int* in;
  int* highs;
  int* lows;
  HIPCUB_DEVICE void operator()(int i) const {
    const int item = in[i];
    highs[i] = item >> 8;
    lows[i] = item & 255;
  }
};

void two_outputs(int n, const Compare& compare) {
  const auto in = generate<int>(n);
  const Outputs<int> highs(n);
  const Outputs<int> lows(n);
  using Pair = hipcub::tuple<int*, int*>;
  compare({3 * in.bytes(),
           BENCH_CALL(DeviceTransform::Transform(
               temp, bytes, in.get(), Pair(highs.ours.get(), lows.ours.get()), n, Split{})),
           {vendors_bulk(n, WriteSplit{in.get(), highs.theirs.get(), lows.theirs.get()}),
            OR_CUBS_OWN(Transform(hipcub::tuple<int*>(in.get()),
                                  Pair(highs.theirs.get(), lows.theirs.get()), n, Split{}))},
           agree(highs, lows)});
}

template <class T>
void add_transforms_if(const std::string& type) {
  add("if, beside Bulk/" + type + ", half, scattered", transform_if<T>({2, 1}));
  add("if, beside Bulk/" + type + ", half, in runs of 1024", transform_if<T>({2, 1024}));
  add("if, beside Bulk/" + type + ", 1 in 128", transform_if<T>({128, 1}));
}

const Cases newer_cases([] {
  add("fill, beside Bulk/u8", fill<uint8_t>);
  add("fill, beside Bulk/u16", fill<uint16_t>);
  add("fill, beside Bulk/i32", fill<int>);
  add_transforms_if<int8_t>("i8");
  add_transforms_if<int16_t>("i16");
  add_transforms_if<int>("i32");
  add("two outputs, beside Bulk/i32", two_outputs);
});
#endif

}  // namespace
}  // namespace bench
