// What csr_graph and csr_view share: the arrays, the sums of their weights, and the traits.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/detail/require.hpp>

#include <concepts>
#include <cstddef>
#include <span>
#include <vector>

namespace cheeger::detail {

/// Heads and weights from two arrays, read as one range of arcs.
template <class Index, class Weight>
struct arc_range {
  struct iterator {
    using value_type = arc<Index, Weight>;
    using difference_type = std::ptrdiff_t;

    const Index* head = nullptr;
    const Weight* weight = nullptr;

    value_type operator*() const { return {*head, *weight}; }
    iterator& operator++() { return *this = {head + 1, weight + 1}; }
    iterator operator++(int) { return {head++, weight++}; }
    bool operator==(const iterator& other) const { return head == other.head; }
  };

  std::span<const Index> heads;
  const Weight* weights;

  [[nodiscard]] iterator begin() const { return {heads.data(), weights}; }
  [[nodiscard]] iterator end() const { return {heads.data() + size(), weights + size()}; }
  [[nodiscard]] std::size_t size() const { return heads.size(); }
};

/// Vectors or spans, with the sums kept beside them so that a query need not add up weights.
template <class Offsets, class Heads, class Weights>
struct csr_arrays {
  static constexpr bool is_weighted = !std::same_as<typename Weights::value_type, unweighted>;
  using volume = weight_sum_t<typename Weights::value_type>;

  Offsets offsets{};
  Heads heads{};
  Weights weights{};
  std::vector<volume> degrees{};  ///< Empty if there are no weights.
  volume total = 0;

  /// Checks the lengths of the arrays first.
  void add_up() {
    require(!offsets.empty() && offsets.front() == 0, "CSR arrays: the offsets must start with 0");
    require(at(offsets.back()) == heads.size(), "CSR arrays: the last offset is ", offsets.back(),
            " but there are ", heads.size(), " neighbours");
    if constexpr (is_weighted) {
      require(weights.size() == heads.size(), "CSR arrays: there are ", weights.size(),
              " weights for ", heads.size(), " neighbours");
      degrees.resize(offsets.size() - 1);
      for (std::size_t u = 0; u < degrees.size(); ++u) {
        volume sum = 0;
        for (std::size_t a = at(offsets[u]); a < at(offsets[u + 1]); ++a) {
          add_to_volume(sum, weights[a]);
        }
        degrees[u] = sum;
        add_to_volume(total, sum);
      }
    } else {
      total = static_cast<volume>(offsets.back());
    }
  }

  [[nodiscard]] auto row(std::size_t u) const {
    const std::span list(heads.data() + offsets[u], heads.data() + offsets[u + 1]);
    if constexpr (is_weighted) {
      return arc_range<typename Heads::value_type, typename Weights::value_type>{
          list, weights.data() + offsets[u]};
    } else {
      return list;
    }
  }
};

struct csr_traits {
  static std::size_t num_vertices(const auto& g) { return g.arrays_.offsets.size() - 1; }
  static auto degree(const auto& g, auto u) { return g.arrays_.degrees[at(u)]; }
  static auto total_volume(const auto& g) { return g.arrays_.total; }
  static auto neighbors(const auto& g, auto u) { return g.arrays_.row(at(u)); }
};

}  // namespace cheeger::detail
