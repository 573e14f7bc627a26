// Profiles a file on the GPU: its commonest bytes, and its entropy before and after delta coding.

#include <unistd.h>

#include <cerrno>
#include <cinttypes>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

#include "device_profiler.hpp"

namespace {

constexpr int kRows = 10;
constexpr int kBarWidth = 40;

// One line on standard error, if that is a terminal. It is gone afterwards.
class Progress {
 public:
  explicit Progress(const std::string& path) {
    std::error_code no_size;  // Pipes and devices have none.
    const uint64_t size = std::filesystem::file_size(path, no_size);
    total_ = no_size ? 0 : size;
  }
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() {
    if (on_terminal_) std::fputs("\r\033[K", stderr);
  }

  void advance(size_t bytes) {
    done_ += bytes;
    if (!on_terminal_) return;
    std::fprintf(stderr, "\r%" PRIu64 " MiB", done_ >> 20);
    if (total_ >= done_) std::fprintf(stderr, " (%.0f%%)", 100.0 * done_ / total_);
  }

 private:
  bool on_terminal_ = isatty(STDERR_FILENO) != 0;
  uint64_t total_ = 0;
  uint64_t done_ = 0;
};

Profile profile_and_check(const std::string& path) {
  const auto read_error = [&] {
    return std::system_error(errno, std::generic_category(), "cannot read '" + path + "'");
  };
  const std::unique_ptr<FILE, int (*)(FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file) throw read_error();

  DeviceProfiler device;
  HostProfiler host;
  Progress progress(path);
  std::vector<uint8_t> chunk(DeviceProfiler::kMaxChunkBytes);
  while (const size_t size = std::fread(chunk.data(), 1, chunk.size(), file.get())) {
    device.add(chunk.data(), size);
    host.add(chunk.data(), size);
    progress.advance(size);
  }
  if (std::ferror(file.get()) != 0) throw read_error();

  const Profile profile = device.finish();
  if (!profile.agrees_with(host.finish())) {
    throw std::runtime_error("the GPU's result differs from the host's");
  }
  return profile;
}

std::string label(uint8_t byte) {
  switch (byte) {
    case '\n':
      return "\\n";
    case '\r':
      return "\\r";
    case '\t':
      return "\\t";
    default:
      return byte >= ' ' && byte <= '~' ? std::string{'\'', char(byte), '\''} : "";
  }
}

void print(const Profile& profile) {
  if (profile.size() > 0) std::printf("\nbyte %16s %8s %11s\n", "count", "share", "cumulative");
  for (int row = 0; row < kRows && profile.counts[row] > 0; ++row) {
    const double count = profile.counts[row];
    const std::string bar(size_t(std::ceil(kBarWidth * count / profile.counts[0])), '#');
    std::printf("0x%02x %-3s %12" PRIu64 " %7.2f%% %10.2f%%  %s\n", profile.bytes[row],
                label(profile.bytes[row]).c_str(), profile.counts[row],
                100 * count / profile.size(), 100.0 * profile.cumulative[row] / profile.size(),
                bar.c_str());
  }
  std::printf("\nEntropy:             %.4f bits per byte\n", profile.entropy);
  std::printf("After delta coding:  %.4f bits per byte\n", profile.delta_entropy);
  std::printf("The host computes the same.\n");
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    std::fputs("Usage: profile_file FILE\n", stderr);
    return 2;
  }
  try {
    const Profile profile = profile_and_check(argv[1]);
    std::printf("%s: %" PRIu64 " bytes\n", argv[1], profile.size());
    std::printf("Profiled with %s\n", describe_backend_and_device().c_str());
    print(profile);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
      throw std::system_error(errno, std::generic_category(), "cannot write the profile");
    }
  } catch (const std::exception& error) {
    std::fprintf(stderr, "profile_file: %s\n", error.what());
    return 1;
  }
}
