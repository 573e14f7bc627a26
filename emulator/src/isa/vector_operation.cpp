#include "isa/vector_operation.hpp"

#include "support/failure.hpp"

namespace hipemu {

VectorOperation& VectorOperations::add_operation(std::string_view name,
                                                 const VectorOperation& operation) {
  const auto [entry, is_new] = operations_.emplace(name, operation);
  if (!is_new) fatal(std::string(name) + " is defined twice");
  return entry->second;
}

VectorOperation& VectorOperations::add_variant(std::string_view name, std::string_view existing) {
  return add_operation(name, at(existing));
}

const VectorOperation& VectorOperations::at(std::string_view name) const {
  const auto found = operations_.find(std::string(name));
  if (found == operations_.end()) fatal(std::string(name) + " is not defined");
  return found->second;
}

}  // namespace hipemu
