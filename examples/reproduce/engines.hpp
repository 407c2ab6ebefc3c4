// The library's heavy templates, for the one type of graph that is used here.
#pragma once
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/hierarchy/analyze_tree.hpp>
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/scores/set_scores.hpp>

#include <cstdint>
#include <filesystem>
#include <vector>

namespace reproduce {

using graph = cheeger::csr_graph<>;
using profile = cheeger::profile_result_for<graph>;
using node_groups = cheeger::vertex_groups<std::uint32_t>;
using cheeger::curve;

[[nodiscard]] graph read_graph(const std::filesystem::path& file);

/// A group on each line, by the names that the graph's file gives its nodes.
[[nodiscard]] node_groups read_groups(const std::filesystem::path& file,
                                      const std::filesystem::path& graph_file);

/// Of the largest component, at the default effort up to 500,000 edges and the fast one above.
[[nodiscard]] profile profile_of(const graph& g,
                                 std::vector<curve> curves = {curve::spectral, curve::best});

[[nodiscard]] std::vector<cheeger::set_scores> scores_of(const graph& g, const node_groups& groups);

/// The exact Girvan-Newman tree.
[[nodiscard]] cheeger::tree_analysis tree_of(const graph& g);

}  // namespace reproduce
