// Kernels that read the caller's graph in place, through each adaptor beside csr_graph. The ratio
// is the adaptor's time over csr_graph's. The weighted jobs give every edge the weight 1.0.
#include <cheeger/graph/adjacency_lists.hpp>
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/csr_view.hpp>
#include <cheeger/graph/summed_view.hpp>
#include <cheeger/interop/boost.hpp>
#include <cheeger/interop/eigen.hpp>
#include <cheeger/local/pagerank.hpp>
#include <cheeger/local/sweep_cut.hpp>

#include <benchmark/benchmark.h>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

#include "support/comparison.hpp"
#include "support/graph_copies.hpp"
#include "support/networks.hpp"

namespace {

enum class kernel : std::uint8_t { push, sweep, components };

template <class G>
void time_kernel(benchmark::State& state, kernel job, const G& g) {
  std::vector<cheeger::vertex_t<G>> all(cheeger::num_vertices(g));
  std::iota(all.begin(), all.end(), cheeger::vertex_t<G>{0});
  cheeger::pagerank_workspace push_work;
  cheeger::sweep_workspace sweep_work;
  std::size_t size = 0;
  for ([[maybe_unused]] const auto step : state) {
    if (job == kernel::push) {
      size = cheeger::personalized_pagerank(g, {&all[all.size() / 2], 1}, push_work).ranks.size();
    } else if (job == kernel::sweep) {
      size = cheeger::sweep_cut(g, all, sweep_work).size;
    } else {
      size = cheeger::largest_component(g).size();
    }
  }
  state.counters["size"] = static_cast<double>(size);
}

std::vector<std::pair<bench::vertex, bench::vertex>> arcs_of(const bench::graph& g) {
  std::vector<std::pair<bench::vertex, bench::vertex>> arcs;
  for (bench::vertex u = 0; u < cheeger::num_vertices(g); ++u) {
    for (const bench::vertex v : cheeger::neighbors(g, u)) arcs.emplace_back(u, v);
  }
  return arcs;
}

void on_csr_graph(benchmark::State& state, kernel job, const bench::graph& g) {
  time_kernel(state, job, g);
}

void on_csr_view(benchmark::State& state, kernel job, const bench::graph& g) {
  time_kernel(state, job, cheeger::csr_view(g.offsets(), g.heads()));
}

void on_nested_vectors(benchmark::State& state, kernel job, const bench::graph& g) {
  const auto lists = bench::nested_copy(g);
  time_kernel(state, job, cheeger::with_sums(lists));
}

void on_boost_csr(benchmark::State& state, kernel job, const bench::graph& g) {
  const auto arcs = arcs_of(g);
  const boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                           boost::no_property, bench::vertex, std::size_t>
      copy(boost::edges_are_sorted, arcs.begin(), arcs.end(),
           static_cast<bench::vertex>(cheeger::num_vertices(g)));
  time_kernel(state, job, cheeger::boost_view(copy));
}

void on_boost_lists(benchmark::State& state, kernel job, const bench::graph& g) {
  const auto copy = bench::boost_lists_copy(g);
  time_kernel(state, job, cheeger::boost_view(copy));
}

void on_weighted_csr_graph(benchmark::State& state, kernel job, const bench::graph& g) {
  time_kernel(state, job,
              cheeger::csr_graph<bench::vertex, double>({g.offsets().begin(), g.offsets().end()},
                                                        {g.heads().begin(), g.heads().end()},
                                                        std::vector(g.heads().size(), 1.0)));
}

template <bool Diagonal>
void on_eigen(benchmark::State& state, kernel job, const bench::graph& g) {
  const auto matrix = bench::eigen_copy(g, Diagonal, [](auto /*u*/, auto /*v*/) { return 1.0; });
  time_kernel(state, job, cheeger::eigen_view(matrix));
}

struct adaptor_comparisons {
  adaptor_comparisons(const std::string& name, kernel job) {
    const auto timed = [job](auto* run) -> bench::timed_function {
      return [=](benchmark::State& state, const bench::network& input) {
        run(state, job, input.graph());
      };
    };
    const bench::comparison plain({.job = name,
                                   .ours = timed(on_csr_graph),
                                   .peers = {{"csr_view", timed(on_csr_view)},
                                             {"vectors", timed(on_nested_vectors)},
                                             {"boost_csr", timed(on_boost_csr)},
                                             {"boost_lists", timed(on_boost_lists)}},
                                   .must_agree = "size"});
    const bench::comparison weighted(
        {.job = "weighted_" + name,
         .ours = timed(on_weighted_csr_graph),
         .peers = {{"eigen", timed(on_eigen<false>)}, {"eigen_diag", timed(on_eigen<true>)}},
         .must_agree = "size"});
  }
};

const adaptor_comparisons push_through_adaptors("push", kernel::push);
const adaptor_comparisons sweep_through_adaptors("sweep", kernel::sweep);
const adaptor_comparisons components_through_adaptors("components", kernel::components);

}  // namespace
