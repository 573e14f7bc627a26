// The members of WarpScan for a warp whose last lanes have no item.
#pragma once

#include "hipcub_core/collectives/operators.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Adds them to `Base`. `Warp` is a LogicalWarp.
template <class Base, class Warp, class T>
class PartialWarpScans : public Base {
 public:
  using Base::Base;

  /// Scans the first `valid_items` lanes.
  template <class Op>
  HIPCUB_DEVICE void InclusiveScanPartial(T input, T& output, Op op, int valid_items) {
    Scanned(input, op, valid_items).inclusive(output);
  }
  /// Scans the first `valid_items` lanes, and gives their aggregate.
  template <class Op>
  HIPCUB_DEVICE void InclusiveScanPartial(T input, T& output, Op op, int valid_items,
                                          T& aggregate) {
    Scanned(input, op, valid_items).total(aggregate).inclusive(output);
  }
  /// Scans the first `valid_items` lanes from `init`.
  template <class Op>
  HIPCUB_DEVICE void InclusiveScanPartial(T input, T& output, T init, Op op, int valid_items) {
    Scanned(input, op, valid_items).after(init, op).inclusive(output);
  }
  /// Scans the first `valid_items` lanes from `init`, and gives their aggregate.
  template <class Op>
  HIPCUB_DEVICE void InclusiveScanPartial(T input, T& output, T init, Op op, int valid_items,
                                          T& aggregate) {
    Scanned(input, op, valid_items).total(aggregate).after(init, op).inclusive(output);
  }

  /// Scans the first `valid_items` lanes. Lane 0's output is undefined.
  template <class Op>
  HIPCUB_DEVICE void ExclusiveScanPartial(T input, T& output, Op op, int valid_items) {
    Scanned(input, op, valid_items).exclusive(output, input);
  }
  /// Scans the first `valid_items` lanes, and gives their aggregate. Lane 0's output is undefined.
  template <class Op>
  HIPCUB_DEVICE void ExclusiveScanPartial(T input, T& output, Op op, int valid_items,
                                          T& aggregate) {
    Scanned(input, op, valid_items).total(aggregate).exclusive(output, input);
  }
  /// Scans the first `valid_items` lanes from `init`.
  template <class Op>
  HIPCUB_DEVICE void ExclusiveScanPartial(T input, T& output, T init, Op op, int valid_items) {
    Scanned(input, op, valid_items).after(init, op).exclusive(output, init);
  }
  /// Scans the first `valid_items` lanes from `init`, and gives their aggregate.
  template <class Op>
  HIPCUB_DEVICE void ExclusiveScanPartial(T input, T& output, T init, Op op, int valid_items,
                                          T& aggregate) {
    Scanned(input, op, valid_items).total(aggregate).after(init, op).exclusive(output, init);
  }

  /// Gives both scans of the first `valid_items` lanes. Lane 0's exclusive output is undefined.
  template <class Op>
  HIPCUB_DEVICE void ScanPartial(T input, T& inclusive_output, T& exclusive_output, Op op,
                                 int valid_items) {
    Scanned(input, op, valid_items).inclusive(inclusive_output).exclusive(exclusive_output, input);
  }
  /// Gives both scans of the first `valid_items` lanes, from `init`.
  template <class Op>
  HIPCUB_DEVICE void ScanPartial(T input, T& inclusive_output, T& exclusive_output, T init, Op op,
                                 int valid_items) {
    Scanned(input, op, valid_items)
        .after(init, op)
        .inclusive(inclusive_output)
        .exclusive(exclusive_output, init);
  }

 private:
  // A lane's inclusive result, and the steps from there to each output.
  class Scanned {
   public:
    template <class Op>
    HIPCUB_DEVICE Scanned(const T& input, Op& op, int valid_items)
        : value_(input), lanes_(valid_items < Warp::kThreads ? valid_items : Warp::kThreads) {
#pragma unroll
      for (int distance = 1; distance < Warp::kThreads; distance *= 2) {
        const T earlier = Warp::shuffle(value_, Warp::lane() - distance);
        if (Warp::lane() >= distance && is_valid())
          value_ = portable::combine<T>(op, earlier, value_);
      }
    }

    HIPCUB_DEVICE Scanned& total(T& aggregate) {
      aggregate = Warp::shuffle(value_, lanes_ > 0 ? lanes_ - 1 : 0);
      return *this;
    }

    template <class Op>
    HIPCUB_DEVICE Scanned& after(const T& init, Op& op) {
      if (is_valid()) value_ = portable::combine<T>(op, init, value_);
      return *this;
    }

    HIPCUB_DEVICE Scanned& inclusive(T& output) {
      if (is_valid()) output = value_;
      return *this;
    }

    HIPCUB_DEVICE void exclusive(T& output, const T& for_first_lane) const {
      const T shifted = Warp::shuffle(value_, Warp::lane() - 1);
      if (is_valid()) output = Warp::lane() == 0 ? for_first_lane : shifted;
    }

   private:
    HIPCUB_DEVICE bool is_valid() const { return Warp::lane() < lanes_; }

    T value_;
    int lanes_;
  };
};

}  // namespace detail
END_HIPCUB_NAMESPACE
