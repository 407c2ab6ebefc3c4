// A graph borrowed from a caller's compressed sparse row arrays, without a copy.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/detail/require.hpp>

#include <concepts>
#include <cstddef>
#include <iterator>
#include <span>
#include <type_traits>
#include <vector>

namespace cheeger {

namespace detail {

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

template <class Weight>
void check_csr_sizes(const auto& offsets, std::size_t heads, std::size_t weights) {
  require(!offsets.empty() && offsets.front() == 0, "CSR arrays: the offsets must start with 0");
  require(at(offsets.back()) == heads, "CSR arrays: the last offset is ", offsets.back(),
          " but there are ", heads, " neighbours");
  require(std::same_as<Weight, unweighted> || weights == heads, "CSR arrays: there are ", weights,
          " weights for ", heads, " neighbours");
}

/// Kept beside CSR arrays, so that a query need not add up weights.
template <class Weight>
struct csr_sums {
  using volume = weight_sum_t<Weight>;

  std::vector<volume> degrees;  ///< Empty if there are no weights.
  volume total = 0;

  csr_sums() = default;
  csr_sums(const auto& offsets, std::span<const Weight> weights) {
    if constexpr (std::same_as<Weight, unweighted>) {
      total = static_cast<volume>(offsets.back());
    } else {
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

template <class Range>
using element_t = std::remove_cvref_t<decltype(*std::data(std::declval<Range&>()))>;

}  // namespace detail

/// The neighbours of u are heads[offsets[u]], ..., heads[offsets[u + 1] - 1], in any order. The
/// arrays must outlive the view. Construction adds up the weights, so that queries need not.
template <std::integral Offset, std::integral Index, class Weight = unweighted>
class csr_view {
 public:
  csr_view(std::span<const Offset> offsets, std::span<const Index> heads,
           std::span<const Weight> weights = {})
      : offsets_(offsets), heads_(heads), weights_(weights) {
    detail::check_csr_sizes<Weight>(offsets, heads.size(), weights.size());
    for (std::size_t u = 1; u < offsets.size(); ++u) {
      detail::require(offsets[u - 1] <= offsets[u], "CSR arrays: offset ", u, " falls from ",
                      offsets[u - 1], " to ", offsets[u]);
    }
    sums_ = {offsets, weights};
  }

 private:
  friend graph_traits<csr_view>;

  std::span<const Offset> offsets_;
  std::span<const Index> heads_;
  std::span<const Weight> weights_;
  detail::csr_sums<Weight> sums_;
};

template <class... Arrays>
csr_view(const Arrays&...) -> csr_view<detail::element_t<Arrays>...>;

template <class Offset, class Index, class Weight>
struct graph_traits<csr_view<Offset, Index, Weight>> {
  using graph = csr_view<Offset, Index, Weight>;
  static std::size_t num_vertices(const graph& g) { return g.offsets_.size() - 1; }
  static auto degree(const graph& g, Index u) { return g.sums_.degrees[detail::at(u)]; }
  static auto total_volume(const graph& g) { return g.sums_.total; }
  static auto neighbors(const graph& g, Index u) {
    return detail::csr_row(g.offsets_.data(), g.heads_.data(), g.weights_.data(), detail::at(u));
  }
};

}  // namespace cheeger
