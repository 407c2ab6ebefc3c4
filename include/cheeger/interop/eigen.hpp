// An Eigen sparse matrix as a weighted graph, without a copy. Link cheeger::eigen.
#pragma once
#include <cheeger/graph/summed_view.hpp>
#include <cheeger/interop/detail/matrix_rows.hpp>
#include <cheeger/support/detail/require.hpp>

#include <Eigen/SparseCore>

#include <type_traits>

namespace cheeger {

/// The graph whose weights are the entries of a symmetric matrix, with both triangles stored. The
/// diagonal and stored zeros are not edges. The matrix's arrays must outlive the view and stay as
/// they are.
/// @throws std::invalid_argument if the matrix is not square.
/// @cost O(n + m) time and O(n) memory.
template <class Matrix>
[[nodiscard]] auto eigen_view(const Eigen::SparseCompressedBase<Matrix>& matrix) {
  using scalar = typename Matrix::Scalar;
  static_assert(std::is_arithmetic_v<scalar>, "eigen_view: the entries must be real numbers");
  static_assert(!Matrix::IsVectorAtCompileTime, "eigen_view: a vector is not a graph");
  detail::require(matrix.rows() == matrix.cols(), "eigen_view: the matrix must be square, got ",
                  matrix.rows(), " by ", matrix.cols());
  return summed_view(detail::matrix_rows<typename Matrix::StorageIndex, scalar>(matrix));
}

/// A temporary matrix is refused, since the view would outlive it. A temporary Map is fine.
template <class Scalar, int Options, class Index>
void eigen_view(const Eigen::SparseMatrix<Scalar, Options, Index>&& matrix) = delete;

}  // namespace cheeger
