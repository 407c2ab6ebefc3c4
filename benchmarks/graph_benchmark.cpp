// Building graphs, taking them apart and searching them whole, beside igraph.
#include <cheeger/flow/max_flow.hpp>
#include <cheeger/graph/builder.hpp>
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/mutual_contacts.hpp>
#include <cheeger/graph/projection.hpp>
#include <cheeger/graph/subgraph.hpp>
#include <cheeger/measures/distances.hpp>
#include <cheeger/support/random.hpp>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "support/comparison.hpp"
#include "support/peers.hpp"

namespace {

/// A graph, and a list of numbers that the job takes with it.
struct graph_task {
  bench::graph graph;
  std::vector<bench::vertex> list;
};

graph_task whole_graph(const bench::graph& g) { return {g, {}}; }

graph_task with_ball(const bench::graph& g) {
  auto ball = cheeger::largest_component(g);
  ball.resize(ball.size() / 2);
  return {g, ball};
}

graph_task with_two_hubs(const bench::graph& g) {
  auto hubs = cheeger::largest_component(g);
  std::ranges::partial_sort(hubs, hubs.begin() + 2, {}, [&](auto u) { return -degree(g, u); });
  return {g, {hubs[0], hubs[1]}};
}

graph_task with_shuffled_ends(const bench::graph& g) {
  std::vector<std::pair<bench::vertex, bench::vertex>> edges;
  bench::for_each_edge(g, [&](auto u, auto v) { edges.emplace_back(u, v); });
  cheeger::random_stream(1).shuffle(edges);
  graph_task task{g, {}};
  for (const auto& [u, v] : edges) task.list.insert(task.list.end(), {u, v});
  return task;
}

/// Each vertex and the lower ends of its edges, as authors of a paper. The list is the authors.
graph_task as_bipartite(const bench::graph& g) {
  const auto n = static_cast<bench::vertex>(cheeger::num_vertices(g));
  cheeger::graph_builder<> builder(2 * std::size_t{n});
  bench::for_each_edge(g, [&](auto u, auto v) { builder.add_edge(u, n + v); });
  graph_task task{builder.build(), std::vector<bench::vertex>(n)};
  std::iota(task.list.begin(), task.list.end(), 0U);
  return task;
}

using task_maker = graph_task (*)(const bench::graph&);

bench::timed_function our_task(task_maker make, auto run) {
  return [=](benchmark::State& state, const bench::network& input) {
    const graph_task task = make(input.graph());
    bench::time_call(state, [&] { return run(task.graph, task.list); });
  };
}

std::size_t build_from(const bench::graph& g, const std::vector<bench::vertex>& ends) {
  cheeger::graph_builder<> builder(cheeger::num_vertices(g));
  for (std::size_t i = 0; i < ends.size(); i += 2) builder.add_edge(ends[i], ends[i + 1]);
  return builder.build().heads().size() / 2;
}

double mean_distance(const bench::graph& g, const std::vector<bench::vertex>& /*none*/) {
  return cheeger::summarize_distances(g, {.exact_up_to = cheeger::num_vertices(g)}).mean;
}

/// Each vertex writes one message to all its neighbours.
void our_mutual_contacts(benchmark::State& state, const bench::network& input) {
  cheeger::message_log log{.people = cheeger::num_vertices(input.graph())};
  for (bench::vertex u = 0; u < log.people; ++u) log.add(u, cheeger::neighbors(input.graph(), u));
  bench::time_call(state, [&] { return cheeger::mutual_contacts(log).graph.heads().size() / 2; });
}

#ifdef CHEEGER_HAVE_IGRAPH
using igraph_list = const igraph_vector_int_t*;

double igraph_build(const igraph_t* g, igraph_list ends) {
  return static_cast<double>(bench::igraph_edges([&](igraph_t* made) {
    igraph_create(made, ends, igraph_vcount(g), false);
    igraph_simplify(made, true, true, nullptr);
  }));
}

double igraph_components(const igraph_t* g, igraph_list /*none*/) {
  igraph_int_t count = 0;
  igraph_vector_int_t labels;
  igraph_vector_int_init(&labels, 0);
  igraph_invalidate_cache(g);  // Or it would remember that the graph is connected.
  igraph_connected_components(g, &labels, nullptr, &count, IGRAPH_WEAK);
  igraph_vector_int_destroy(&labels);
  return static_cast<double>(count);
}

double igraph_part(const igraph_t* g, igraph_list members) {
  return static_cast<double>(bench::igraph_edges([&](igraph_t* made) {
    igraph_induced_subgraph(g, made, igraph_vss_vector(members), IGRAPH_SUBGRAPH_AUTO);
  }));
}

double igraph_projection(const igraph_t* g, igraph_list side) {
  igraph_vector_bool_t others;
  igraph_vector_bool_init(&others, igraph_vcount(g));
  std::fill(others.stor_begin + igraph_vector_int_size(side), others.end, true);
  const std::size_t edges = bench::igraph_edges([&](igraph_t* made) {
    igraph_bipartite_projection(g, &others, made, nullptr, nullptr, nullptr, -1);
  });
  igraph_vector_bool_destroy(&others);
  return static_cast<double>(edges);
}

double igraph_mean_distance(const igraph_t* g, igraph_list /*none*/) {
  double mean = 0;
  igraph_average_path_length(g, nullptr, &mean, nullptr, false, true);
  return mean;
}

double igraph_flow(const igraph_t* g, igraph_list ends) {
  double value = 0;
  igraph_maxflow_value(g, &value, ends->stor_begin[0], ends->stor_begin[1], nullptr, nullptr);
  return value;
}

std::vector<bench::peer> igraph_task(task_maker make, double (*run)(const igraph_t*, igraph_list)) {
  return {{"igraph", [=](benchmark::State& state, const bench::network& input) {
             const graph_task task = make(input.graph());
             const bench::igraph_copy copy(task.graph);
             const std::vector<igraph_int_t> list(task.list.begin(), task.list.end());
             const auto view = igraph_vector_int_view(list.data(), std::ssize(list));
             bench::time_call(state, [&] { return run(copy.get(), &view); });
           }}};
}
#define BESIDE_IGRAPH(make, run) igraph_task(make, run)
#else
#define BESIDE_IGRAPH(make, run) std::vector<bench::peer>()
#endif

const bench::comparison building({"build", our_task(with_shuffled_ends, build_from),
                                  BESIDE_IGRAPH(with_shuffled_ends, igraph_build), "result"});
const bench::comparison components(
    {"components",
     our_task(whole_graph, [](auto& g, auto& /*none*/) { return connected_components(g).size(); }),
     BESIDE_IGRAPH(whole_graph, igraph_components), "result"});
const bench::comparison subgraphs({"subgraph",
                                   our_task(with_ball,
                                            [](auto& g, auto& ball) {
                                              return induced_subgraph(g, ball).heads().size() / 2;
                                            }),
                                   BESIDE_IGRAPH(with_ball, igraph_part), "result"});
const bench::comparison projections(
    {"project",
     our_task(as_bipartite,
              [](auto& g, auto& side) { return project(g, side).heads().size() / 2; }),
     BESIDE_IGRAPH(as_bipartite, igraph_projection), "result", 500'000});
const bench::comparison distances({"distances", our_task(whole_graph, mean_distance),
                                   BESIDE_IGRAPH(whole_graph, igraph_mean_distance), "result",
                                   50'000});
const bench::comparison flows({"max_flow",
                               our_task(with_two_hubs,
                                        [](auto& g, auto& hubs) {
                                          return max_flow(g, {&hubs[0], 1}, {&hubs[1], 1}).value;
                                        }),
                               BESIDE_IGRAPH(with_two_hubs, igraph_flow), "result"});
const bench::comparison contacts({.job = "mutual_contacts", .ours = our_mutual_contacts});

}  // namespace
