// What to ask of analyze_tree, and what it answers.
#pragma once
#include <cheeger/hierarchy/community_tree.hpp>
#include <cheeger/hierarchy/girvan_newman_options.hpp>
#include <cheeger/hierarchy/size_distribution.hpp>
#include <cheeger/hierarchy/strahler.hpp>
#include <cheeger/hierarchy/tree_cut.hpp>

#include <cstddef>
#include <optional>
#include <vector>

namespace cheeger {

struct tree_options {
  /// Its seed, executor and progress callback serve the whole call.
  girvan_newman_options splitting{};
  std::size_t nulls = 0;                  ///< Rewired copies to analyse too.
  std::optional<std::size_t> groups{};    ///< Of the cut. By default, those of the best modularity.
  std::optional<size_range> fit_range{};  ///< In vertices. For the default, see distribution_of.
};

/// The table of Arenas and others. Weights play no part.
struct network_table {
  std::size_t vertices = 0;
  std::size_t edges = 0;
  double mean_distance = 0;        ///< As summarize_distances gives it.
  bool distances_sampled = false;  ///< Above 5,000 vertices.
  double mean_clustering = 0;      ///< The mean local clustering coefficient.
  bool operator==(const network_table&) const = default;
};

/// Of one graph: the given one, or a rewired copy.
struct tree_analysis {
  community_tree tree;
  bool approximate = false;  ///< Some removals were chosen from a sample.
  network_table table;
  modularity_curve modularity;
  tree_cut cut;  ///< A copy with more components than the groups asked for is cut into those.
  strahler_result strahler;
  size_distribution sizes;
  size_distribution drainage;
  bool operator==(const tree_analysis&) const = default;
};

template <class Vertex>
struct tree_result {
  std::vector<scored_edge<Vertex>> removals;
  tree_analysis graph;
  std::vector<tree_analysis> nulls;
  std::size_t unchanged_nulls = 0;  ///< Copies in which no swap was possible.
  /// By the progress callback. The trees that were finished are kept: `graph` is empty if none was.
  bool stopped = false;
  double least_moved = 1;  ///< The least share of the graph's edges that a copy lacks.
  bool weighted = false;
  bool lengths = false;  ///< The weights were taken for lengths.
  bool operator==(const tree_result&) const = default;
};

}  // namespace cheeger
