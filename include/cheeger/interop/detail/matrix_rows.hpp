// Reads the rows of an Eigen sparse matrix as neighbour lists, without its diagonal and zeros.
#pragma once
#include <cheeger/graph/graph_traits.hpp>

#include <Eigen/SparseCore>

#include <cstddef>
#include <iterator>
#include <limits>
#include <vector>

namespace cheeger {

namespace detail {

/// The edges among the stored entries of one row or column.
template <class Index, class Scalar>
struct matrix_row {
  struct iterator {
    /// Promoted, so that a matrix of bool has weights that can be summed.
    using value_type = arc<Index, decltype(+Scalar{})>;
    using difference_type = std::ptrdiff_t;

    const Index* heads = nullptr;
    const Scalar* values = nullptr;
    std::size_t place = 0;  ///< Among the entries off the diagonal, as is `last`.
    std::size_t last = 0;
    std::size_t diagonal = 0;  ///< Entries from this place on are stored one further.
    // These two describe the whole matrix, so that one with neither gets a simple loop.
    bool has_diagonal = false;
    bool has_zeros = false;

    value_type operator*() const {
      if (!has_diagonal) return {heads[place], values[place]};
      const std::size_t stored = place + (place >= diagonal ? 1 : 0);
      return {heads[stored], values[stored]};
    }
    iterator& operator++() {
      ++place;
      return skip_zeros();
    }
    void operator++(int) { ++*this; }
    bool operator==(std::default_sentinel_t /*end*/) const { return place == last; }

    iterator& skip_zeros() {
      while (has_zeros && place != last && (**this).weight == 0) ++place;
      return *this;
    }
  };

  iterator first;

  [[nodiscard]] iterator begin() const { return iterator(first).skip_zeros(); }
  [[nodiscard]] std::default_sentinel_t end() const { return {}; }
  [[nodiscard]] std::size_t size() const {
    if (!first.has_zeros) return first.last - first.place;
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
    for (std::size_t u = 0; u < size_; ++u) {
      for (std::size_t place = at(starts_[u]); place < end_of(u); ++place) {
        if (at(heads_[place]) == u) {
          diagonals_.resize(size_, std::numeric_limits<Index>::max());
          diagonals_[u] = static_cast<Index>(place);
        } else if (values_[place] == Scalar{}) {
          has_zeros_ = true;
        }
      }
    }
  }

  [[nodiscard]] std::size_t size() const { return size_; }

  [[nodiscard]] matrix_row<Index, Scalar> row(Index u) const {
    const std::size_t first = at(starts_[u]);
    const std::size_t end = end_of(at(u));
    if (diagonals_.empty()) return {{heads_, values_, first, end, end, false, has_zeros_}};
    const std::size_t diagonal = at(diagonals_[at(u)]);
    return {{heads_, values_, first, end - (diagonal < end ? 1 : 0), diagonal, true, has_zeros_}};
  }

 private:
  [[nodiscard]] std::size_t end_of(std::size_t u) const {
    return counts_ == nullptr ? at(starts_[u + 1]) : at(starts_[u]) + at(counts_[u]);
  }

  std::size_t size_;
  const Index* starts_;
  const Index* counts_;  ///< Null if the matrix is compressed.
  const Index* heads_;
  const Scalar* values_;
  std::vector<Index> diagonals_;  ///< Where each row stores its own. Empty if none does.
  bool has_zeros_ = false;
};

}  // namespace detail

template <class Index, class Scalar>
struct graph_traits<detail::matrix_rows<Index, Scalar>> {
  using graph = detail::matrix_rows<Index, Scalar>;
  static std::size_t num_vertices(const graph& g) { return g.size(); }
  static auto neighbors(const graph& g, Index u) { return g.row(u); }
};

}  // namespace cheeger
