// What csr_graph and csr_view share: reading a row of the arrays, and the sums of their weights.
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

/// The neighbour list of vertex u in the given arrays.
template <class Offset, class Index, class Weight>
[[nodiscard]] auto csr_row(const Offset* offsets, const Index* heads, const Weight* weights,
                           std::size_t u) {
  const std::span<const Index> row(heads + offsets[u], heads + offsets[u + 1]);
  if constexpr (std::same_as<Weight, unweighted>) {
    return row;
  } else {
    return arc_range<Index, Weight>{row, weights + offsets[u]};
  }
}

/// Kept beside CSR arrays, so that a query need not add up weights.
template <class Weight>
struct csr_sums {
  using volume = weight_sum_t<Weight>;

  std::vector<volume> degrees;  ///< Empty if there are no weights.
  volume total = 0;

  csr_sums() = default;

  /// Checks the lengths of the arrays first.
  csr_sums(const auto& offsets, std::size_t heads, std::span<const Weight> weights) {
    require(!offsets.empty() && offsets.front() == 0, "CSR arrays: the offsets must start with 0");
    require(at(offsets.back()) == heads, "CSR arrays: the last offset is ", offsets.back(),
            " but there are ", heads, " neighbours");
    if constexpr (std::same_as<Weight, unweighted>) {
      total = static_cast<volume>(offsets.back());
    } else {
      require(weights.size() == heads, "CSR arrays: there are ", weights.size(), " weights for ",
              heads, " neighbours");
      degrees.resize(offsets.size() - 1);
      for (std::size_t u = 0; u < degrees.size(); ++u) {
        volume sum = 0;
        for (std::size_t a = at(offsets[u]); a < at(offsets[u + 1]); ++a) {
          add_to_volume(sum, weights[a]);
        }
        degrees[u] = sum;
        add_to_volume(total, sum);
      }
    }
  }
};

}  // namespace cheeger::detail
