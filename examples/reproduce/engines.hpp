// The library's heavy templates, for the one type of graph that is used here.
#pragma once
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/hierarchy/tree_options.hpp>
#include <cheeger/profile/profile_options.hpp>

#include <filesystem>
#include <vector>

namespace reproduce {

using graph = cheeger::csr_graph<>;
using profile = cheeger::profile_result_for<graph>;
using cheeger::curve;

[[nodiscard]] graph read_graph(const std::filesystem::path& file);

/// Of the largest component, at the default effort up to 500,000 edges and the fast one above.
[[nodiscard]] profile profile_of(const graph& g,
                                 std::vector<curve> curves = {curve::spectral, curve::best});

/// The exact Girvan-Newman tree.
[[nodiscard]] cheeger::tree_analysis tree_of(const graph& g);

}  // namespace reproduce
