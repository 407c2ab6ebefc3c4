// What a community tree says, in sentences: its best cut, its branching and its sizes, beside the
// rewired copies and the known groups.
#pragma once
#include <cheeger/hierarchy/tree_options.hpp>
#include <cheeger/report/cautions.hpp>
#include <cheeger/report/detail/findings/phrases.hpp>
#include <cheeger/report/finding.hpp>
#include <cheeger/report/river_plots.hpp>
#include <cheeger/scores/agreement.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace cheeger {

namespace detail {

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

[[nodiscard]] inline std::optional<double> size_exponent(const tree_analysis& found) {
  return found.sizes.fit ? std::optional(found.sizes.fit->exponent) : std::nullopt;
}

[[nodiscard]] inline std::string describe_cut(const tree_analysis& found) {
  const auto& branches = found.cut.branches;
  if (branches.size() < 2) {
    return found.modularity.best_groups < 2 ? "" : "This page lists the whole graph as one.";
  }
  const std::size_t largest = found.tree.size(branches.front());
  const std::size_t smallest = found.tree.size(branches.back());
  const std::string sizes = largest == smallest
                                ? concat(counted(largest, "node"), " each")
                                : concat(with_commas(smallest), " to ", counted(largest, "node"));
  if (branches.size() == found.modularity.best_groups) return concat("They have ", sizes, '.');
  return concat("This page lists the cut into ", with_commas(branches.size()), ", which have ",
                sizes, ". Its modularity is ", significant(found.modularity.at(branches.size())),
                '.');
}

[[nodiscard]] inline std::string describe_branching(const strahler_result& orders) {
  if (!orders.mean_ratio) return "";
  std::string text = concat("The tree reaches Strahler order ", orders.branches.size(),
                            ", with a bifurcation ratio of ", significant(*orders.mean_ratio));
  if (orders.ratio_spread) text += concat(" \u00B1 ", significant(*orders.ratio_spread, 2));
  if (orders.ratios.size() < 3) return text + ". That is too few orders to judge self-similarity.";
  const auto range = std::ranges::minmax(orders.ratios);
  if (range.max < about_the_same * range.min) {
    return text + ". It is about the same from each order to the next, as in a self-similar tree.";
  }
  return concat(text, ". From one order to the next the ratio lies between ",
                significant(range.min), " and ", significant(range.max),
                "; in a self-similar tree it would be constant.");
}

[[nodiscard]] inline std::string describe_sizes(const size_distribution& sizes) {
  if (!sizes.fit) return "There are too few sizes of community to fit a power law.";
  const auto law = [](const power_law& fit) {
    return concat(significant(fit.exponent, 2), " from ", with_commas(fit.range.min), " to ",
                  counted(fit.range.max, "node"));
  };
  std::string text = concat("A power law fitted to the sizes of all communities has exponent ",
                            law(*sizes.fit), '.');
  if (sizes.regimes && has_two_regimes(sizes)) {
    text += concat(" Two regimes fit better: ", law(sizes.regimes->below), ", and ",
                   law(sizes.regimes->above), '.');
  }
  return text;
}

[[nodiscard]] inline std::string describe_copies(std::span<const tree_analysis> copies,
                                                 bool weighted) {
  if (copies.empty()) return "";
  std::vector<std::string> figures;
  const auto add = [&](const char* label, const auto& figure, int digits) {
    if (const auto mean = mean_over(copies, figure))
      figures.push_back(label + significant(*mean, digits));
  };
  const auto modularity = [](const tree_analysis& copy) { return copy.modularity.best(); };
  const auto ratio = [](const tree_analysis& copy) { return copy.strahler.mean_ratio; };
  add("best modularity ", modularity, 3);
  add("bifurcation ratio ", ratio, 3);
  add("size exponent ", size_exponent, 2);
  const bool one = copies.size() == 1;
  return concat(one ? "A rewired copy" : concat("On average, ", copies.size(), " rewired copies"),
                " with ", kept_by_rewiring(weighted), one ? " has " : " have ",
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

}  // namespace detail

/// `known` is the agreement of the tree's cut with known groups, if there are any.
template <class Vertex>
[[nodiscard]] finding tree_finding(const tree_result<Vertex>& result,
                                   const std::optional<agreement_scores>& known = {}) {
  const tree_analysis& found = result.graph;
  if (found.tree.num_leaves() == 0) return {"The tree is empty."};
  const std::size_t groups = found.modularity.best_groups;
  finding told{groups == 1 ? "No cut of the tree has a modularity above 0."
                           : detail::concat("The best cut of the tree has ", with_commas(groups),
                                            " communities, and modularity ",
                                            significant(found.modularity.best()), '.')};
  told.add("Communities", detail::describe_cut(found));
  told.add("Branching", detail::describe_branching(found.strahler));
  told.add("Sizes", detail::describe_sizes(found.sizes));
  const bool unchanged = !result.nulls.empty() && result.unchanged_nulls == result.nulls.size();
  told.add("Against chance",
           unchanged ? "No two edges can be swapped, so the rewired copy is the graph itself."
                     : detail::describe_copies(result.nulls, result.weighted));
  if (known) told.add("Known groups", detail::describe_agreement(*known));
  if (result.weighted) told.add("Weights", detail::describe_weights(result.lengths));
  told.add_cautions(tree_cautions(result));
  return told;
}

}  // namespace cheeger
