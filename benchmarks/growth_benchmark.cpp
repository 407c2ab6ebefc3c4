// The growth models and the Swiss roll, beside igraph and NetworKit. Where a peer lacks a model,
// its name says which one stands in.
#include <cheeger/generators/growth_models.hpp>
#include <cheeger/generators/swiss_roll.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <vector>

#include "support/comparison.hpp"
#include "support/peers.hpp"

#ifdef CHEEGER_HAVE_NETWORKIT
#include <networkit/generators/BarabasiAlbertGenerator.hpp>
#include <networkit/generators/HyperbolicGenerator.hpp>
#endif

namespace {

constexpr std::size_t links = 2;
constexpr std::size_t roll_neighbors = 10;
constexpr std::size_t geometric_edges_per_vertex = 12;  // At the default options.

std::size_t roll_vertices(std::size_t edges) { return edges * 10 / 57; }

/// A level has 5 times the edges of the last, so these are the nearest to a million and ten
/// million.
constexpr std::size_t edges_at_level_8 = 1'769'106;
constexpr std::size_t edges_at_level_9 = 9'107'674;

std::size_t our_preferential(std::size_t edges, std::uint64_t seed) {
  return cheeger::num_edges(
      cheeger::preferential_attachment({.vertices = edges / links, .links = links, .seed = seed}));
}

std::size_t our_copying(std::size_t edges, std::uint64_t seed) {
  return cheeger::num_edges(
      cheeger::copying_model({.vertices = edges / links, .links = links, .seed = seed}));
}

std::size_t our_geometric(std::size_t edges, std::uint64_t seed) {
  return cheeger::num_edges(cheeger::geometric_attachment(
      {.vertices = edges / geometric_edges_per_vertex, .seed = seed}));
}

std::size_t our_hierarchy(std::size_t edges, std::uint64_t /*seed*/) {
  return cheeger::num_edges(
      cheeger::ravasz_barabasi({.levels = edges == edges_at_level_8 ? 8U : 9U}));
}

std::size_t our_roll(std::size_t edges, std::uint64_t seed) {
  return cheeger::num_edges(cheeger::swiss_roll(
      {.vertices = roll_vertices(edges), .neighbors = roll_neighbors, .seed = seed}));
}

#ifdef CHEEGER_HAVE_IGRAPH
/// The bag is the faster, but may repeat an edge.
template <igraph_barabasi_algorithm_t Method>
std::size_t igraph_preferential(std::size_t edges, std::uint64_t /*seed*/) {
  return bench::igraph_edges([&](igraph_t* g) {
    igraph_barabasi_game(g, static_cast<igraph_int_t>(edges / links), 1, links, nullptr, true,
                         Method == IGRAPH_BARABASI_BAG ? 1 : 0, false, Method, nullptr);
  });
}

std::size_t igraph_geometric(std::size_t edges, std::uint64_t /*seed*/) {
  const std::size_t vertices = edges / geometric_edges_per_vertex;
  const double disc = 2.0 * geometric_edges_per_vertex / static_cast<double>(vertices);
  return bench::igraph_edges([&](igraph_t* g) {
    igraph_grg_game(g, static_cast<igraph_int_t>(vertices), std::sqrt(disc / std::numbers::pi),
                    false, nullptr, nullptr);
  });
}

std::size_t igraph_tree(std::size_t edges, std::uint64_t /*seed*/) {
  return bench::igraph_edges([&](igraph_t* g) {
    igraph_kary_tree(g, static_cast<igraph_int_t>(edges + 1), 4, IGRAPH_TREE_UNDIRECTED);
  });
}

/// On the same points as ours.
std::size_t igraph_roll(std::size_t edges, std::uint64_t seed) {
  const auto points =
      cheeger::detail::roll_points(roll_vertices(edges), cheeger::random_stream(seed));
  std::vector<double> columns;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    for (const auto& point : points) columns.push_back(point[axis]);
  }
  const auto view = igraph_matrix_view(columns.data(), static_cast<igraph_int_t>(points.size()), 3);
  return bench::igraph_edges([&](igraph_t* g) {
    igraph_nearest_neighbor_graph(g, &view, IGRAPH_METRIC_L2, roll_neighbors, -1, false);
  });
}
#endif

#ifdef CHEEGER_HAVE_NETWORKIT
template <bool Sequential>
std::size_t networkit_preferential(std::size_t edges, std::uint64_t /*seed*/) {
  return NetworKit::BarabasiAlbertGenerator(links, edges / links, 0, Sequential)
      .generate()
      .numberOfEdges();
}

/// It too has both a geometry and a power law, here of the same exponent.
std::size_t networkit_hyperbolic(std::size_t edges, std::uint64_t /*seed*/) {
  return NetworKit::HyperbolicGenerator(edges / geometric_edges_per_vertex,
                                        2.0 * geometric_edges_per_vertex, 4)
      .generate()
      .numberOfEdges();
}
#endif

std::vector<bench::peer> preferential_peers() {
  return {
#ifdef CHEEGER_HAVE_IGRAPH
      {"igraph-barabasi", bench::time_generator(igraph_preferential<IGRAPH_BARABASI_PSUMTREE>)},
      {"igraph-barabasi-bag", bench::time_generator(igraph_preferential<IGRAPH_BARABASI_BAG>)},
#endif
#ifdef CHEEGER_HAVE_NETWORKIT
      {"NetworKit-barabasi", bench::time_generator(networkit_preferential<true>)},
      {"NetworKit-barabasi-parallel", bench::time_generator(networkit_preferential<false>)},
#endif
  };
}

const bench::comparison preferential({
    .job = "preferential_attachment",
    .ours = bench::time_generator(our_preferential),
    .peers = preferential_peers(),
    .sizes = bench::generator_sizes(),
});

const bench::comparison copying({
    .job = "copying_model",
    .ours = bench::time_generator(our_copying),
    .peers = preferential_peers(),
    .sizes = bench::generator_sizes(),
});

const bench::comparison geometric({
    .job = "geometric_attachment",
    .ours = bench::time_generator(our_geometric),
    .peers =
        {
#ifdef CHEEGER_HAVE_IGRAPH
            {"igraph-random-geometric", bench::time_generator(igraph_geometric)},
#endif
#ifdef CHEEGER_HAVE_NETWORKIT
            {"NetworKit-hyperbolic", bench::time_generator(networkit_hyperbolic)},
#endif
        },
    .sizes = bench::generator_sizes(),
});

const bench::comparison hierarchy({
    .job = "ravasz_barabasi",
    .ours = bench::time_generator(our_hierarchy),
    .peers =
        {
#ifdef CHEEGER_HAVE_IGRAPH
            {"igraph-tree", bench::time_generator(igraph_tree)},
#endif
        },
    .sizes = {edges_at_level_8, edges_at_level_9},
});

const bench::comparison roll({
    .job = "swiss_roll",
    .ours = bench::time_generator(our_roll),
    .peers =
        {
#ifdef CHEEGER_HAVE_IGRAPH
            {"igraph", bench::time_generator(igraph_roll)},
#endif
        },
    .sizes = bench::generator_sizes(),
});

}  // namespace
