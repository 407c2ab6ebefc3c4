// Recounts sets from the graph's bare arrays. It calls none of the library's measures, so that a
// fault in one of them cannot pass itself.
#pragma once
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <variant>
#include <vector>

#include "claim.hpp"

namespace suite {

class false_claim : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct counted_set {
  std::size_t size;  ///< Of the side with less volume or, on a tie, with fewer nodes.
  double conductance;
};

template <class Graph>
class verifier {
 public:
  explicit verifier(const Graph& g) : g_(&g), inside_(g.offsets().size() - 1) {
    for (std::size_t arc = 0; arc < g.heads().size(); ++arc) total_ += weight(arc);
  }

  /// Throws false_claim, and is then spent.
  counted_set recount(const claim& set) {
    const std::size_t size = set.members.size();
    expect(size > 0 && size != inside_.size(), size, "has no cut");
    for (const vertex u : set.members) {
      expect(u < inside_.size(), size, "has vertex ", u, ", which is not in the graph");
      expect(!inside_[u], size, "has a member twice");
      inside_[u] = true;
    }
    long double cut = 0;
    long double volume = 0;
    for (const vertex u : set.members) {
      for (std::size_t arc = g_->offsets()[u]; arc < g_->offsets()[u + 1]; ++arc) {
        volume += weight(arc);
        if (!inside_[g_->heads()[arc]]) cut += weight(arc);
      }
    }
    // A difference of long sums may be all rounding error, so a small rest is added up.
    const long double rest = 2 * volume < total_ ? total_ - volume : volume_outside();
    for (const vertex u : set.members) inside_[u] = false;

    const auto conductance = static_cast<double>(cut / std::min(volume, rest));
    compare(size, "cut", set.cut, static_cast<double>(cut));
    compare(size, "volume", set.volume, static_cast<double>(volume));
    compare(size, "conductance", set.conductance, conductance);
    const std::size_t others = inside_.size() - size;
    if (std::abs(volume - rest) <= 1e-12L * rest) return {std::min(size, others), conductance};
    return {volume < rest ? size : others, conductance};
  }

 private:
  /// Lets a number pass that was printed with six digits.
  static constexpr double tolerance = 1e-5;

  static void expect(bool holds, std::size_t size, const auto&... fault) {
    cheeger::detail::require<false_claim>(holds, "a set of ", size, " nodes ", fault...);
  }

  static void compare(std::size_t size, std::string_view what, std::optional<double> claimed,
                      double counted) {
    const double said = claimed.value_or(counted);
    expect(std::abs(said - counted) <= tolerance * counted, size, "has ", what, ' ', counted,
           ", not ", said);
  }

  [[nodiscard]] long double weight([[maybe_unused]] std::size_t arc) const {
    if constexpr (Graph::is_weighted) {
      return g_->weights()[arc];
    } else {
      return 1;
    }
  }

  [[nodiscard]] long double volume_outside() const {
    long double sum = 0;
    for (std::size_t u = 0; u < inside_.size(); ++u) {
      if (inside_[u]) continue;
      for (std::size_t arc = g_->offsets()[u]; arc < g_->offsets()[u + 1]; ++arc)
        sum += weight(arc);
    }
    return sum;
  }

  const Graph* g_;
  std::vector<bool> inside_;
  long double total_ = 0;
};

/// Throws false_claim at the first set that is none, or is not as claimed.
[[nodiscard]] inline std::vector<counted_set> verify(const any_graph& graph,
                                                     const std::vector<claim>& claims) {
  std::vector<counted_set> counted;
  std::visit(
      [&](const auto& g) {
        verifier check(g);
        for (const claim& set : claims) counted.push_back(check.recount(set));
      },
      graph);
  return counted;
}

}  // namespace suite
