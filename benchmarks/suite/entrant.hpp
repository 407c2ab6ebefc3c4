// All that an algorithm needs to enter the suite. entrants/balls.cpp shows how.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/local/sweep_cut.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/profile/profile.hpp>
#include <cheeger/support/detail/marker.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "claim.hpp"

namespace suite {

/// Where an entrant puts its sets. `add` and `sweep` keep only the best of each size bin, so they
/// may be called without end.
template <class Graph>
class findings {
 public:
  explicit findings(const Graph& g) : g_(&g), best_(cheeger::size_bin(num_vertices(g)) + 1) {}

  /// Distinct vertices. A set of none or of all is passed over.
  void add(std::span<const vertex> members) {
    if (members.empty() || members.size() == num_vertices(*g_)) return;
    const auto set = cheeger::measure(*g_, members, work_);
    if (cheeger::is_over_half(set.volume, total_volume(*g_))) {
      keep(cheeger::lesser_side(*g_, members).members, set.conductance);
    } else {
      keep(members, set.conductance);
    }
  }

  /// Every prefix of an order of distinct vertices, up to half of the graph's volume.
  void sweep(std::span<const vertex> order) {
    cheeger::detail::mark_members(*g_, order, work_.inside, "sweep");
    std::map<std::size_t, std::size_t> new_size;  // By bin, so that each is copied once.
    std::size_t size = 0;
    cheeger::detail::for_each_prefix(*g_, order, work_.inside, [&](auto score) {
      if (cheeger::is_over_half(score.volume, total_volume(*g_))) return false;
      const std::size_t bin = cheeger::size_bin(++size);
      if (score.value() < best_[bin].conductance) {
        best_[bin].conductance = score.value();
        new_size[bin] = size;
      }
      return true;
    });
    for (const auto& [bin, length] : new_size) {
      best_[bin].members.assign(order.begin(), order.begin() + static_cast<std::ptrdiff_t>(length));
    }
  }

  /// A set with your own count of it, which the verifier holds you to.
  void state(claim set) { stated_.push_back(std::move(set)); }

  [[nodiscard]] std::vector<claim> claims() && {
    for (record& kept : best_) {
      if (!kept.members.empty()) state({std::move(kept.members)});
    }
    return std::move(stated_);
  }

 private:
  struct record {
    std::vector<vertex> members;
    double conductance = 2;
  };

  void keep(std::span<const vertex> members, double conductance) {
    record& kept = best_[cheeger::size_bin(members.size())];
    if (conductance < kept.conductance) kept = {{members.begin(), members.end()}, conductance};
  }

  const Graph* g_;
  std::vector<record> best_;
  std::vector<claim> stated_;
  cheeger::measure_workspace work_;
};

struct algorithm {
  std::string name;  ///< FAMILY, or FAMILY/SETTING. The plots join a family's settings by a line.
  std::function<std::vector<claim>(const any_graph&, std::uint64_t seed)> run;
};

/// Enters search(g, found, seed), where g is a csr_graph with or without weights.
struct entrant {
  entrant(std::string name, auto search) {
    const auto run = [search](const any_graph& graph, std::uint64_t seed) {
      return std::visit(
          [&](const auto& g) {
            findings found(g);
            search(g, found, seed);
            return std::move(found).claims();
          },
          graph);
    };
    all().push_back({std::move(name), run});
  }

  static std::vector<algorithm>& all() {
    static std::vector<algorithm> entered;
    return entered;
  }
};

}  // namespace suite
