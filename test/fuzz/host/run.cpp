// Runs a case on random problems, and compares every array with what the case's check expects.
#include <cstdio>
#include <deque>
#include <functional>
#include <stdexcept>

#include "test/fuzz/host/gpu.hpp"
#include "test/fuzz/host/problem.hpp"

namespace fuzz {
namespace {

constexpr int kRounds = 8;

// The arrays of one round in the GPU's memory, each in an allocation of its own.
class GpuArrays {
 public:
  explicit GpuArrays(Random& random) : random_(random) {}

  // `fetch` will update the problem.
  RawArguments add(const Case& c, Problem& p) {
    RawArguments arguments{};
    arguments.items = add(c.item, p.items);
    arguments.out = add(c.item, p.out);
    arguments.spare = add(c.item, p.spare);
    arguments.extras = add(c.item, p.extras);
    arguments.tags = add(c.tag, p.tags);
    arguments.tags_out = add(c.tag, p.tags_out);
    arguments.marks = add(p.marks);
    arguments.begins = add(p.begins);
    arguments.ends = add(p.ends);
    arguments.totals = add(p.totals);
    arguments.count = p.count;
    arguments.segments = int(p.begins.size());
    arguments.split = p.split;
    arguments.begin_bit = p.begin_bit;
    arguments.end_bit = p.end_bit;
    arguments.idle = p.idle;
    return arguments;
  }

  // Most arrays start some items into their allocation, and so are not aligned for vectors. Some
  // have a guard zone behind them, and the others end where the emulator checks reads too.
  void* add(const std::string& bytes, size_t item_size, std::function<void(const char*)> take) {
    if (bytes.empty()) return nullptr;
    const std::string front(item_size * random_.pick({0, 0, 1, 2, 3, 16}), kGuard);
    const std::string back(random_.pick({0, 256}), kGuard);
    const GpuBytes& memory = memory_.emplace_back(front + bytes + back);
    fetches_.emplace_back([&memory, front, back, take = std::move(take)] {
      const std::string all = memory.download();
      if (all.substr(0, front.size()) != front || all.substr(all.size() - back.size()) != back) {
        throw std::runtime_error("the call wrote outside an array");
      }
      take(all.data() + front.size());
    });
    return memory.data() + front.size();
  }

  void fetch() const {
    for (const auto& fetch_one : fetches_) fetch_one();
  }

 private:
  static constexpr char kGuard = 0x6b;

  void* add(const Type& type, Items& items) {
    std::string bytes;
    for (const Item& item : items) bytes += item;
    return add(bytes, type.size, [&type, &items](const char* result) {
      for (size_t i = 0; i < items.size(); ++i) items[i] = cleaned(type, result + i * type.size);
    });
  }

  int* add(std::vector<int>& numbers) {
    const size_t size = numbers.size() * sizeof(int);
    const std::string bytes(reinterpret_cast<const char*>(numbers.data()), size);
    return static_cast<int*>(add(bytes, sizeof(int), [&numbers, size](const char* result) {
      std::memcpy(numbers.data(), result, size);
    }));
  }

  Random& random_;
  std::deque<GpuBytes> memory_;
  std::vector<std::function<void()>> fetches_;
};

void call_device(const Case& c, Problem& p, Random& random) {
  GpuArrays arrays(random);
  RawArguments arguments = arrays.add(c, p);
  const std::string extras = p.extras[0] + p.extras[1];
  std::vector<std::max_align_t> host_extras(extras.size());
  arguments.extras = std::memcpy(host_extras.data(), extras.data(), extras.size());
  size_t bytes = 0;
  require_success(c.call(nullptr, bytes, arguments), "the size query");
  void* storage = arrays.add(std::string(bytes, char(random.bits())), 1, [](const char*) {});
  require_success(c.call(storage, bytes, arguments), "the call");
  wait_for_gpu();
  arrays.fetch();
}

void launch(const Case& c, std::vector<Problem>& problems, int blocks, Random& random) {
  GpuArrays arrays(random);
  std::string bytes;
  for (Problem& p : problems) {
    const RawArguments arguments = arrays.add(c, p);
    bytes.append(reinterpret_cast<const char*>(&arguments), sizeof(arguments));
  }
  const GpuBytes all(bytes);
  c.launch(reinterpret_cast<const RawArguments*>(all.data()), blocks);
  wait_for_gpu();
  arrays.fetch();
}

bool matches(const Item& want, const Item& got) { return want.empty() || want == got; }
bool matches(int want, int got) { return want == got; }

// A line about the array if it is wrong.
template <class T, class Describe>
std::string differences(const char* name, const std::vector<T>& want, const std::vector<T>& got,
                        Describe describe_one) {
  std::string first;
  int wrong = 0;
  for (size_t i = 0; i < want.size(); ++i) {
    if (matches(want[i], got[i]) || wrong++ > 0) continue;
    first = std::to_string(i) + "] is " + describe_one(got[i]) + ", not " + describe_one(want[i]);
  }
  if (wrong == 0) return "";
  return "\n  " + (name + ("[" + first)) + "; " + std::to_string(wrong) + " of " +
         std::to_string(want.size()) + " are wrong";
}

void compare(const Case& c, const Problem& want, const Problem& got) {
  const auto item = [&](const Item& one) { return describe(c.item, one); };
  const auto tag = [&](const Item& one) { return describe(c.tag, one); };
  const auto number = [](int one) { return std::to_string(one); };
  const std::string text = differences("items", want.items, got.items, item) +
                           differences("out", want.out, got.out, item) +
                           differences("spare", want.spare, got.spare, item) +
                           differences("tags", want.tags, got.tags, tag) +
                           differences("tags_out", want.tags_out, got.tags_out, tag) +
                           differences("marks", want.marks, got.marks, number) +
                           differences("begins", want.begins, got.begins, number) +
                           differences("ends", want.ends, got.ends, number) +
                           differences("totals", want.totals, got.totals, number);
  if (text.empty()) return;
  throw std::runtime_error("wrong result with count " + number(want.count) + ", split " +
                           number(want.split) + ", " + number(int(want.begins.size())) +
                           " segments, bits " + number(want.begin_bit) + " to " +
                           number(want.end_bit) + text);
}

int draw_count(const Case& c, int round, Random& random) {
  if (c.has(kLong) && round == 0) return gpu_processors() * random.between(25000, 30000);
  if (round % 4 == 0) return random.between(c.max_count / 2, c.max_count);
  // Tiles mostly hold a multiple of 256 items.
  if (round % 4 == 1) return 256 * (1 + random.size(c.max_count / 256)) + random.between(-1, 1);
  return random.size(c.max_count);
}

void run_round(const Case& c, int round, Random& random) {
  const bool is_warp = c.logical_warp_threads != nullptr;
  const int threads = is_warp ? c.logical_warp_threads() : c.block_threads;
  const int blocks = c.launch != nullptr && !is_warp ? 3 : 1;
  const int in_block =
      is_warp ? c.block_threads / c.warp_threads() * (c.warp_threads() / threads) : 1;
  std::vector<Problem> want(size_t(blocks) * in_block);
  const int size = threads > 0 ? threads * c.items_per_thread : draw_count(c, round, random);
  for (Problem& p : want) p = draw_problem(c, size, threads, random);

  std::vector<Problem> got = want;
  if (c.launch != nullptr) {
    launch(c, got, blocks, random);
  } else {
    call_device(c, got[0], random);
  }
  for (size_t i = 0; i < want.size(); ++i) {
    if (!want[i].idle) c.check->expect(c, want[i], got[i]);
    if (c.has(kOverwrite)) {
      leave_open(want[i].items);
      leave_open(want[i].tags);
    }
    compare(c, want[i], got[i]);
  }
}

}  // namespace

int run(const std::vector<Case>& cases, uint64_t seed, int argc, char** argv) {
  int failures = 0;
  for (const Case& c : cases) {
    if (argc > 1 && std::string(argv[1]) != c.name) continue;
    // A case has the same data whichever others run.
    uint64_t own_seed = seed;
    for (const char letter : std::string(c.name)) own_seed = own_seed * 131 + letter;
    Random random(own_seed);
    try {
      for (int round = 0; round < kRounds; ++round) run_round(c, round, random);
    } catch (const std::runtime_error& error) {
      std::printf("%s: %s\n", c.name, error.what());
      ++failures;
    }
  }
  return failures == 0 ? 0 : 1;
}

}  // namespace fuzz
