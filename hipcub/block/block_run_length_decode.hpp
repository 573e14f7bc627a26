// BlockRunLengthDecode<T, BLOCK_DIM_X, RUNS_PER_THREAD, DECODED_ITEMS_PER_THREAD>: expands runs,
// given as values with lengths or offsets, one window of the output at a time. It is ours on both
// vendors, since CUB's decodes the wrong values after an empty run.
#pragma once

#include <cstdint>
#include <new>

#include "hipcub/block/block_scan.hpp"
#include "hipcub/config.hpp"
#include "hipcub_core/collectives/block_shape.hpp"
#include "hipcub_core/types/numbers.hpp"
#include "hipcub_core/types/raw_array.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Expands runs of equal items, one tile of the output at a time. The constructor takes the runs in
/// the blocked arrangement, and any of them may be empty. The storage is in use until the last
/// `RunLengthDecode`, and those calls need no barrier between them.
template <class T, int DimX, int RunsPerThread, int DecodedPerThread, class Offset = uint32_t,
          int DimY = 1, int DimZ = 1>
class BlockRunLengthDecode {
  using Shape = detail::BlockShape<DimX, DimY, DimZ>;
  using Scan = BlockScan<Offset, DimX, BLOCK_SCAN_WARP_SCANS, DimY, DimZ>;
  static constexpr int kRuns = Shape::kThreads * RunsPerThread;

  struct Runs {
    detail::RawArray<T, kRuns> values;
    detail::RawArray<Offset, kRuns> begins;
  };

 public:
  /// The shared memory that the class needs. It may be in a union.
  struct TempStorage {
    union {
      typename Scan::TempStorage scan;
      Runs runs;
    };
  };

  /// Takes the runs by their lengths, and sets `total_decoded_size` to the size of the output.
  template <class Length, class Size>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE BlockRunLengthDecode(TempStorage& temp_storage,
                                                        T (&run_values)[RunsPerThread],
                                                        Length (&run_lengths)[RunsPerThread],
                                                        Size& total_decoded_size)
      : runs_(temp_storage.runs) {
    Offset begins[RunsPerThread];
#pragma unroll
    for (int i = 0; i < RunsPerThread; ++i) begins[i] = static_cast<Offset>(run_lengths[i]);
    Offset total;
    Scan(temp_storage.scan).ExclusiveSum(begins, begins, total);
    total_decoded_size = static_cast<Size>(total);
    __syncthreads();  // The runs take the place of the scan's storage.
    share_runs(run_values, begins);
  }

  /// Takes the runs by their offsets in the output.
  template <class RunOffset>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE BlockRunLengthDecode(TempStorage& temp_storage,
                                                        T (&run_values)[RunsPerThread],
                                                        RunOffset (&run_offsets)[RunsPerThread])
      : runs_(temp_storage.runs) {
    share_runs(run_values, run_offsets);
  }

  /// Takes the runs by their lengths, and sets `total_decoded_size` to the size of the output. It
  /// uses shared memory of its own.
  template <class Length, class Size>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE BlockRunLengthDecode(T (&run_values)[RunsPerThread],
                                                        Length (&run_lengths)[RunsPerThread],
                                                        Size& total_decoded_size)
      : BlockRunLengthDecode(own_storage(), run_values, run_lengths, total_decoded_size) {}

  /// Takes the runs by their offsets in the output. It uses shared memory of its own.
  template <class RunOffset>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE BlockRunLengthDecode(T (&run_values)[RunsPerThread],
                                                        RunOffset (&run_offsets)[RunsPerThread])
      : BlockRunLengthDecode(own_storage(), run_values, run_offsets) {}

  /// Gives the blocked tile of the output that starts at `from_decoded_offset`, and each item's
  /// offset within its run. Items past the end of the output are unspecified.
  template <class RelativeOffset>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void RunLengthDecode(
      T (&decoded_items)[DecodedPerThread], RelativeOffset (&item_offsets)[DecodedPerThread],
      Offset from_decoded_offset = 0) {
    Offset position = from_decoded_offset + Offset(Shape::thread() * DecodedPerThread);
    Run run = run_at(find_run(position));
#pragma unroll
    for (int i = 0; i < DecodedPerThread; ++i, ++position) {
      if (i > 0 && run.ends_by(position)) {
        run = run_at(run.index + 1);
        if (run.ends_by(position))
          run = run_at(find_run(position));  // There may be many empty runs.
      }
      decoded_items[i] = runs_.values[run.index];
      item_offsets[i] = static_cast<RelativeOffset>(position - run.begin);
    }
  }

  /// Gives the blocked tile of the output that starts at `from_decoded_offset`. Items past the end
  /// of the output are unspecified.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void RunLengthDecode(T (&decoded_items)[DecodedPerThread],
                                                        Offset from_decoded_offset = 0) {
    Offset unused[DecodedPerThread];
    RunLengthDecode(decoded_items, unused, from_decoded_offset);
  }

 private:
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static TempStorage& own_storage() {
    return detail::private_storage<BlockRunLengthDecode, TempStorage>();
  }

  template <class RunOffset>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void share_runs(T (&values)[RunsPerThread],
                                                   RunOffset (&begins)[RunsPerThread]) {
    const int first = Shape::thread() * RunsPerThread;
#pragma unroll
    for (int i = 0; i < RunsPerThread; ++i) {
      ::new (&runs_.values[first + i]) T(values[i]);
      runs_.begins[first + i] = static_cast<Offset>(begins[i]);
    }
    __syncthreads();
  }

  struct Run {
    int index;
    Offset begin;
    Offset end;

    // The last run has no end, so a position past the output stays within the storage.
    HIPCUB_DEVICE bool ends_by(Offset position) const {
      return detail::both(index + 1 < kRuns, end <= position);
    }
  };

  HIPCUB_DEVICE Run run_at(int index) {
    return {index, runs_.begins[index], runs_.begins[detail::smaller_of(index + 1, kRuns - 1)]};
  }

  // The last run that begins at or before `position`. Every thread takes the same number of steps.
  HIPCUB_DEVICE int find_run(Offset position) {
    int run = 0;
    for (int candidates = kRuns; candidates > 1; candidates -= candidates / 2) {
      if (runs_.begins[run + candidates / 2] <= position) run += candidates / 2;
    }
    return run;
  }

  Runs& runs_;
};

END_HIPCUB_NAMESPACE
