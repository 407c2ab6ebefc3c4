#include <cheeger/structure/blocks.hpp>
#include <cheeger/structure/bridges.hpp>
#include <cheeger/structure/whiskers.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <vector>

#include "support/cut_oracle.hpp"
#include "support/graphs.hpp"

namespace {

/// The oracles below write a set of vertices as the bits of a word.
using bit_set = std::uint64_t;

bit_set as_bits(const auto& members) {
  bit_set bits = 0;
  for (const auto u : members) bits |= bit_set{1} << u;
  return bits;
}

std::vector<bit_set> as_bit_sets(const auto& groups) {
  std::vector<bit_set> sets;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    CHECK(std::is_sorted(groups[i].begin(), groups[i].end()));
    sets.push_back(as_bits(groups[i]));
  }
  return sets;
}

bit_set ends_of(const test::edge& e) { return bit_set{1} << e.u | bit_set{1} << e.v; }

/// The connected pieces of a set, in the order of their least vertices.
std::vector<bit_set> pieces_within(const test::edge_list& list, bit_set left) {
  std::vector<bit_set> pieces;
  while (left != 0) {
    bit_set piece = bit_set{1} << std::countr_zero(left);
    for (bit_set before = 0; before != piece;) {
      before = piece;
      for (const test::edge& e : list.edges) {
        if ((ends_of(e) & piece) != 0) piece |= ends_of(e) & left;
      }
    }
    pieces.push_back(piece);
    left ^= piece;
  }
  return pieces;
}

bit_set every_vertex(const test::edge_list& list) { return (bit_set{1} << list.vertices) - 1; }

/// Tries the removal of each edge.
struct bridge_oracle {
  explicit bridge_oracle(const test::edge_list& list) {
    test::edge_list on_cycles{list.vertices, {}};
    for (const test::edge& e : list.edges) {
      test::edge_list without = list;
      std::erase_if(without.edges, [&](const test::edge& f) { return ends_of(f) == ends_of(e); });
      if (pieces_within(without, every_vertex(list)) == pieces_within(list, every_vertex(list))) {
        on_cycles.edges.push_back(e);
      } else {
        bridges.push_back(ends_of(e));
      }
    }
    components = pieces_within(on_cycles, every_vertex(list));
  }

  std::vector<bit_set> bridges;
  std::vector<bit_set> components;
};

/// Tries every set, the supersets first, and the removal of each of its vertices.
std::vector<bit_set> blocks_by_trial(const test::edge_list& list) {
  std::vector<bit_set> blocks;
  for (bit_set set = every_vertex(list); set > 0; --set) {
    bool is_block = std::popcount(set) >= 2 && pieces_within(list, set).size() == 1;
    for (const bit_set larger : blocks) is_block = is_block && (set & ~larger) != 0;
    for (std::size_t u = 0; u < list.vertices && is_block; ++u) {
      is_block = pieces_within(list, set & ~(bit_set{1} << u)).size() == 1;
    }
    if (is_block) blocks.push_back(set);
  }
  return blocks;
}

oracle::cut_count cut_of_bits(const test::edge_list& list, bit_set set) {
  return oracle::count_cut(list, test::members_of<std::size_t>(set));
}

/// Halves keep sums of weights exact, so that ties in volume are real. The numbering is shuffled,
/// or the search would nearly always start in the core.
template <class Weight>
test::edge_list shuffled_edges(std::size_t max_vertices, std::uint64_t seed) {
  auto list = test::random_edges<Weight>(
      {.max_vertices = max_vertices, .connected = seed % 2 == 0, .seed = seed});
  auto name = test::members_of<std::size_t>(every_vertex(list));
  cheeger::random_stream(seed).fork(1).shuffle(name);
  for (test::edge& e : list.edges) {
    const double weight =
        std::floating_point<Weight> ? static_cast<int>(e.weight + 1) / 2.0 : e.weight;
    e = {name[e.u], name[e.v], weight};
  }
  return list;
}

bool same_sets(const std::vector<bit_set>& a, const std::vector<bit_set>& b) {
  return std::is_permutation(a.begin(), a.end(), b.begin(), b.end());
}

}  // namespace

TEST_CASE_TEMPLATE("bridges, the core and the whiskers agree with removing each edge", Model,
                   CHEEGER_GRAPH_MODELS) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    const auto list = shuffled_edges<typename Model::weight>(16, seed);
    const Model model(list);
    const bridge_oracle expected(list);

    std::vector<bit_set> bridges;
    for (const auto [low, high] : cheeger::bridges(model.graph)) {
      CHECK(low < high);
      bridges.push_back(as_bits(std::vector{low, high}));
    }
    CHECK(same_sets(bridges, expected.bridges));
    CHECK(as_bit_sets(cheeger::two_edge_connected_components(model.graph)) == expected.components);

    const bit_set core = std::ranges::max(expected.components, {}, [&](bit_set set) {
      return std::tuple(std::popcount(set), cut_of_bits(list, set).volume);
    });
    const auto parts = cheeger::find_whiskers(model.graph);
    CHECK(as_bits(parts.core) == core);
    CHECK(cheeger::core(model.graph) == parts.core);
    CHECK(parts.bridges == bridges.size());

    auto whiskers = pieces_within(list, every_vertex(list) & ~core);
    std::erase_if(whiskers, [&](bit_set set) { return cut_of_bits(list, set).cut == 0; });
    REQUIRE(as_bit_sets(parts.members) == whiskers);
    for (std::size_t i = 0; i < whiskers.size(); ++i) {
      const auto& whisker = parts.whiskers.at(i);
      CHECK(static_cast<double>(whisker.cut) == cut_of_bits(list, whiskers[i]).cut);
      CHECK(static_cast<double>(whisker.volume) == cut_of_bits(list, whiskers[i]).volume);
      const bit_set bridge =
          (whiskers[i] & bit_set{1} << whisker.root) | (core & bit_set{1} << whisker.anchor);
      CHECK(std::ranges::count(bridges, bridge) == 1);
    }
  }
}

TEST_CASE_TEMPLATE("blocks agree with trying every set", Model, CHEEGER_GRAPH_MODELS) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    const auto list = shuffled_edges<typename Model::weight>(9, seed);
    const Model model(list);
    const auto expected = blocks_by_trial(list);
    CHECK(same_sets(as_bit_sets(cheeger::blocks(model.graph)), expected));
    const bit_set largest = as_bits(cheeger::largest_block(model.graph));
    CHECK(std::ranges::count(expected, largest) == (list.edges.empty() ? 0 : 1));
    for (const bit_set block : expected) CHECK(std::popcount(block) <= std::popcount(largest));
  }
}

TEST_CASE("a repeated pair is one edge, and so can be a bridge") {
  const test::edge_list list{3, {{0, 1}, {1, 0}, {0, 1}, {1, 2}}};
  CHECK(cheeger::bridges(test::make_csr(list)).size() == 2);
  const auto weighted = cheeger::find_whiskers(test::make_csr<int, int>(list));
  CHECK(weighted.bridges == 2);
  CHECK(weighted.core == std::vector{1});
  CHECK(weighted.whiskers.at(0).cut == 3);
}

TEST_CASE("the core spans cut vertices, and a whisker spans bridges") {
  const auto g = test::make_csr<int>(
      {8, {{0, 1}, {0, 2}, {1, 2}, {2, 3}, {2, 4}, {3, 4}, {4, 5}, {5, 6}, {5, 7}}});
  auto bridges = cheeger::bridges(g);
  std::sort(bridges.begin(), bridges.end());
  CHECK(bridges == std::vector<cheeger::bridge<int>>{{4, 5}, {5, 6}, {5, 7}});
  CHECK(cheeger::largest_block(g).size() == 3);
  const auto parts = cheeger::find_whiskers(g);
  CHECK(parts.core == std::vector{0, 1, 2, 3, 4});
  REQUIRE(parts.whiskers.size() == 1);
  CHECK(parts.members.vertices == std::vector{5, 6, 7});
  CHECK(parts.whiskers[0].cut == 1);
  CHECK(parts.whiskers[0].volume == 5);
}

TEST_CASE("the size distribution counts whiskers of each size") {
  const auto g = test::make_csr({6, {{0, 1}, {0, 2}, {0, 3}, {3, 4}, {4, 5}}});
  CHECK(cheeger::find_whiskers(g).size_distribution() ==
        std::vector<cheeger::size_count>{{1, 2}, {3, 1}});
  CHECK(cheeger::find_whiskers(test::make_csr({})).size_distribution().empty());
}

TEST_CASE("the search for bridges is not limited by depth") {
  constexpr std::size_t length = 1'000'000;
  const auto path = test::make_csr(test::path(length));
  CHECK(cheeger::bridges(path).size() == length - 1);
  CHECK(cheeger::find_whiskers(path).core.size() == 1);
  CHECK(cheeger::bridges(test::make_csr(test::cycle(length))).empty());
}
