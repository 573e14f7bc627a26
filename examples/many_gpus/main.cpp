// The histogram and the running sums of a file's bytes, computed by MPI ranks that each have a
// slice of the file and a GPU.

#include <mpi.h>

#include <algorithm>
#include <cerrno>
#include <cinttypes>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

#include "chunk_processor.hpp"

namespace {

struct Ranks {
  int own = 0;
  int count = 0;
  int own_on_node = 0;
};

Ranks find_ranks() {
  Ranks ranks;
  MPI_Comm_rank(MPI_COMM_WORLD, &ranks.own);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks.count);
  MPI_Comm node = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, ranks.own, MPI_INFO_NULL, &node);
  MPI_Comm_rank(node, &ranks.own_on_node);
  MPI_Comm_free(&node);
  return ranks;
}

struct ReportedFailure {};

// Runs a step on all ranks. If it fails on any, the first of those says why and all throw
// ReportedFailure, so that none is left waiting for another.
template <class Step>
void together(const Ranks& ranks, Step step) {
  std::optional<std::string> failure;
  try {
    step();
  } catch (const std::exception& error) {
    failure = error.what();
  }
  int first_failed = failure ? ranks.own : ranks.count;
  MPI_Allreduce(MPI_IN_PLACE, &first_failed, 1, MPI_INT, MPI_MIN, MPI_COMM_WORLD);
  if (failure && first_failed == ranks.own) {
    std::fprintf(stderr, "many_gpus: rank %d: %s\n", ranks.own, failure->c_str());
  }
  if (first_failed != ranks.count) throw ReportedFailure{};
}

std::system_error file_error(const std::string& verb, const std::string& path,
                             std::error_code code = {errno, std::generic_category()}) {
  return {code, "cannot " + verb + " '" + path + "'"};
}

// A pipe or a terminal has no places for ranks to take, and opening one may block.
void refuse_special_file(const std::string& path) {
  std::error_code absent;
  if (std::filesystem::is_other(path, absent)) {
    throw std::runtime_error("cannot slice '" + path + "', which is not a regular file");
  }
}

uint64_t size_of(const std::string& path) {
  refuse_special_file(path);
  std::error_code code;
  const uint64_t size = std::filesystem::file_size(path, code);
  if (code) throw file_error("read", path, code);
  return size;
}

// The bytes [begin, end) of a file.
struct Slice {
  std::string path;
  uint64_t begin;
  uint64_t end;

  // Memory holds one chunk at a time, so a slice may have any size.
  template <class Visit>
  void for_each_chunk(Visit visit) const {
    std::ifstream file(path, std::ios::binary);
    if (!file.seekg(std::streamoff(begin))) throw file_error("read", path);
    std::vector<uint8_t> chunk;
    for (uint64_t place = begin; place < end; place += chunk.size()) {
      chunk.resize(std::min<uint64_t>(end - place, ChunkProcessor::kMaxChunkBytes));
      file.read(reinterpret_cast<char*>(chunk.data()), std::streamsize(chunk.size()));
      if (file.eof()) throw std::runtime_error("'" + path + "' ends before its stated size");
      if (!file) throw file_error("read", path);
      visit(chunk);
    }
  }
};

Slice slice_of(const std::string& path, uint64_t size, const Ranks& ranks) {
  const auto start = [&](uint64_t rank) {
    return size / ranks.count * rank + std::min(rank, size % ranks.count);
  };
  return {path, start(ranks.own), start(ranks.own + 1)};
}

void create_output(const std::string& path, const std::string& input_path) {
  refuse_special_file(path);
  std::error_code absent;
  if (std::filesystem::equivalent(path, input_path, absent)) {
    throw std::runtime_error("the sums would overwrite the input '" + path + "'");
  }
  if (!std::ofstream(path)) throw file_error("write", path);
}

Histogram count_slice(ChunkProcessor& gpu, const Slice& slice) {
  Histogram counts{};
  slice.for_each_chunk([&](const std::vector<uint8_t>& chunk) {
    const Histogram more = gpu.count(chunk);
    for (int value = 0; value < kByteValues; ++value) counts[value] += more[value];
  });
  return counts;
}

uint64_t sum_of_bytes(const Histogram& counts) {
  uint64_t sum = 0;
  for (int value = 0; value < kByteValues; ++value) sum += value * counts[value];
  return sum;
}

// Writes the slice's running sums to their place in the file `output`, if there is one.
ChunkProcessor::Scanned scan_slice(ChunkProcessor& gpu, const Slice& slice, uint64_t carry,
                                   const std::optional<std::string>& output) {
  std::ofstream file;
  if (output) {
    file.open(*output, std::ios::binary | std::ios::in);  // `in` keeps what other ranks write.
    if (!file.seekp(std::streamoff(slice.begin * sizeof carry))) throw file_error("write", *output);
  }
  ChunkProcessor::Scanned so_far{carry, 0};
  std::vector<uint64_t> sums;
  slice.for_each_chunk([&](const std::vector<uint8_t>& chunk) {
    const ChunkProcessor::Scanned scanned = gpu.scan(chunk, so_far.last);
    so_far = {scanned.last, so_far.checksum + scanned.checksum};
    if (!output) return;
    sums.resize(chunk.size());
    gpu.download_sums(sums);
    file.write(reinterpret_cast<char*>(sums.data()), std::streamsize(sums.size() * sizeof carry));
    if (!file.flush()) throw file_error("write", *output);
  });
  return so_far;
}

// Only rank 0 prints results, since the output of several ranks may mix.
void print_in_rank_order(const Ranks& ranks, std::string line) {
  constexpr int kLineBytes = 512;
  line.resize(kLineBytes - 1);
  std::vector<char> lines(ranks.own == 0 ? size_t(ranks.count) * kLineBytes : 0);
  MPI_Gather(line.c_str(), kLineBytes, MPI_CHAR, lines.data(), kLineBytes, MPI_CHAR, 0,
             MPI_COMM_WORLD);
  for (size_t start = 0; start < lines.size(); start += kLineBytes) std::puts(&lines[start]);
}

void print_results(const Histogram& counts, const ChunkProcessor::Scanned& scanned) {
  for (int value = 0; value < kByteValues; ++value) {
    if (counts[value] != 0) std::printf("0x%02x: %" PRIu64 "\n", value, counts[value]);
  }
  std::printf("Last running sum: %" PRIu64 "\n", scanned.last);
  std::printf("Checksum of the running sums: %" PRIu64 "\n", scanned.checksum);
}

void run(const Ranks& ranks, const std::string& path, const std::optional<std::string>& output) {
  uint64_t size = 0;
  std::unique_ptr<ChunkProcessor> gpu;
  std::string device;
  together(ranks, [&] {
    if (ranks.own == 0) size = size_of(path);
    choose_device(ranks.own_on_node);
    device = describe_device();
    gpu = std::make_unique<ChunkProcessor>();
  });
  MPI_Bcast(&size, 1, MPI_UINT64_T, 0, MPI_COMM_WORLD);
  const Slice slice = slice_of(path, size, ranks);
  print_in_rank_order(ranks, "Rank " + std::to_string(ranks.own) + ": bytes [" +
                                 std::to_string(slice.begin) + ", " + std::to_string(slice.end) +
                                 ") on " + device);

  Histogram own_counts{};
  together(ranks, [&] { own_counts = count_slice(*gpu, slice); });
  together(ranks, [&] {
    if (ranks.own == 0 && output) create_output(*output, path);
  });

  // The histograms add up. A rank's scan starts from the sum of all bytes before its slice.
  Histogram counts{};
  MPI_Reduce(own_counts.data(), counts.data(), kByteValues, MPI_UINT64_T, MPI_SUM, 0,
             MPI_COMM_WORLD);
  const uint64_t own_sum = sum_of_bytes(own_counts);
  uint64_t carry = 0;
  MPI_Exscan(&own_sum, &carry, 1, MPI_UINT64_T, MPI_SUM, MPI_COMM_WORLD);
  if (ranks.own == 0) carry = 0;  // MPI leaves it undefined.

  ChunkProcessor::Scanned own{};
  together(ranks, [&] { own = scan_slice(*gpu, slice, carry, output); });
  ChunkProcessor::Scanned all = own;
  MPI_Bcast(&all.last, 1, MPI_UINT64_T, ranks.count - 1, MPI_COMM_WORLD);
  MPI_Reduce(&own.checksum, &all.checksum, 1, MPI_UINT64_T, MPI_SUM, 0, MPI_COMM_WORLD);
  together(ranks, [&] {
    if (ranks.own == 0) print_results(counts, all);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
      throw std::system_error(errno, std::generic_category(), "cannot write the results");
    }
  });
}

}  // namespace

int main(int argc, char** argv) {
  MPI_Init(&argc, &argv);
  const Ranks ranks = find_ranks();
  int status = 0;
  if (argc != 2 && argc != 3) {
    if (ranks.own == 0) std::fputs("usage: mpiexec -n RANKS many_gpus FILE [SUMS_FILE]\n", stderr);
    status = 2;
  } else {
    try {
      run(ranks, argv[1], argc == 3 ? std::optional<std::string>(argv[2]) : std::nullopt);
    } catch (const ReportedFailure&) {
      status = 1;
    }
  }
  MPI_Finalize();
  return status;
}
