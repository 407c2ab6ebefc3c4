// Reads an edge list whose two columns are different kinds of node, such as authors and papers. All
// other rules are those of an edge list. Time and memory are linear in the text.
#pragma once
#include <cheeger/graph/builder.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/projection.hpp>
#include <cheeger/io/detail/formats/detection.hpp>
#include <cheeger/io/detail/formats/edge_list.hpp>
#include <cheeger/io/detail/table/named_edges.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/io/read_text.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <numeric>
#include <variant>
#include <vector>

namespace cheeger {

/// One of the two kinds of node.
enum class bipartite_side : std::uint8_t {
  left,   ///< The nodes of the first column.
  right,  ///< The nodes of the second column.
};

/// An unweighted graph with two kinds of node. A name that is on both sides stands for two nodes.
struct bipartite_network {
  csr_graph<> graph;  ///< The left nodes come first.
  node_names left;    ///< The names in the first column, or in the one that a header calls source.
  node_names right;   ///< The names in the other. Right node i is vertex `left.size() + i`.
  read_summary summary;  ///< What was skipped, dropped or merged.
};

/// Reads an edge list whose two columns are different kinds of node. Weights are not kept.
/// @throws io_error, with the line and the cause, if the text is broken, ambiguous or past a limit.
/// @cost Time and memory are linear in the text.
[[nodiscard]] inline bipartite_network read_bipartite(const input_text& input,
                                                      const read_options& options = {}) {
  detail::refuse_other_formats(input, options);
  bipartite_network read;
  detail::named_edges edges;
  detail::edge_list_reader reader(input, options);
  reader.read(edges);
  reader.summarise(read.summary);

  const auto ends = edges.ends();
  const auto number_side = [&](std::size_t column, node_names& names) {
    std::vector<std::uint32_t> places(edges.names().size());
    for (std::size_t i = column; i < ends.size(); i += 2) places[ends[i]] = 1;
    for (std::size_t u = 0; u < places.size(); ++u) {
      if (places[u] == 0) continue;
      places[u] = static_cast<std::uint32_t>(names.size());
      names.push_back(edges.names()[u]);
    }
    return places;
  };
  const auto left = number_side(0, read.left);
  const auto right = number_side(1, read.right);

  graph_builder<> builder(read.left.size() + read.right.size());
  builder.reserve(edges.size());
  for (std::size_t e = 0; e < edges.size(); ++e) {
    if (e < edges.weights().size() && edges.weights()[e] == 0) {
      ++read.summary.zero_weights;
    } else {
      builder.add_edge(left[ends[2 * e]], read.left.size() + right[ends[2 * e + 1]]);
    }
  }
  read.graph = builder.build();
  read.summary.merged_pairs = builder.summary().merged_pairs;
  read.summary.lookalikes = edges.lookalikes();
  return read;
}

/// The same for a file, which may be gzipped. The path `-` is standard input.
[[nodiscard]] inline bipartite_network read_bipartite(const std::filesystem::path& path,
                                                      const read_options& options = {}) {
  return read_bipartite(read_text(path, options.encoding, options.limits), options);
}

/// Gives the two sides of a network whose file declared two kinds of node. Nodes of a KONECT or
/// Matrix Market file get their plain numbers back.
/// @throws std::invalid_argument if `read.left_nodes` is unset, or an edge lies within one side.
/// @cost O(n + m) time and memory.
[[nodiscard]] inline bipartite_network split_sides(const network& read) {
  detail::require(read.left_nodes.has_value(), "the file does not declare two kinds of node");
  const std::size_t left = read.left_nodes.value_or(0);
  const std::size_t prefix = read.summary.format == file_format::pajek ? 0 : 1;
  bipartite_network sides;
  sides.summary = read.summary;
  sides.summary.weight_source.clear();
  graph_builder<> builder(read.names.size());
  const auto copy = [&](const auto& g) {
    for (std::size_t u = 0; u < read.names.size(); ++u) {
      (u < left ? sides.left : sides.right).push_back(read.names[u].substr(prefix));
      for_each_neighbor(g, u, [&](std::size_t v, auto /*weight*/) {
        if ((u < left) == (v < left)) {
          detail::fail(cite(read.names[u]), " and ", cite(read.names[v]),
                       " are joined, but are the same kind of node");
        }
        if (u < v) builder.add_edge(u, v);
      });
    }
  };
  std::visit(copy, read.graph);
  sides.graph = builder.build();
  return sides;
}

/// Gives the graph on one side that joins the nodes which share a neighbour. Its names are
/// `read.left` or `read.right`. With a `Weight`, each edge weighs the number of neighbours shared.
/// @throws std::length_error if it would have more than `options.max_edges` edges.
/// @cost Time is linear in the sum of the squared degrees of the other side.
template <class Weight = unweighted>
[[nodiscard]] csr_graph<std::uint32_t, Weight> project(const bipartite_network& read,
                                                       bipartite_side onto,
                                                       const projection_options& options = {}) {
  const bool left = onto == bipartite_side::left;
  std::vector<std::uint32_t> side(left ? read.left.size() : read.right.size());
  std::iota(side.begin(), side.end(), static_cast<std::uint32_t>(left ? 0 : read.left.size()));
  return cheeger::project<Weight>(read.graph, side, options);
}

}  // namespace cheeger
