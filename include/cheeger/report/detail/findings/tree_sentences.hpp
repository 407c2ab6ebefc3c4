// The sentences of a tree's finding, which its summary for a terminal shares.
#pragma once
#include <cheeger/hierarchy/analyze_tree.hpp>
#include <cheeger/hierarchy/power_law.hpp>
#include <cheeger/hierarchy/size_distribution.hpp>
#include <cheeger/hierarchy/strahler.hpp>
#include <cheeger/report/detail/findings/phrases.hpp>
#include <cheeger/report/finding.hpp>
#include <cheeger/scores/agreement.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace cheeger::detail {

/// The mean over the copies that have this figure.
[[nodiscard]] std::optional<double> mean_over(std::span<const tree_analysis> copies,
                                              const auto& figure) {
  double sum = 0;
  double count = 0;
  for (const tree_analysis& copy : copies) {
    if (const std::optional<double> value = figure(copy)) {
      sum += *value;
      ++count;
    }
  }
  return count > 0 ? std::optional(sum / count) : std::nullopt;
}

/// Such as "34 nodes and 78 edges in 2 components".
[[nodiscard]] inline std::string tree_subject(const tree_analysis& found, bool weighted) {
  const std::size_t components = found.tree.components().size();
  return concat(nodes_and_edges(found.table.vertices, found.table.edges, weighted),
                components > 1 ? " in " + counted(components, "component") : "");
}

[[nodiscard]] inline std::string describe_best_cut(const modularity_curve& modularity) {
  if (modularity.best_groups == 1) return "No cut of the tree has a modularity above 0.";
  return concat("The best cut of the tree has ", with_commas(modularity.best_groups),
                " communities, and modularity ", significant(modularity.best(), 4), '.');
}

[[nodiscard]] inline std::string describe_cut(const tree_analysis& found) {
  const auto& branches = found.cut.branches;
  const bool is_best = branches.size() == found.modularity.best_groups;
  if (branches.size() < 2) {
    return is_best ? "" : "The cut that was asked for leaves the whole graph as one community.";
  }
  const std::size_t largest = found.tree.size(branches.front());
  const std::size_t smallest = found.tree.size(branches.back());
  const std::string sizes = largest == smallest
                                ? concat(counted(largest, "node"), " each")
                                : concat(with_commas(smallest), " to ", counted(largest, "node"));
  if (is_best) return concat("The communities have ", sizes, '.');
  return concat("The cut that was asked for has ", with_commas(branches.size()), " communities of ",
                sizes, ", and modularity ", significant(found.modularity.at(branches.size()), 4),
                '.');
}

[[nodiscard]] inline std::string describe_branching(const strahler_result& orders) {
  if (!orders.mean_ratio) return "";
  std::vector<std::string> counts(orders.branches.size());
  std::ranges::transform(orders.branches, counts.begin(), [](auto n) { return concat(n); });
  std::string text =
      concat("The Strahler orders 1 to ", counts.size(), " have ", listed_in_words(counts),
             " branches. The mean bifurcation ratio is ", significant(*orders.mean_ratio));
  if (orders.ratio_spread) {
    text += ", with a standard deviation of " + significant(*orders.ratio_spread, 2);
  }
  if (orders.ratios.size() < 3) {
    return text + ". There are too few orders to tell whether the tree is self-similar.";
  }
  const auto range = std::ranges::minmax(orders.ratios);
  if (range.max < about_the_same * range.min) {
    return text + ". The ratio is about the same at every order, as in a self-similar tree.";
  }
  return concat(text, ". The ratio varies from ", significant(range.min), " to ",
                significant(range.max), ", whereas in a self-similar tree it is constant.");
}

[[nodiscard]] inline std::string describe_sizes(const size_distribution& sizes) {
  if (!sizes.fit) return "There are too few sizes of community to fit a power law.";
  const auto law = [](const power_law& fit) {
    return concat("exponent ", significant(fit.exponent, 2), " for ", with_commas(fit.range.min),
                  " to ", counted(fit.range.max, "node"));
  };
  std::string text = concat("A power law fitted to the sizes of communities at all levels has ",
                            law(*sizes.fit), '.');
  if (sizes.regimes && sizes.has_two_regimes()) {
    text += concat(" Two power laws fit better, with ", law(sizes.regimes->below), " and ",
                   law(sizes.regimes->above), '.');
  }
  return text;
}

template <class Vertex>
[[nodiscard]] std::string describe_copies(const tree_result<Vertex>& result) {
  const std::size_t copies = result.nulls.size();
  if (copies == 0) return "";
  if (result.unchanged_nulls == copies) return nothing_to_rewire;
  std::vector<std::string> figures;
  const auto add = [&](const char* label, int digits, const auto& figure) {
    if (const auto mean = mean_over(result.nulls, figure)) {
      figures.push_back(label + significant(*mean, digits));
    }
  };
  add("a best modularity of ", 3, [](const auto& copy) { return copy.modularity.best(); });
  add("a bifurcation ratio of ", 3, [](const auto& copy) { return copy.strahler.mean_ratio; });
  add("a power-law exponent of ", 2, [](const auto& copy) {
    return copy.sizes.fit ? std::optional(copy.sizes.fit->exponent) : std::nullopt;
  });
  return concat(copies == 1 ? "A rewired copy" : concat("On average, ", copies, " rewired copies"),
                " with ", kept_by_rewiring(result.weighted), copies == 1 ? " has " : " have ",
                listed_in_words(figures), '.');
}

[[nodiscard]] inline std::string describe_weights(bool lengths) {
  return lengths ? "Weights are lengths: shortest paths follow them, and modularity counts edges."
                 : "Weights are strengths: an edge's betweenness is divided by its weight, and "
                   "modularity sums weights.";
}

[[nodiscard]] inline std::string describe_agreement(const agreement_scores& scores) {
  return concat("The cut matches the known groups with F1 ", significant(scores.f1),
                scores.nmi ? " and normalised mutual information " + significant(*scores.nmi) : "",
                ", where 1 is a perfect match.");
}

}  // namespace cheeger::detail
