#pragma once

#include <memory>
#include <vector>

#include "test/support/harness.hpp"

namespace test {

// An input that starts `skip` items after an aligned address. It has no guard zone after it, so the
// emulator and compute-sanitizer stop any read past its end.
template <class T>
class ExactInput {
 public:
  ExactInput(int skip, const std::vector<T>& items) : skip_(skip) {
    std::vector<T> contents(skip);
    contents.insert(contents.end(), items.begin(), items.end());
    T* memory = nullptr;
    check(hipMalloc(&memory, contents.size() * sizeof(T)));
    memory_.reset(memory, [](T* allocation) { EXPECT_EQ(hipFree(allocation), hipSuccess); });
    check(hipMemcpy(memory, contents.data(), contents.size() * sizeof(T), hipMemcpyHostToDevice));
  }

  const T* get() const { return memory_.get() + skip_; }

 private:
  std::shared_ptr<T> memory_;
  int skip_;
};

}  // namespace test
