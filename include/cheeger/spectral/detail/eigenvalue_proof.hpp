// A lower bound on the least eigenvalue of the deflated Laplacian that assumes no convergence. A
// small residual shows only that some eigenvalue is near, and a lower one may have gone unseen.
//
// Each Lanczos vector is a polynomial of the matrix applied to the random start, and has length 1.
// So there is no eigenvalue where that polynomial is huge, unless the start had next to no part
// along its eigenvector. With entries uniform on [-1, 1], that part is below e with a chance of at
// most e sqrt(2) (Ball's bound on the sections of a cube, 1986). The vectors need not stay
// orthogonal.
#pragma once
#include <cheeger/spectral/detail/deflated_laplacian.hpp>
#include <cheeger/support/random.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <numeric>
#include <vector>

namespace cheeger::detail {

/// Where the least eigenvalue lies.
struct eigenvalue_range {
  double lower = -2;  ///< False only with the chance that was asked for.
  double upper = 2;   ///< The least Ritz value.
  double passes = 0;
};

/// The polynomials of a Lanczos run.
struct lanczos_polynomials {
  double limit;  ///< None of them can exceed it at an eigenvalue.
  std::vector<lanczos_step> steps{};

  [[nodiscard]] eigenvalue_range range() const {
    return {highest_with(verdict::excluded), highest_with(verdict::open),
            static_cast<double>(steps.size())};
  }

 private:
  /// What is known about a value, from the lowest values to the highest: no eigenvalue is as low as
  /// it; it is below every root, but may be an eigenvalue; it is above a root.
  enum class verdict : std::uint8_t { excluded, open, past_a_root };

  /// Below its roots a polynomial only grows as the value falls. The signs are chosen to make it
  /// positive there.
  [[nodiscard]] verdict judge(double value) const {
    double before = 0;
    double now = 1;
    double beta = 0;
    for (const lanczos_step& step : steps) {
      const double next = ((step.alpha - value) * now - beta * before) / step.beta;
      if (!(next > 0)) return verdict::past_a_root;
      if (next > limit) return verdict::excluded;
      before = now;
      now = next;
      beta = step.beta;
    }
    return verdict::open;
  }

  [[nodiscard]] double highest_with(verdict most) const {
    constexpr int halvings = 44;  // To 2e-13, which is still above the rounding of the products.
    eigenvalue_range between;
    for (int i = 0; i < halvings; ++i) {
      const double middle = (between.lower + between.upper) / 2;
      (judge(middle) <= most ? between.lower : between.upper) = middle;
    }
    return between.lower;
  }
};

/// Narrows the range until is_enough(range), or the budget ends. Requires no eigenvalue below -2,
/// and a random stream that is independent of the matrix.
template <class Weight>
[[nodiscard]] eigenvalue_range bracket_least_eigenvalue(deflated_laplacian<Weight> matrix,
                                                        random_stream random, double chance,
                                                        pass_budget& budget,
                                                        const auto& is_enough) {
  std::vector<double> start(matrix.size());
  for (double& entry : start) entry = 2 * random.uniform() - 1;
  const double length =
      std::sqrt(std::inner_product(start.begin(), start.end(), start.begin(), 0.0));
  lanczos_polynomials polynomials{.limit = length * std::numbers::sqrt2 / chance};
  for (double& entry : start) entry /= length;
  matrix.start_lanczos(start);
  start = std::vector<double>();

  // The range is checked whenever the passes have grown by 5%, which keeps the bisection cheap.
  constexpr std::size_t check_divisor = 20;
  for (std::size_t passes = 1, next_check = 1; budget.spend(1); ++passes) {
    const lanczos_step step = matrix.step_lanczos();
    polynomials.steps.push_back(step);
    if (step.is_last) break;
    if (passes < next_check) continue;
    if (is_enough(polynomials.range())) break;
    next_check = passes + 1 + passes / check_divisor;
  }
  return polynomials.range();
}

}  // namespace cheeger::detail
