#include <cheeger/measures/clustering.hpp>
#include <cheeger/measures/degrees.hpp>
#include <cheeger/measures/distances.hpp>
#include <cheeger/support/executor.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <vector>

#include "support/graphs.hpp"

namespace {

using hop_table = std::vector<std::vector<std::size_t>>;

/// By Floyd and Warshall. Where there is no path, the number of vertices.
hop_table all_hop_counts(const test::edge_list& list) {
  const std::size_t n = list.vertices;
  hop_table hops(n, std::vector<std::size_t>(n, n));
  for (const test::edge& e : list.edges) hops[e.u][e.v] = hops[e.v][e.u] = 1;
  for (std::size_t via = 0; via < n; ++via) {
    hops[via][via] = 0;
    for (auto& row : hops) {
      for (std::size_t v = 0; v < n; ++v) row[v] = std::min(row[v], row[via] + hops[via][v]);
    }
  }
  return hops;
}

cheeger::distance_summary distances_from_table(const hop_table& hops) {
  double pairs = 0;
  double length = 0;
  std::size_t longest = 0;
  for (const auto& row : hops) {
    for (const std::size_t distance : row) {
      if (distance == 0 || distance == hops.size()) continue;
      ++pairs;
      length += static_cast<double>(distance);
      longest = std::max(longest, distance);
    }
  }
  return {.mean = length / std::max(pairs, 1.0), .longest = longest};
}

cheeger::clustering_summary clustering_from_table(const hop_table& hops) {
  double local_sum = 0;
  double all_paths = 0;
  double all_closed = 0;
  for (const auto& row : hops) {
    double paths = 0;
    double closed = 0;
    for (std::size_t v = 0; v < row.size(); ++v) {
      for (std::size_t w = 0; w < v; ++w) {
        if (row[v] != 1 || row[w] != 1) continue;
        ++paths;
        closed += hops[v][w] == 1 ? 1 : 0;
      }
    }
    local_sum += closed / std::max(paths, 1.0);
    all_paths += paths;
    all_closed += closed;
  }
  return {static_cast<std::uint64_t>(all_closed) / 3, local_sum / static_cast<double>(hops.size()),
          all_closed / std::max(all_paths, 1.0)};
}

}  // namespace

TEST_CASE_TEMPLATE("clustering and distances agree with the table of all distances", Model,
                   CHEEGER_GRAPH_MODELS) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    const auto list = test::random_edges<typename Model::weight>(
        {.max_vertices = seed % 10 == 0 ? 140U : 16U, .seed = seed});
    const Model model(list);
    const hop_table hops = all_hop_counts(list);

    const auto distances = cheeger::summarize_distances(model.graph);
    CHECK(distances.mean == doctest::Approx(distances_from_table(hops).mean));
    CHECK(distances.longest == distances_from_table(hops).longest);
    CHECK_FALSE(distances.sampled);

    const auto clustering = cheeger::summarize_clustering(model.graph);
    const auto expected = clustering_from_table(hops);
    CHECK(clustering.triangles == expected.triangles);
    CHECK(clustering.mean_local == doctest::Approx(expected.mean_local));
    CHECK(clustering.transitivity == doctest::Approx(expected.transitivity));
  }
}

TEST_CASE("the degree summary counts neighbours") {
  const auto summary = cheeger::summarize_degrees(
      test::make_csr<int, double>({6, {{0, 1, 9}, {0, 2}, {0, 3}, {2, 3}}}));
  CHECK(summary.least == 0);
  CHECK(summary.greatest == 3);
  CHECK(summary.mean == doctest::Approx(8.0 / 6));
  CHECK(summary.median == 1.5);
  CHECK(summary.isolated == 2);
  CHECK(summary.leaves == 1);
}

TEST_CASE("the statistics of a graph without edges are 0") {
  for (const std::size_t vertices : {0U, 3U}) {
    const auto g = test::make_csr({vertices, {}});
    CHECK(cheeger::summarize_degrees(g).greatest == 0);
    CHECK(cheeger::summarize_clustering(g).mean_local == 0);
    CHECK(cheeger::summarize_distances(g).mean == 0);
  }
}

TEST_CASE("a large graph's distances are sampled, and threads change no statistic") {
  constexpr std::size_t side = 80;
  auto list = test::grid(side, side);
  const auto grid = test::make_csr(list);
  const auto serial = cheeger::summarize_distances(grid);
  CHECK(serial.sampled);
  CHECK(serial.sources == 256);
  CHECK(serial.mean == doctest::Approx(2.0 * side / 3).epsilon(0.04));
  CHECK(cheeger::summarize_distances(grid, {.executor = cheeger::threads(3)}).mean == serial.mean);
  CHECK_THROWS_AS((void)cheeger::summarize_distances(grid, {.samples = 0}), std::invalid_argument);

  for (std::size_t u = side; u < list.vertices; ++u) {
    if (u % side != 0) list.edges.push_back({u - side - 1, u});
  }
  const auto mesh = test::make_csr(list);
  const auto parallel = cheeger::summarize_clustering(mesh, {.executor = cheeger::threads(3)});
  CHECK(parallel.triangles == 2 * (side - 1) * (side - 1));
  CHECK(parallel.mean_local == cheeger::summarize_clustering(mesh).mean_local);
}

TEST_CASE("triangles are counted within a dense part, outside it and across") {
  auto list = test::path(200);
  for (std::size_t u = 0; u < list.vertices; ++u) {
    for (std::size_t v = u + 2; v < list.vertices; ++v) {
      const bool in_dense_part = v < 70 && (u + v) % 5 != 0;
      if (in_dense_part || (u < 2 && v % 3 == 0) || v == u + 2) list.edges.push_back({u, v});
    }
  }
  list.vertices = 220;
  const auto expected = clustering_from_table(all_hop_counts(list));
  const auto found =
      cheeger::summarize_clustering(test::make_csr(list), {.executor = cheeger::threads(2)});
  CHECK(found.triangles == expected.triangles);
  CHECK(found.mean_local == doctest::Approx(expected.mean_local));
}

TEST_CASE("the long distances of a path are exact") {
  const auto found = cheeger::summarize_distances(test::make_csr(test::path(500)));
  CHECK(found.mean == 167);
  CHECK(found.longest == 499);
}
