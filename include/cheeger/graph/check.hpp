// Checks what no concept can: that a caller's lists really hold a simple undirected graph.
// Time O(n + m log(greatest degree)), on a sorted copy of the lists.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace cheeger {

enum class fault : std::uint8_t {
  out_of_range,  ///< A neighbour is not a vertex.
  loop,          ///< A vertex lists itself.
  repeated,      ///< A vertex lists a neighbour more than once.
  not_finite,    ///< A weight is infinite or NaN.
  not_positive,  ///< A weight is negative or zero.
  asymmetric,    ///< The other end lacks the edge, or gives it another weight.
};

struct graph_fault {
  fault kind = fault::out_of_range;
  std::size_t vertex = 0;  ///< Whose list holds the entry.
  std::string message;     ///< One line that names the entry.
};

namespace detail {

template <class Volume>
class fault_finder {
 public:
  explicit fault_finder(std::size_t limit) : limit_(limit) {}

  template <undirected_graph G>
  std::vector<graph_fault> run(const G& g) && {
    const std::size_t n = cheeger::num_vertices(g);
    for (std::size_t u = 0; u < n; ++u) {
      for_each_neighbor(g, u, [&](auto v, Volume weight) {
        if (at(v) < n) {
          entries_.push_back({at(v), weight});
        } else {
          report(fault::out_of_range, u, v, ", which is not in a graph of ", n, " vertices");
        }
      });
      end_row();
    }
    for (std::size_t u = 0; u < n; ++u) check_row(u);
    return std::move(faults_);
  }

 private:
  using entry = arc<std::size_t, Volume>;

  void end_row() {
    offsets_.push_back(entries_.size());
    std::ranges::stable_sort(row(offsets_.size() - 2), {}, &entry::head);
  }

  [[nodiscard]] std::span<entry> row(std::size_t u) {
    return std::span(entries_).subspan(offsets_[u], offsets_[u + 1] - offsets_[u]);
  }

  void check_row(std::size_t u) {
    const entry* previous = nullptr;
    for (const entry& next : row(u)) {
      if (previous != nullptr && previous->head == next.head) {
        report(fault::repeated, u, next.head, " more than once");
      } else {
        check_entry(u, next.head, next.weight);
      }
      previous = &next;
    }
  }

  void check_entry(std::size_t u, std::size_t v, Volume weight) {
    const auto other = row(v);
    const auto back = std::ranges::lower_bound(other, u, {}, &entry::head);
    if (u == v) {
      report(fault::loop, u, v, ", which is itself");
    } else if (!std::isfinite(static_cast<double>(weight))) {
      report(fault::not_finite, u, v, " with weight ", weight, ", which is not finite");
    } else if (weight <= 0) {
      report(fault::not_positive, u, v, " with weight ", weight, ", which is not positive");
    } else if (back == other.end() || back->head != u) {
      report(fault::asymmetric, u, v, ", but ", v, " does not list ", u);
    } else if (u < v && back->weight != weight) {
      report(fault::asymmetric, u, v, " with weight ", weight, ", but ", v, " lists ", u,
             " with weight ", back->weight);
    }
  }

  void report(fault kind, std::size_t u, const auto&... parts) {
    if (faults_.size() < limit_) {
      faults_.push_back({kind, u, concat("vertex ", u, " lists ", parts...)});
    }
  }

  std::size_t limit_;
  std::vector<std::size_t> offsets_{0};
  std::vector<entry> entries_;
  std::vector<graph_fault> faults_;
};

}  // namespace detail

/// Up to `limit` faults of g: entries out of range first, then the others by vertex.
template <undirected_graph G>
[[nodiscard]] std::vector<graph_fault> find_faults(const G& g, std::size_t limit = 100) {
  return detail::fault_finder<volume_t<G>>(limit).run(g);
}

/// Throws std::invalid_argument, naming the first fault, if g has any.
template <undirected_graph G>
void check_graph(const G& g) {
  const std::vector<graph_fault> faults = cheeger::find_faults(g, 1);
  if (!faults.empty()) detail::fail("check_graph: ", faults.front().message);
}

}  // namespace cheeger
