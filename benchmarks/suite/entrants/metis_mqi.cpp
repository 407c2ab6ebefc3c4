// METIS with MQI, after Leskovec, Lang, Dasgupta and Mahoney: bisect recursively at random balance,
// run MQI on every piece, and keep each of its steps and the components of its last.
#include <cheeger/flow/mqi.hpp>
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/subgraph.hpp>
#include <cheeger/interop/metis.hpp>
#include <cheeger/support/random.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "suite/entrant.hpp"

namespace {

template <class Graph>
class metis_with_mqi {
 public:
  metis_with_mqi(const Graph& g, suite::findings<Graph>& found) : g_(&g), found_(&found) {}

  void run_round(cheeger::random_stream random) {
    constexpr std::size_t least_split = 12;
    std::vector<piece> waiting{piece(cheeger::num_vertices(*g_))};
    std::iota(waiting[0].begin(), waiting[0].end(), 0U);
    while (!waiting.empty()) {
      const piece whole = std::move(waiting.back());
      waiting.pop_back();
      for (piece& side : split(whole, random)) {
        if (side.empty() || side.size() == whole.size()) continue;
        improve(side);
        if (side.size() >= least_split) waiting.push_back(std::move(side));
      }
    }
  }

 private:
  using piece = std::vector<suite::vertex>;

  /// METIS takes only integers, so weights are scaled to use its range. MQI has the true ones.
  [[nodiscard]] double for_metis(double weight) const {
    if constexpr (Graph::is_weighted) weight = std::ceil(weight / total_volume(*g_) * 0x1p28);
    return std::max(1.0, weight);
  }

  std::array<piece, 2> split(const piece& whole, cheeger::random_stream& random) {
    const auto part =
        cheeger::detail::induce<suite::vertex, cheeger::weight_t<Graph>>(*g_, whole, position_);
    std::vector<double> weights;
    if constexpr (Graph::is_weighted) {
      for (const double weight : part.weights()) weights.push_back(for_metis(weight));
    }
    std::vector<double> volumes;
    for (const auto u : whole) volumes.push_back(for_metis(static_cast<double>(degree(*g_, u))));
    const auto side_of = cheeger::metis_bisector({.offsets = part.offsets(),
                                                  .heads = part.heads(),
                                                  .weights = weights,
                                                  .volumes = volumes,
                                                  .share = 0.1 + 0.4 * random.uniform(),
                                                  .seed = random.bits()});
    std::array<piece, 2> halves;
    for (std::size_t i = 0; i < whole.size(); ++i) halves[side_of[i]].push_back(whole[i]);
    return halves;
  }

  /// cheeger::mqi would skip the early steps, which are points of the profile too.
  void improve(const piece& side) {
    const piece start = cheeger::detail::measure_start(*g_, side, measuring_).members;
    found_->add(start);
    cuts_.assign(*g_, start);
    const piece best = cheeger::detail::run_mqi(*g_, start, 1.0, {1, 0}, cuts_);
    for (const std::size_t count : cuts_.removed_counts().subspan(1)) {
      found_->add(cuts_.members_at(count, std::span(start)));
    }
    cheeger::detail::mark_members(*g_, best, measuring_.inside, "metis-mqi");
    const auto last_pieces = cheeger::detail::split_marked(*g_, best, measuring_.inside);
    for (std::size_t i = 0; i < last_pieces.size(); ++i) found_->add(last_pieces[i]);
  }

  const Graph* g_;
  suite::findings<Graph>* found_;
  cheeger::detail::renumbering<suite::vertex> position_;
  cheeger::measure_workspace measuring_;
  cheeger::detail::nested_cuts<cheeger::volume_t<Graph>> cuts_;
};

const suite::entrant metis_mqi("metis-mqi", [](const auto& g, auto& found, std::uint64_t seed) {
  metis_with_mqi search(g, found);
  for (std::uint64_t round = 0; round < 20; ++round) {
    search.run_round(cheeger::random_stream(seed).fork(round));
  }
});

}  // namespace
