// An Eigen sparse matrix as a weighted graph, without a copy. Link cheeger::eigen.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/summed_view.hpp>
#include <cheeger/support/error.hpp>

#include <Eigen/SparseCore>

#include <cstddef>
#include <iterator>
#include <type_traits>

namespace cheeger {

namespace detail {

/// The edges among the stored entries of one row or column.
template <class Index, class Scalar>
struct matrix_row {
  struct iterator {
    /// Promoted, so that a matrix of bool has weights that can be summed.
    using value_type = arc<Index, decltype(+Scalar{})>;
    using difference_type = std::ptrdiff_t;

    const Index* head = nullptr;
    const Index* last = nullptr;
    const Scalar* value = nullptr;
    Index diagonal = 0;
    bool all_edges = false;  ///< Then no entry needs a look before it is used.

    value_type operator*() const { return {*head, *value}; }
    iterator& operator++() {
      ++head;
      ++value;
      return skip_to_edge();
    }
    void operator++(int) { ++*this; }
    bool operator==(std::default_sentinel_t /*end*/) const { return head == last; }

    iterator& skip_to_edge() {
      if (all_edges) return *this;
      for (; head != last && (*head == diagonal || *value == Scalar{}); ++head) ++value;
      return *this;
    }
  };

  iterator stored;

  [[nodiscard]] iterator begin() const { return iterator(stored).skip_to_edge(); }
  [[nodiscard]] std::default_sentinel_t end() const { return {}; }
  [[nodiscard]] std::size_t size() const {
    if (stored.all_edges) return at(stored.last - stored.head);
    std::size_t count = 0;
    for (iterator edge = begin(); edge != end(); ++edge) ++count;
    return count;
  }
};

/// The arrays of a matrix. A symmetric one has the same in either storage order, so matrices, maps
/// and references of both orders share this type, and with it the algorithms' code.
template <class Index, class Scalar>
class matrix_rows {
 public:
  template <class Matrix>
  explicit matrix_rows(const Eigen::SparseCompressedBase<Matrix>& matrix)
      : size_(at(matrix.outerSize())),
        starts_(matrix.outerIndexPtr()),
        counts_(matrix.innerNonZeroPtr()),
        heads_(matrix.innerIndexPtr()),
        values_(matrix.valuePtr()) {
    std::size_t edge_ends = 0;
    for (std::size_t u = 0; u < size_; ++u) edge_ends += row(static_cast<Index>(u)).size();
    all_edges_ = edge_ends == at(matrix.nonZeros());
  }

  [[nodiscard]] std::size_t size() const { return size_; }

  [[nodiscard]] matrix_row<Index, Scalar> row(Index u) const {
    const Index first = starts_[u];
    const auto last = counts_ == nullptr ? starts_[u + 1] : first + counts_[u];
    return {{heads_ + first, heads_ + last, values_ + first, u, all_edges_}};
  }

 private:
  std::size_t size_;
  const Index* starts_;
  const Index* counts_;  ///< Null if the matrix is compressed.
  const Index* heads_;
  const Scalar* values_;
  bool all_edges_ = false;
};

}  // namespace detail

template <class Index, class Scalar>
struct graph_traits<detail::matrix_rows<Index, Scalar>> {
  using graph = detail::matrix_rows<Index, Scalar>;
  static std::size_t num_vertices(const graph& g) { return g.size(); }
  static auto neighbors(const graph& g, Index u) { return g.row(u); }
};

/// The graph whose weights are the entries of a symmetric matrix, with both triangles stored. The
/// diagonal and stored zeros are not edges. The matrix's arrays must outlive the view and stay as
/// they are. Time O(n + m). Throws std::invalid_argument if the matrix is not square.
template <class Matrix>
[[nodiscard]] auto eigen_view(const Eigen::SparseCompressedBase<Matrix>& matrix) {
  using scalar = typename Matrix::Scalar;
  static_assert(std::is_arithmetic_v<scalar>, "eigen_view: the entries must be real numbers");
  static_assert(!Matrix::IsVectorAtCompileTime, "eigen_view: a vector is not a graph");
  detail::require(matrix.rows() == matrix.cols(), "eigen_view: the matrix must be square, got ",
                  matrix.rows(), " by ", matrix.cols());
  return summed_view(detail::matrix_rows<typename Matrix::StorageIndex, scalar>(matrix));
}

/// The view would outlive a temporary. A temporary Map is fine, since it owns nothing.
template <class Scalar, int Options, class Index>
void eigen_view(const Eigen::SparseMatrix<Scalar, Options, Index>&& matrix) = delete;

}  // namespace cheeger
