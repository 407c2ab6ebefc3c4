// Plain PageRank sweeps on the schedule of SNAP's ncpplot: for target volumes that grow 1.5-fold,
// enough random seeds to cover the graph ten times. Each push starts afresh.
#include <cheeger/local/detail/score_order.hpp>
#include <cheeger/local/pagerank.hpp>
#include <cheeger/support/random.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

#include "suite/entrant.hpp"

namespace {

const suite::entrant plain_pagerank("pagerank", [](const auto& g, auto& found, std::uint64_t seed) {
  constexpr double teleport = 0.001;
  constexpr std::size_t coverage = 10;
  constexpr std::size_t least_volume = 10;

  cheeger::random_stream random(seed);
  cheeger::pagerank_workspace work;
  cheeger::detail::score_order<suite::vertex> by_rank;
  std::vector<suite::vertex> order;
  const auto sweep_from_random_seed = [&](double tolerance) {
    const auto start = static_cast<suite::vertex>(random.below(cheeger::num_vertices(g)));
    const auto pushed = cheeger::personalized_pagerank(
        g, {start}, work,
        {.teleport = teleport, .tolerance = tolerance, .walk = cheeger::walk::plain});
    by_rank.clear();
    for (const auto [u, rank] : pushed.ranks) {
      by_rank.add(u, rank / static_cast<double>(cheeger::degree(g, u)));
    }
    order.clear();
    by_rank.append_to(order);
    found.sweep(order);
  };

  // SNAP has no weights. Here volumes count in edges of the mean weight.
  const std::size_t edges = cheeger::num_edges(g);
  const double unit = static_cast<double>(total_volume(g)) / static_cast<double>(2 * edges);
  for (std::size_t target = least_volume;; target += target / 2 + 1) {
    const bool last = target >= 2 * edges;
    for (std::size_t run = 0; run < 2 + coverage * (edges / target); ++run) {
      sweep_from_random_seed(1 / (unit * static_cast<double>(last ? edges : target)));
    }
    if (last) break;
  }
});

}  // namespace
