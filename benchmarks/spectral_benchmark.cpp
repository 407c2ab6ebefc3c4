// The second eigenvalue of the normalised Laplacian, beside igraph's ARPACK and plain Spectra; and
// the lower bound, which no peer has.
#include <cheeger/profile/conductance_bound.hpp>
#include <cheeger/spectral/fiedler.hpp>

#include <Eigen/SparseCore>
#include <Spectra/MatOp/SparseSymMatProd.h>
#include <Spectra/SymEigsSolver.h>
#include <benchmark/benchmark.h>

#include <cmath>
#include <vector>

#include "support/comparison.hpp"
#include "support/peers.hpp"

namespace {

/// Ours is a thousandth of the eigenvalue, and the real graphs have one of about a thousandth.
constexpr double peer_tolerance = 1e-6;

void our_fiedler(benchmark::State& state, const bench::network& input) {
  const bench::graph& g = input.graph();
  for ([[maybe_unused]] const auto iteration : state) {
    state.counters["eigenvalue"] = cheeger::fiedler(g).eigenvalue;
  }
}

void plain_spectra(benchmark::State& state, const bench::network& input) {
  const bench::graph& g = input.graph();
  std::vector<Eigen::Triplet<double>> entries;
  bench::for_each_edge(g, [&](bench::vertex u, bench::vertex v) {
    entries.emplace_back(v, u, 1 / std::sqrt(cheeger::degree(g, u) * cheeger::degree(g, v)));
  });
  const auto n = static_cast<Eigen::Index>(cheeger::num_vertices(g));
  Eigen::SparseMatrix<double> lower(n, n);
  lower.setFromTriplets(entries.begin(), entries.end());
  Spectra::SparseSymMatProd<double> product(lower);
  for ([[maybe_unused]] const auto iteration : state) {
    Spectra::SymEigsSolver<decltype(product)> solver(product, 2, 20);
    solver.init();
    if (solver.compute(Spectra::SortRule::LargestAlge, 3000, peer_tolerance) < 2) {
      return state.SkipWithError("not converged");
    }
    state.counters["eigenvalue"] = 1 - solver.eigenvalues()[1];
  }
}

#ifdef CHEEGER_HAVE_IGRAPH
void igraph_embedding(benchmark::State& state, const bench::network& input) {
  const bench::igraph_copy g(input.graph());
  igraph_matrix_t vectors;
  igraph_vector_t values;
  igraph_matrix_init(&vectors, 0, 0);
  igraph_vector_init(&values, 0);
  igraph_error_handler_t* const handler = igraph_set_error_handler(igraph_error_handler_ignore);
  for ([[maybe_unused]] const auto iteration : state) {
    igraph_arpack_options_t options;
    igraph_arpack_options_init(&options);
    options.tol = peer_tolerance;
    if (igraph_laplacian_spectral_embedding(g.get(), 2, nullptr, IGRAPH_EIGEN_LA,
                                            IGRAPH_EMBEDDING_DAD, false, &vectors, nullptr, &values,
                                            &options) != IGRAPH_SUCCESS) {
      state.SkipWithError("not converged");
      break;
    }
    state.counters["eigenvalue"] = 1 - igraph_vector_min(&values);
  }
  igraph_set_error_handler(handler);
  igraph_matrix_destroy(&vectors);
  igraph_vector_destroy(&values);
}
#endif

const bench::comparison second_eigenvalue({
    .job = "fiedler",
    .ours = our_fiedler,
    .peers = {{"spectra", plain_spectra},
#ifdef CHEEGER_HAVE_IGRAPH
              {"igraph", igraph_embedding}
#endif
    },
});

const bench::comparison whole_bound({
    .job = "bound",
    .ours =
        [](benchmark::State& state, const bench::network& input) {
          const bench::graph& g = input.graph();
          for ([[maybe_unused]] const auto iteration : state) {
            benchmark::DoNotOptimize(cheeger::conductance_bound(g));
          }
        },
});

}  // namespace
