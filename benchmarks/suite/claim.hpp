// What passes between an entrant and the verifier: a graph one way, and sets the other.
#pragma once
#include <cheeger/graph/csr_graph.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

namespace suite {

using vertex = std::uint32_t;

/// Connected, with at least one edge.
using any_graph = std::variant<cheeger::csr_graph<vertex>, cheeger::csr_graph<vertex, double>>;

[[nodiscard]] inline std::size_t count_vertices(const any_graph& graph) {
  return std::visit([](const auto& g) { return cheeger::num_vertices(g); }, graph);
}

/// A set, and whatever its finder says of it.
struct claim {
  std::vector<vertex> members;
  std::optional<double> conductance{};
  std::optional<double> cut{};
  std::optional<double> volume{};
};

}  // namespace suite
