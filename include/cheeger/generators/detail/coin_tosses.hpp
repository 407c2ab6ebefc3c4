// A long run of tosses of one coin, in time for the successes alone: the gaps between them are
// geometric. Batagelj and Brandes, "Efficient generation of large random networks", 2005.
#pragma once
#include <cheeger/generators/detail/checks.hpp>
#include <cheeger/generators/detail/upper_triangle.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/support/detail/portable_math.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/random.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace cheeger::detail {

/// Exponential variables of mean 1. They are drawn in batches, so that the logarithms overlap.
class exponential_stream {
 public:
  explicit exponential_stream(random_stream random) : random_(random) {}

  double next() {
    if (left_ == 0) refill();
    return batch_[--left_];
  }

 private:
  void refill() {
    for (double& value : batch_) value = 1 - random_.uniform();
    for (double& value : batch_) value = -portable::log(value);
    left_ = batch_.size();
  }

  random_stream random_;
  std::array<double, 64> batch_{};
  std::size_t left_ = 0;
};

/// Good for 2^63 tosses, which is more than any graph has pairs.
class coin_tosses {
 public:
  coin_tosses(double probability, exponential_stream& waits) : waits_(&waits) {
    if (probability > 0) {
      rate_ = -portable::log1p(-probability);
      failures_ahead_ = draw_gap();
    }
  }

  /// Tosses once for each vertex from first to before last, and calls visit(v) on success.
  void toss_for(node first, node last, auto visit) {
    std::uint64_t v = first + failures_ahead_;
    for (; v < last; v += 1 + draw_gap()) visit(static_cast<node>(v));
    failures_ahead_ = v - last;
  }

 private:
  static constexpr std::uint64_t never = std::uint64_t{1} << 63U;

  std::uint64_t draw_gap() {
    const double gap = waits_->next() / rate_;
    return gap < static_cast<double>(never) ? static_cast<std::uint64_t>(gap) : never;
  }

  exponential_stream* waits_;
  double rate_ = 0;
  std::uint64_t failures_ahead_ = never;
};

inline void check_edge_probability(const char* model, const char* name, double probability) {
  require(probability >= 0 && probability <= 1, model, ": ", option_name{name},
          " must be from 0 to 1, got ", probability);
}

/// Groups of equal size, with one probability of an edge inside them and one between them.
struct block_model {
  std::size_t groups = 1;
  std::size_t group_size = 0;
  double inside = 0;
  double between = 0;
  std::uint64_t seed = 1;
};

[[nodiscard]] inline double expected_edges(const block_model& model) {
  const std::size_t inner_pairs = model.groups * pairs_among(model.group_size);
  const std::size_t outer_pairs = pairs_among(model.groups * model.group_size) - inner_pairs;
  return portable::times(model.inside, static_cast<double>(inner_pairs)) +
         portable::times(model.between, static_cast<double>(outer_pairs));
}

[[nodiscard]] inline upper_triangle toss_for_pairs(const block_model& model) {
  const auto size = static_cast<node>(model.group_size);
  const auto vertices = static_cast<node>(model.groups * size);
  exponential_stream waits{random_stream(model.seed)};
  coin_tosses inside(model.inside, waits);
  coin_tosses between(model.between, waits);
  upper_triangle triangle(vertices, expected_edges(model));
  const auto add = [&](node v) { triangle.add(v); };
  for (node u = 0, group_end = size; u < vertices; ++u) {
    if (u == group_end) group_end += size;
    inside.toss_for(u + 1, group_end, add);
    between.toss_for(group_end, vertices, add);
    triangle.end_row();
  }
  return triangle;
}

template <class... Parts>
[[nodiscard]] csr_graph<> toss_within_limit(const block_model& model, std::size_t max_edges,
                                            const Parts&... request) {
  check_edge_limit(expected_edges(model), max_edges, request...);
  upper_triangle triangle = toss_for_pairs(model);
  check_edge_limit(triangle.edges(), max_edges, request...);
  return std::move(triangle).mirrored();
}

}  // namespace cheeger::detail
