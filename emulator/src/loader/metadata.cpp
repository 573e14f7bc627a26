#include "loader/metadata.hpp"

#include <llvm/BinaryFormat/MsgPackDocument.h>

#include "machine/target.hpp"
#include "support/failure.hpp"

namespace hipemu {
namespace {

using llvm::msgpack::DocNode;
using llvm::msgpack::Type;

/// The entry `key` of the map `node`, or null.
DocNode* find_field(DocNode& node, const char* key, Type type) {
  if (!node.isMap()) return nullptr;
  const auto found = node.getMap().find(key);
  return found != node.getMap().end() && found->second.getKind() == type ? &found->second : nullptr;
}

DocNode& field(DocNode& node, const char* key, Type type) {
  DocNode* found = find_field(node, key, type);
  if (found == nullptr) damaged(format("its metadata lacks %s", key));
  return *found;
}

u32 number(DocNode& node, const char* key) { return field(node, key, Type::UInt).getUInt(); }

std::string text(DocNode& node, const char* key) {
  return field(node, key, Type::String).getString().str();
}

Kernel read_kernel(DocNode& node) {
  Kernel kernel;
  kernel.name = text(node, ".name");
  kernel.argument_bytes = number(node, ".kernarg_segment_size");
  kernel.lds_bytes = number(node, ".group_segment_fixed_size");
  kernel.scratch_bytes = number(node, ".private_segment_fixed_size");
  kernel.lanes = number(node, ".wavefront_size");
  kernel.max_block_threads = number(node, ".max_flat_workgroup_size");
  kernel.vector_registers = number(node, ".vgpr_count");
  constexpr u32 kMostArgumentBytes = 1 << 24;
  if (kernel.argument_bytes > kMostArgumentBytes || kernel.lds_bytes > kMaxLdsBytes ||
      kernel.scratch_bytes > kMaxScratchBytes || kernel.max_block_threads > kMaxBlockThreads ||
      (kernel.lanes != 32 && kernel.lanes != 64)) {
    damaged(kernel.name + " needs more than any device has");
  }
  if (DocNode* count = find_field(node, ".agpr_count", Type::UInt)) {
    kernel.accumulation_registers = count->getUInt();
  }
  if (DocNode* flag = find_field(node, ".uses_dynamic_stack", Type::Boolean)) {
    kernel.has_dynamic_stack = flag->getBool();
  }
  if (DocNode* arguments = find_field(node, ".args", Type::Array)) {
    for (DocNode& entry : arguments->getArray()) {
      const KernelArgument& argument = kernel.arguments.emplace_back(KernelArgument{
          text(entry, ".value_kind"), number(entry, ".offset"), number(entry, ".size")});
      if (u64{argument.offset} + argument.size > kernel.argument_bytes) {
        damaged("an argument lies outside the argument segment of " + kernel.name);
      }
    }
  }
  return kernel;
}

/// LLVM's document crashes on a key that is a map or an array.
bool has_only_text_keys(std::string_view note) {
  struct Container {
    u64 items_left;
    bool is_map;
  };
  std::vector<Container> open = {{1, false}};
  llvm::msgpack::Reader reader(note);
  while (!open.empty()) {
    if (open.back().items_left == 0) {
      open.pop_back();
      continue;
    }
    llvm::msgpack::Object item;
    if (!llvm::expectedToOptional(reader.read(item)).value_or(false)) return false;
    const bool is_key = open.back().items_left-- % 2 == 0 && open.back().is_map;
    if (is_key && item.Kind != Type::String) return false;
    if (item.Kind == Type::Map) open.push_back({2 * item.Length, true});
    if (item.Kind == Type::Array) open.push_back({item.Length, false});
  }
  return true;
}

}  // namespace

std::vector<Kernel> read_kernel_metadata(std::string_view note) {
  llvm::msgpack::Document document;
  if (!has_only_text_keys(note) || !document.readFromBlob(note, /*Multi=*/false))
    damaged("its metadata cannot be read");
  std::vector<Kernel> kernels;
  for (DocNode& node : field(document.getRoot(), "amdhsa.kernels", Type::Array).getArray()) {
    kernels.push_back(read_kernel(node));
  }
  return kernels;
}

}  // namespace hipemu
