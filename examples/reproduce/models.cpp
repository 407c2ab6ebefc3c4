// Which models give the profile of a real network? The 2008 paper's section 6.
#include <cheeger/generators/chung_lu.hpp>
#include <cheeger/generators/forest_fire.hpp>
#include <cheeger/generators/growth_models.hpp>

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <set>
#include <string>

#include "sections.hpp"

namespace reproduce {
namespace {

/// Prints the shapes of g and of a rewired copy, and saves their plot as NAME.svg.
void try_model(const study& work, const std::string& name, const graph& g) {
  work.save(name, chart_svg(describe_with_null(name, profile_of(g), g)));
}

/// The theorem asks for a mean weight above 5.88, an exponent between 2 and 3, and no weight whose
/// square passes the sum of all.
graph sparse_power_law(std::size_t n, std::uint64_t seed = 1) {
  return cheeger::chung_lu(
      cheeger::power_law_weights({.vertices = n,
                                  .exponent = 2.5,
                                  .mean_degree = 6,
                                  .max_degree = 2 * std::sqrt(static_cast<double>(n))}),
      {.seed = seed});
}

graph copying(std::uint64_t seed) {
  return cheeger::copying_model({.vertices = 50'000, .links = 2, .beta = 0.05, .seed = seed});
}

constexpr std::array forward_probabilities{0.26, 0.33, 0.35, 0.40};

graph fire(double forward, std::uint64_t seed) {
  return cheeger::forest_fire(
      {.vertices = 10'000, .forward = forward, .backward = 0.3, .seed = seed});
}

/// The least and the greatest of each number over the seeds 1 to 5.
void vary_seed(const std::string& name, const std::function<graph(std::uint64_t)>& model) {
  std::array<std::set<double>, 5> columns;
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    const profile found = profile_of(model(seed));
    const shape best(found, curve::best);
    const std::array numbers{static_cast<double>(found.edges), best.lowest().y, best.lowest().x,
                             best.rise(), shape(found, curve::spectral).rise()};
    for (std::size_t i = 0; i < columns.size(); ++i) columns[i].insert(numbers[i]);
  }
  const auto range = [&](std::size_t i) {
    return concat(brief(*columns[i].begin()), " to ", brief(*columns[i].rbegin()));
  };
  row(name, range(0), range(1), range(2), range(3), range(4));
}

/// A single graph shows no trend, since the largest whisker grows so slowly.
void measure_whisker_growth() {
  table("n", "ln n", "largest whisker, mean of 10 graphs");
  for (const std::size_t n : {1'000U, 10'000U, 100'000U, 1'000'000U}) {
    std::size_t sum = 0;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
      sum += largest_whisker(sparse_power_law(n, seed));
    }
    row(n, brief(std::log(static_cast<double>(n))), brief(static_cast<double>(sum) / 10));
  }
}

}  // namespace

void models(study& work) {
  shapes_table();
  try_model(work, "preferential-attachment",
            cheeger::preferential_attachment({.vertices = 10'000, .links = 2}));
  try_model(work, "copying", copying(1));
  try_model(work, "hierarchical", cheeger::ravasz_barabasi({.levels = 6}));
  try_model(work, "geometric", cheeger::geometric_attachment({.vertices = 10'000}));
  try_model(work, "chung-lu", sparse_power_law(10'000));
}

void forest_fires(study& work) {
  shapes_table();
  for (const double forward : forward_probabilities) {
    try_model(work, concat("forest-fire-", forward), fire(forward, 1));
  }
}

void seeds(study& /*work*/) {
  table("graph", "edges", "best: lowest", "at", "rise", "spectral: rise");
  vary_seed("copying", copying);
  for (const double forward : forward_probabilities) {
    vary_seed(concat("forest-fire-", forward),
              [&](std::uint64_t seed) { return fire(forward, seed); });
  }
}

void theorem(study& work) {
  measure_whisker_growth();
  table("n", "lowest", "from 100 nodes: spectral", "connected", "best");
  for (const std::size_t n : {1'000U, 10'000U, 100'000U}) {
    const profile found =
        profile_of(sparse_power_law(n), {curve::spectral, curve::connected, curve::best});
    const auto beyond = [&](curve kind) { return brief(shape(found, kind).lowest(100).y); };
    row(n, lowest_point(shape(found, curve::best)), beyond(curve::spectral),
        beyond(curve::connected), beyond(curve::best));
    auto plot = empty_plot(concat("Power-law Chung-Lu graph, n = ", n));
    for (const auto& line : found.curves) draw(plot, found, line.kind);
    work.save(concat("theorem-", n), chart_svg(plot));
  }
}

}  // namespace reproduce
