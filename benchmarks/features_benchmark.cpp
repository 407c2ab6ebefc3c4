// Every call that takes a graph, on shapes that break graph code, small and large, and on each kind
// of graph. The ratio is that kind's time over an unweighted csr_graph's.
#include <cheeger/cheeger.hpp>
#include <cheeger/interop/boost.hpp>
#include <cheeger/interop/eigen.hpp>
#include <cheeger/profile/conductance_bound.hpp>
#include <cheeger/spectral/fiedler.hpp>

#include <benchmark/benchmark.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "support/comparison.hpp"
#include "support/graph_copies.hpp"
#include "support/random_weights.hpp"

namespace {

/// What the calls take beside the graph.
template <class G>
struct feature_arguments {
  explicit feature_arguments(const G& g) : half(cheeger::largest_component(g)) {
    last = {half.back()};
    first = {half.front()};
    half.resize(half.size() / 2);
    for (const auto u : cheeger::connected_components(g).vertices) {
      groups.vertices.push_back(u);
      if (groups.vertices.size() % 20 == 0) groups.end_group();
    }
    groups.vertices.resize(groups.offsets.back());
  }

  std::vector<cheeger::vertex_t<G>> half;  ///< A ball in the largest component.
  std::vector<cheeger::vertex_t<G>> first;
  std::vector<cheeger::vertex_t<G>> last;
  cheeger::vertex_groups<cheeger::vertex_t<G>> groups;
};

// clang-tidy reads the code for the other forms once, and need not instantiate it for every call.
#ifdef __clang_analyzer__
constexpr bool times_every_form = false;
#else
constexpr bool times_every_form = true;
#endif

/// `call(g, arguments)` returns a number.
bench::comparison feature(const char* job, auto call,
                          const std::vector<std::size_t>& sizes = {1'000, 100'000}) {
  const auto on = [call](auto convert, auto view) -> bench::timed_function {
    return [=](benchmark::State& state, const bench::network& input) {
      const auto& stored = convert(input.graph());
      const auto& g = view(stored);
      const feature_arguments with(g);
      bench::time_call(state, [&] { return call(g, with); });
    };
  };
  bench::contest entry{
      .job = job, .ours = on(std::identity{}, std::identity{}), .sizes = sizes, .shapes = true};
  if constexpr (times_every_form) {
    const auto widen = [](const bench::graph& g) {
      return cheeger::csr_graph<std::uint64_t>({g.offsets().begin(), g.offsets().end()},
                                               {g.heads().begin(), g.heads().end()});
    };
    const auto matrix = [](const bench::graph& g) {
      return bench::eigen_copy(g, true, bench::random_weight);
    };
    entry.peers = {
        {"64_bit", on(widen, std::identity{})},
        {"vectors", on(bench::nested_copy, [](const auto& g) { return cheeger::with_sums(g); })},
        {"boost_lists",
         on(bench::boost_lists_copy, [](const auto& g) { return cheeger::boost_view(g); })},
        {"weighted", on(bench::with_random_weights, std::identity{})},
        {"eigen_diag", on(matrix, [](const auto& g) { return cheeger::eigen_view(g); })}};
  }
  return bench::comparison(std::move(entry));
}

// NOLINTNEXTLINE(bugprone-macro-parentheses): only a macro can name a call and hold it unevaluated.
#define FEATURE(job, call, ...)                                       \
  feature(job, [](const auto& g, [[maybe_unused]] const auto& with) { \
    return cheeger::call;                                             \
  } __VA_OPT__(, ) __VA_ARGS__)

[[maybe_unused]] const std::array features{
    FEATURE("measure", measure(g, with.half).conductance),
    FEATURE("components", connected_components(g).size()),
    FEATURE("subgraph", induced_subgraph(g, with.half).heads().size()),
    FEATURE("degrees", summarize_degrees(g).mean),
    FEATURE("clustering", summarize_clustering(g).triangles),
    FEATURE("distances", summarize_distances(g).mean),
    FEATURE("blocks", blocks(g).size()),
    FEATURE("whiskers", find_whiskers(g).core.size()),
    FEATURE("pagerank", personalized_pagerank(g, with.last).residual),
    FEATURE("heat_kernel", heat_kernel(g, with.last).residual),
    FEATURE("sweep_cut", sweep_cut(g, with.half).conductance),
    FEATURE("local_community", local_community(g, with.last).conductance),
    FEATURE("max_flow", max_flow(g, with.first, with.last).value),
    FEATURE("mqi", mqi(g, with.half).conductance),
    FEATURE("flow_improve", flow_improve(g, with.half).conductance),
    FEATURE("bisect", bisect(g).conductance),
    FEATURE("score_groups", score_groups(g, with.groups).covered),
    FEATURE("group_profile", group_profile(g, with.groups).size()),
    FEATURE("rewire", rewire(g).swaps),
    FEATURE("chung_lu_like", chung_lu_like(g).heads().size()),
    FEATURE("profile", community_profile(g, {.rounds = 1}).curves.size()),
    FEATURE("fiedler", fiedler(g).eigenvalue, {1'000, 5'000}),
    FEATURE("bound", conductance_bound(g).points.size(), {1'000, 5'000}),
    FEATURE("betweenness", edge_betweenness(g).size(), {1'000, 10'000}),
    FEATURE("girvan_newman", girvan_newman(g).removals.size(), {1'000}),
};

}  // namespace
