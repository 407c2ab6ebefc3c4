// Whiskers, bags of them, and the core without them. The 2008 paper's section 4.
#include <cheeger/graph/subgraph.hpp>
#include <cheeger/report/set_plot.hpp>
#include <cheeger/structure/whiskers.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

#include "sections.hpp"

namespace reproduce {
namespace {

using decomposition = cheeger::whisker_decomposition_for<graph>;

/// The least and the greatest over three rewired copies.
std::string largest_rewired_whiskers(const graph& g) {
  const auto of_copy = [&](std::uint64_t seed) { return largest_whisker(rewired(g, seed)); };
  const auto [least, greatest] = std::minmax({of_copy(1), of_copy(2), of_copy(3)});
  return least == greatest ? concat(least) : concat(least, " to ", greatest);
}

void draw_largest_whiskers(const study& work, const std::string& name, const graph& g,
                           const decomposition& parts) {
  std::vector<std::size_t> order(parts.whiskers.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::ranges::stable_sort(order, std::greater{},
                           [&](std::size_t i) { return parts.members[i].size(); });
  for (std::size_t rank = 0; rank < std::min<std::size_t>(5, order.size()); ++rank) {
    const auto members = parts.members[order[rank]];
    const auto inner_edges = parts.whiskers[order[rank]].volume / 2;
    work.save(
        concat(name, "-whisker-", rank + 1),
        cheeger::set_svg(g, members,
                         {.title = concat(members.size(), " nodes, ", inner_edges, " edges")}));
  }
}

void compare_whiskers(study& work) {
  table("graph", "core: nodes", "edges", "nodes of degree 1", "largest whisker", "rewired");
  work.for_each_real(large_networks, [&](const std::string& name, const graph& g) {
    const auto parts = cheeger::find_whiskers(g);
    const graph core = cheeger::induced_subgraph(g, parts.core);
    std::size_t leaves = 0;
    for (std::uint32_t u = 0; u < num_vertices(g); ++u) leaves += degree(g, u) == 1 ? 1U : 0U;
    row(name, percent(num_vertices(core), num_vertices(g)), percent(num_edges(core), num_edges(g)),
        percent(leaves, num_vertices(g)), largest_whisker(g), largest_rewired_whiskers(g));
    if (name == "epinions") draw_largest_whiskers(work, name, g, parts);
  });
}

/// Over the bins from the lowest point of `best` on, in which there is a bag.
void compare_bags(const std::string& name, const profile& found) {
  const double from = shape(found, curve::best).lowest().x;
  std::vector<double> ratios;
  std::size_t in_pieces = 0;
  for (const auto& best : found.at(curve::best)) {
    const auto* const bag = found.at(curve::whiskers).find(best.size());
    if (bag == nullptr || static_cast<double>(best.size()) < from) continue;
    if (2 * best.size() > found.vertices) break;
    ratios.push_back(bag->conductance / best.conductance);
    in_pieces += best.pieces > 1 ? 1U : 0U;
  }
  const std::string lowest_bag = lowest_point(shape(found, curve::whiskers));
  if (ratios.empty()) return row(name, lowest_bag, "no bag so large", "", "");
  std::ranges::sort(ratios);
  row(name, lowest_bag, brief(ratios[ratios.size() / 2]), brief(ratios.back()),
      percent(in_pieces, ratios.size()));
}

}  // namespace

void whiskers(study& work) {
  compare_whiskers(work);
  table("graph", "lowest bag", "bag / best: median", "greatest", "best sets in pieces");
  work.for_each_real(large_networks, [&](const std::string& name, const graph& g) {
    compare_bags(name, work.real_profile(name, g));
  });
}

void cores(study& work) {
  constexpr std::array<std::string_view, 4> names{"epinions", "ca-condmat", "dblp",
                                                  "authors-papers"};
  shapes_table();
  work.for_each_real(names, [&](const std::string& name, const graph& g) {
    auto plot = describe(name, work.real_profile(name, g));
    const profile core = profile_of(cheeger::induced_subgraph(g, cheeger::core(g)));
    describe("(core)", core);
    draw_behind(plot, core, "core alone");
    work.save(name + "-core", chart_svg(plot));
  });
}

}  // namespace reproduce
