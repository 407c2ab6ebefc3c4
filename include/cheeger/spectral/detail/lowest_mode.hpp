// The least eigenvalue of the deflated Laplacian and its vector, by Spectra's Lanczos method.
//
// Lanczos runs on a Chebyshev polynomial of the matrix. That needs hardly more passes over the
// graph, and spares most of the work on the basis, which on a sparse graph costs more than the
// passes.
#pragma once
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/spectral/detail/deflated_laplacian.hpp>
#include <cheeger/support/executor.hpp>
#include <cheeger/support/random.hpp>

#include <Eigen/Core>
#include <Spectra/SymEigsSolver.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <limits>
#include <span>
#include <utility>
#include <vector>

namespace cheeger::detail {

struct eigenpair {
  std::vector<double> vector;  ///< Of length 1.
  double value = 0;            ///< Its Rayleigh quotient, which is never below the eigenvalue.
  double residual = 0;         ///< Some eigenvalue lies this near to the value.
  bool converged = false;
};

/// A polynomial of the matrix, as Spectra wants an operator.
struct filtered_matrix {
  using Scalar = double;  // NOLINT(readability-identifier-naming): Spectra's name.

  std::size_t size = 0;
  std::function<void(std::span<const double>, std::span<double>)> apply;

  [[nodiscard]] Eigen::Index rows() const { return static_cast<Eigen::Index>(size); }
  [[nodiscard]] Eigen::Index cols() const { return rows(); }
  void perform_op(const double* x, double* y) const { apply({x, size}, {y, size}); }
};

template <class Weight>
class mode_search {
 public:
  mode_search(const working_graph<Weight>& graph, const executor& workers, pass_budget& budget)
      : matrix_(graph, {}, workers), budget_(&budget) {}

  /// The residual that is asked for is `tolerance` times the eigenvalue.
  [[nodiscard, gnu::noinline]] eigenpair run(random_stream random, double tolerance) && {
    found_.vector.resize(matrix_.size());
    for (double& entry : found_.vector) entry = 2 * random.uniform() - 1;
    measure_vector();
    try {
      smooth();
      found_.converged = (found_.residual <= rounding || iterate(tolerance)) &&
                         found_.residual <= tolerance * found_.value;
    } catch (const given_up&) {
      found_.converged = false;
    }
    return std::move(found_);
  }

 private:
  struct given_up {};  // Spectra has no other way to be stopped.
  static constexpr double rounding = 1e-14;
  static constexpr Eigen::Index basis = 10;

  static auto as_eigen(std::vector<double>& x) {
    return Eigen::Map<Eigen::VectorXd>(x.data(), static_cast<Eigen::Index>(x.size()));
  }

  /// Damps all that lies `width` or more above the present value, by about exp(-strength).
  void damp(std::span<const double> x, std::span<double> y, double width, double strength) {
    const double low = found_.value + width;
    const double order = std::ceil(strength / std::sqrt(2 * std::max(low, rounding)));
    if (!matrix_.filter(x, y, low, std::max(2.0, low + 0.5), order, *budget_)) throw given_up{};
  }

  /// Brings the value near enough to the eigenvalue to choose a polynomial by it.
  void smooth() {
    for (double before = std::numeric_limits<double>::infinity();
         found_.value < before / 2 && found_.residual > rounding;) {
      before = found_.value;
      // Convergence mostly takes over this many passes, so a hopeless search ends early.
      if (!budget_->allows(14 / std::sqrt(found_.value))) throw given_up{};
      damp(found_.vector, found_.vector, 0, 3);
      measure_vector();
    }
  }

  bool iterate(double tolerance) {
    const double width = std::min(2 * found_.value, 0.03);
    const double strength = std::max(1.5, 8 * std::sqrt(found_.value));
    filtered_matrix filtered{matrix_.size(), [&](auto x, auto y) { damp(x, y, width, strength); }};
    Spectra::SymEigsSolver<filtered_matrix> solver(filtered, 1, std::min(basis, filtered.rows()));
    solver.init(found_.vector.data());
    solver.compute(Spectra::SortRule::LargestAlge, std::numeric_limits<int>::max(),
                   tolerance * found_.value / 2);
    if (solver.info() != Spectra::CompInfo::Successful) return false;
    as_eigen(found_.vector) = solver.eigenvectors().col(0);
    measure_vector();
    return true;
  }

  /// Deflates and normalises the vector, and measures its Rayleigh quotient and residual.
  void measure_vector() {
    auto x = as_eigen(found_.vector);
    matrix_.deflate(found_.vector);
    x.normalize();
    std::vector<double> product(found_.vector.size());
    matrix_.multiply(found_.vector, product);
    found_.value = x.dot(as_eigen(product));
    found_.residual = (as_eigen(product) - found_.value * x).norm();
  }

  deflated_laplacian<Weight> matrix_;
  pass_budget* budget_;
  eigenpair found_;
};

}  // namespace cheeger::detail
