#pragma once

#include "hipcub_core/collectives/block_shape.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// Constructed without storage, CUB's classes declare their items __shared__, which nvcc refuses for
// a type with a constructor.
template <class Base>
class WithPrivateStorage : public Base {
 public:
  HIPCUB_DEVICE WithPrivateStorage() : Base(private_storage<Base, typename Base::TempStorage>()) {}
  HIPCUB_DEVICE WithPrivateStorage(typename Base::TempStorage& storage) : Base(storage) {}
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
