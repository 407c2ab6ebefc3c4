// Rewiring, the forest fire and the models without growth, beside igraph and NetworKit, at one and
// ten million edges. Rewiring also runs on each network.
#include <cheeger/generators/chung_lu.hpp>
#include <cheeger/generators/forest_fire.hpp>
#include <cheeger/generators/random_graphs.hpp>
#include <cheeger/generators/regular_graphs.hpp>
#include <cheeger/generators/rewire.hpp>

#include <benchmark/benchmark.h>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "support/comparison.hpp"
#include "support/peers.hpp"

#ifdef CHEEGER_HAVE_NETWORKIT
#include <networkit/generators/ChungLuGenerator.hpp>
#include <networkit/generators/ChungLuGeneratorAlamEtAl.hpp>
#include <networkit/generators/ClusteredRandomGraphGenerator.hpp>
#include <networkit/generators/DynamicForestFireGenerator.hpp>
#include <networkit/generators/ErdosRenyiGenerator.hpp>
#include <networkit/generators/RegularRingLatticeGenerator.hpp>
#include <networkit/randomization/EdgeSwitching.hpp>
#include <networkit/randomization/GlobalCurveball.hpp>
#endif

namespace {

constexpr std::size_t tries_per_edge = 10;

// Each of these gives the parameters for about this many edges.

cheeger::forest_fire_options fire(std::size_t edges) {
  return {.vertices = edges / 3, .forward = 0.33, .backward = 0.3};
}

template <std::size_t MeanDegree>
cheeger::gnm_options of_degree(std::size_t edges) {
  return {.vertices = 2 * edges / MeanDegree, .edges = edges};
}

/// With Percent of all pairs.
template <std::size_t Percent>
cheeger::gnm_options filled(std::size_t edges) {
  return {.vertices = static_cast<std::size_t>(std::sqrt(200 * edges / Percent)) + 2,
          .edges = edges};
}

cheeger::gnp_options as_gnp(const cheeger::gnm_options& model) {
  const auto pairs = static_cast<double>(cheeger::detail::pairs_among(model.vertices));
  return {.vertices = model.vertices, .probability = static_cast<double>(model.edges) / pairs};
}

cheeger::gnp_options sparse_gnp(std::size_t edges) { return as_gnp(of_degree<10>(edges)); }
cheeger::gnp_options dense_gnp(std::size_t edges) { return as_gnp(filled<80>(edges)); }

/// 8 neighbours inside a group, and 2 outside.
cheeger::planted_partition_options planted(std::size_t edges) {
  const std::size_t size = edges / 500;
  return {.groups = 100,
          .group_size = size,
          .inside = 8 / static_cast<double>(size),
          .between = 2 / static_cast<double>(99 * size)};
}

/// Whole numbers, since NetworKit takes no others.
std::vector<double> falling_weights(std::size_t edges) {
  auto weights = cheeger::power_law_weights({.vertices = edges / 5,
                                             .exponent = 2.5,
                                             .mean_degree = 10,
                                             .max_degree = std::sqrt(2 * edges)});
  for (double& weight : weights) weight = std::ceil(weight);
  return weights;
}

std::vector<double> shuffled_weights(std::size_t edges) {
  auto weights = falling_weights(edges);
  cheeger::random_stream(1).shuffle(weights);
  return weights;
}

cheeger::grid_options square(std::size_t edges) {
  const auto side = static_cast<std::size_t>(std::sqrt(edges / 2));
  return {.shape = {side, side}};
}

struct ring {
  std::size_t vertices;
  bool closed;
};
struct clique {
  std::size_t vertices;
};

ring path(std::size_t edges) { return {edges + 1, false}; }
ring cycle(std::size_t edges) { return {edges, true}; }
clique complete(std::size_t edges) { return {filled<100>(edges).vertices}; }

// Each side is a set of overloads that make a graph and return its number of edges.

struct our_side {
  static bench::graph make(const cheeger::forest_fire_options& model) { return forest_fire(model); }
  static bench::graph make(const cheeger::gnm_options& model) { return gnm(model); }
  static bench::graph make(const cheeger::gnp_options& model) { return gnp(model); }
  static bench::graph make(const cheeger::planted_partition_options& model) {
    return planted_partition(model).graph;
  }
  static bench::graph make(const std::vector<double>& weights) {
    return cheeger::chung_lu(weights);
  }
  static bench::graph make(const cheeger::grid_options& model) { return grid_graph(model); }
  static bench::graph make(ring model) {
    return model.closed ? cheeger::cycle_graph(model.vertices)
                        : cheeger::path_graph(model.vertices);
  }
  static bench::graph make(clique model) { return cheeger::clique_graph(model.vertices); }

  static std::size_t edges(const auto& model) {
    bench::graph g = make(model);
    benchmark::DoNotOptimize(g);
    return cheeger::num_edges(g);
  }
};

void our_rewiring(benchmark::State& state, const bench::network& input) {
  const bench::graph& g = input.graph();
  std::uint64_t seed = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    benchmark::DoNotOptimize(
        cheeger::rewire(g, {.seed = seed++, .swaps_per_edge = tries_per_edge}));
  }
}

#ifdef CHEEGER_HAVE_IGRAPH
struct igraph_side {
  static igraph_int_t whole(std::size_t count) { return static_cast<igraph_int_t>(count); }

  static void make(igraph_t* g, const cheeger::forest_fire_options& model) {
    igraph_forest_fire_game(g, whole(model.vertices), model.forward, model.backward / model.forward,
                            1, false);
  }
  static void make(igraph_t* g, const cheeger::gnm_options& model) {
    igraph_erdos_renyi_game_gnm(g, whole(model.vertices), whole(model.edges), false,
                                IGRAPH_SIMPLE_SW, false);
  }
  static void make(igraph_t* g, const cheeger::gnp_options& model) {
    igraph_erdos_renyi_game_gnp(g, whole(model.vertices), model.probability, false,
                                IGRAPH_SIMPLE_SW, false);
  }
  static void make(igraph_t* g, const cheeger::planted_partition_options& model) {
    const igraph_int_t groups = whole(model.groups);
    std::vector<double> chances(model.groups * model.groups, model.between);
    for (std::size_t i = 0; i < model.groups; ++i) chances[i * (model.groups + 1)] = model.inside;
    const std::vector<igraph_int_t> sizes(model.groups, whole(model.group_size));
    const auto chances_view = igraph_matrix_view(chances.data(), groups, groups);
    const auto sizes_view = igraph_vector_int_view(sizes.data(), groups);
    igraph_sbm_game(g, &chances_view, &sizes_view, false, IGRAPH_SIMPLE_SW);
  }
  static void make(igraph_t* g, const std::vector<double>& weights) {
    const auto view = igraph_vector_view(weights.data(), whole(weights.size()));
    igraph_chung_lu_game(g, &view, nullptr, false, IGRAPH_CHUNG_LU_ORIGINAL);
  }
  static void make(igraph_t* g, const cheeger::grid_options& model) {
    const std::vector<igraph_int_t> shape(model.shape.begin(), model.shape.end());
    const auto view = igraph_vector_int_view(shape.data(), whole(shape.size()));
    igraph_square_lattice(g, &view, 1, false, false, nullptr);
  }
  static void make(igraph_t* g, ring model) {
    igraph_ring(g, whole(model.vertices), false, false, model.closed);
  }
  static void make(igraph_t* g, clique model) {
    igraph_full(g, whole(model.vertices), false, false);
  }

  static std::size_t edges(const auto& model) {
    return bench::igraph_edges([&](igraph_t* g) { make(g, model); });
  }
};

void igraph_rewiring(benchmark::State& state, const bench::network& input) {
  const bench::igraph_copy original(input.graph());
  const igraph_int_t tries = igraph_ecount(original.get()) * igraph_int_t{tries_per_edge};
  for ([[maybe_unused]] const auto iteration : state) {
    igraph_t g;
    ::igraph_copy(&g, original.get());
    igraph_rewire(&g, tries, IGRAPH_SIMPLE_SW, nullptr);
    igraph_destroy(&g);
  }
}
#endif

#ifdef CHEEGER_HAVE_NETWORKIT
template <class Generator>
std::size_t networkit_edges(const auto&... parameters) {
  return Generator(parameters...).generate().numberOfEdges();
}

template <class Generator>
struct networkit_chung_lu {
  static std::size_t edges(const std::vector<double>& weights) {
    return networkit_edges<Generator>(
        std::vector<NetworKit::count>(weights.begin(), weights.end()));
  }
};

/// It has no G(n,m) and no grid.
struct networkit_side : networkit_chung_lu<NetworKit::ChungLuGenerator> {
  using networkit_chung_lu::edges;

  /// Directed, since NetworKit's undirected fire is another model.
  static std::size_t edges(const cheeger::forest_fire_options& model) {
    NetworKit::DynamicForestFireGenerator forest(model.forward, true,
                                                 model.backward / model.forward);
    std::size_t added = 0;
    for (const auto& event : forest.generate(model.vertices)) {
      added += event.type == NetworKit::GraphEvent::EDGE_ADDITION ? 1 : 0;
    }
    return added;
  }
  static std::size_t edges(const cheeger::gnp_options& model) {
    return networkit_edges<NetworKit::ErdosRenyiGenerator>(model.vertices, model.probability);
  }
  static std::size_t edges(const cheeger::planted_partition_options& model) {
    return networkit_edges<NetworKit::ClusteredRandomGraphGenerator>(
        model.groups * model.group_size, model.groups, model.inside, model.between);
  }
  /// A cycle stands in for a path.
  static std::size_t edges(ring model) {
    return networkit_edges<NetworKit::RegularRingLatticeGenerator>(model.vertices, 1U);
  }
  static std::size_t edges(clique model) {
    return networkit_edges<NetworKit::ErdosRenyiGenerator>(model.vertices, 1.0);
  }
};

/// A global trade looks at each edge twice, as does one swap for each edge.
template <class Chain>
void networkit_rewiring(benchmark::State& state, const bench::network& input) {
  const NetworKit::Graph g = bench::networkit_copy(input.graph());
  for ([[maybe_unused]] const auto iteration : state) {
    Chain chain(g, tries_per_edge);
    chain.run();
    benchmark::DoNotOptimize(chain.getGraph().numberOfEdges());
  }
}
#endif

/// The parameters are worked out before the clock starts.
template <class Side, class Model>
bench::timed_function time_side(Model (*model_for)(std::size_t)) {
  return [model_for](benchmark::State& state, const bench::network& input) {
    const Model model = model_for(input.size());
    bench::time_generator([&](std::size_t, std::uint64_t) { return Side::edges(model); })(state,
                                                                                          input);
  };
}

template <class Side, class Model>
void enter_if_able(bench::contest& entry, const char* name, Model (*model_for)(std::size_t)) {
  if constexpr (requires(const Model& model) { Side::edges(model); }) {
    entry.peers.push_back({name, time_side<Side>(model_for)});
  }
}

template <class Model>
bench::comparison generating(const char* job, Model (*model_for)(std::size_t)) {
  bench::contest entry{
      .job = job, .ours = time_side<our_side>(model_for), .sizes = bench::generator_sizes()};
#ifdef CHEEGER_HAVE_IGRAPH
  enter_if_able<igraph_side>(entry, "igraph", model_for);
#endif
#ifdef CHEEGER_HAVE_NETWORKIT
  enter_if_able<networkit_side>(entry, "NetworKit", model_for);
  enter_if_able<networkit_chung_lu<NetworKit::ChungLuGeneratorAlamEtAl>>(entry, "NetworKit-Alam",
                                                                         model_for);
#endif
  return bench::comparison(std::move(entry));
}

bench::comparison rewiring(const char* job, std::vector<std::size_t> sizes) {
  return bench::comparison({
      .job = job,
      .ours = our_rewiring,
      .peers =
          {
#ifdef CHEEGER_HAVE_IGRAPH
              {"igraph", igraph_rewiring},
#endif
#ifdef CHEEGER_HAVE_NETWORKIT
              {"NetworKit-switching", networkit_rewiring<NetworKit::EdgeSwitching>},
              {"NetworKit-curveball", networkit_rewiring<NetworKit::GlobalCurveball>},
#endif
          },
      .sizes = std::move(sizes),
  });
}

const std::vector comparisons{
    generating("gnm", of_degree<10>),
    generating("gnm_dense", filled<80>),
    generating("gnp", sparse_gnp),
    generating("gnp_dense", dense_gnp),
    generating("planted_partition", planted),
    generating("chung_lu", falling_weights),
    generating("chung_lu_shuffled", shuffled_weights),
    generating("path", path),
    generating("cycle", cycle),
    generating("grid", square),
    generating("clique", complete),
    generating("forest_fire", fire),
    rewiring("rewire", bench::generator_sizes()),
    rewiring("rewire_network", {}),
};

}  // namespace
