// Community trees as rivers: power laws of sizes, and bifurcation ratios. The 2004 paper.
#include <cheeger/graph/subgraph.hpp>
#include <cheeger/hierarchy/size_distribution.hpp>
#include <cheeger/report/river_plots.hpp>
#include <cheeger/report/tree_plot.hpp>
#include <cheeger/support/random.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

#include "sections.hpp"

namespace reproduce {
namespace {

using cheeger::tree_analysis;

/// Of P(S >= s), which the library fits, and of P(S > s), which the paper plots.
std::string exponents(const tree_analysis& found, cheeger::size_range range) {
  const auto of = [&](const std::vector<std::size_t>& sizes) {
    const auto fit = cheeger::distribution_of(sizes, range).fit;
    return fit ? brief(fit->exponent) : "none";
  };
  const auto sizes = cheeger::community_sizes(found.tree);
  auto less_one = sizes;
  for (auto& size : less_one) --size;
  return concat(of(sizes), ", ", of(less_one));
}

void trees_table(cheeger::size_range lower, cheeger::size_range upper) {
  const auto heading = [](cheeger::size_range sizes) {
    return concat("exponents, ", sizes.min, " to ", sizes.max);
  };
  table("graph", "nodes", "distance", "clustering", heading(lower), heading(upper), "order",
        "bifurcation ratios", "mean");
}

void describe_tree(const std::string& name, const tree_analysis& found, cheeger::size_range lower,
                   cheeger::size_range upper) {
  const auto& orders = found.strahler;
  std::string ratios;
  for (const double ratio : orders.ratios) ratios += (ratios.empty() ? "" : ", ") + brief(ratio);
  row(name, found.table.vertices, two_decimals(found.table.mean_distance),
      brief(found.table.mean_clustering), exponents(found, lower), exponents(found, upper),
      orders.branches.size(), ratios,
      concat(brief(orders.mean_ratio.value_or(0)), " \u00B1 ",
             brief(orders.ratio_spread.value_or(0))));
}

/// The same graph, in which ties between edges are broken in another order.
graph renumbered(const graph& g, std::uint64_t seed) {
  std::vector<std::uint32_t> order(num_vertices(g));
  std::iota(order.begin(), order.end(), 0U);
  cheeger::random_stream(seed).shuffle(order);
  return cheeger::induced_subgraph(g, order);
}

/// For any graph with these degrees: at most m pairs are one hop apart, and at most as many two
/// hops as there are paths of two edges.
double least_mean_distance(const graph& g) {
  const auto pairs_among = [](auto count) {
    return static_cast<double>(count) * (static_cast<double>(count) - 1) / 2;
  };
  double saved = 2 * static_cast<double>(num_edges(g));
  for (std::uint32_t u = 0; u < num_vertices(g); ++u) saved += pairs_among(degree(g, u));
  return 3 - saved / pairs_among(num_vertices(g));
}

}  // namespace

void email_tree(study& work) {
  constexpr std::array<std::string_view, 1> names{"email-urv"};
  constexpr cheeger::size_range law{2, 200};
  constexpr cheeger::size_range plateau{10, 600};
  work.for_each_real(names, [&](const std::string& name, const graph& g) {
    trees_table(law, plateau);
    const tree_analysis real = tree_of(g);
    describe_tree(name, real, law, plateau);
    for (const std::uint64_t seed : {1U, 2U, 3U}) {
      describe_tree("(renumbered)", tree_of(renumbered(g, seed)), law, plateau);
    }
    const std::array nulls{tree_of(rewired(g, 1)), tree_of(rewired(g, 2))};
    for (const auto& null : nulls) describe_tree("(rewired)", null, law, plateau);
    std::cout << "\nNo graph with these degrees has a mean distance below "
              << two_decimals(least_mean_distance(g)) << ".\n";
    table("sizes", "exponents");
    for (const std::size_t last : {50U, 100U, 200U}) {
      row(concat("2 to ", last), exponents(real, {2, last}));
    }

    work.save(name + "-sizes", sizes_svg(real, nulls, {.title = name}));
    work.save(name + "-strahler", strahler_svg(real, nulls, {.title = name}));
    work.save(name + "-tree", tree_svg(real.tree, {.title = name, .leaders = 0}));
    work.save(name + "-rewired-tree",
              tree_svg(nulls[0].tree, {.title = name + ", rewired", .leaders = 0}));
  });
}

void coauthor_trees(study& work) {
  constexpr std::array<std::string_view, 3> names{"ca-grqc", "netscience", "jazz"};
  constexpr cheeger::size_range below{2, 60};
  constexpr cheeger::size_range above{60, 1000};
  trees_table(below, above);
  work.for_each_real(names, [&](const std::string& name, const graph& g) {
    const tree_analysis found = tree_of(g);
    describe_tree(name, found, below, above);
    work.save(name + "-sizes", sizes_svg(found, {}, {.title = name}));
    work.save(name + "-strahler", strahler_svg(found, {}, {.title = name}));
  });
}

}  // namespace reproduce
