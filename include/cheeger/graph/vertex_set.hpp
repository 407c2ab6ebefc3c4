// Sets of vertices: how a call takes one, and how it returns many.
#pragma once
#include <cheeger/graph/detail/vertex_lists.hpp>

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <ranges>
#include <span>
#include <type_traits>
#include <vector>

namespace cheeger {

/// A list of vertices, as an argument: `{0}`, `{1, 2, 3}` or any range of integers.
///
/// A contiguous range of `Vertex`, such as a vector or a span, is borrowed as by std::span and must
/// outlive this object. Anything else is converted into storage that copies of this object share.
template <class Vertex>
class basic_vertex_span : public std::span<const Vertex> {
  using span = std::span<const Vertex>;

 public:
  /// The empty list.
  basic_vertex_span() = default;

  /// Copies a braced list.
  /// @throws std::out_of_range if a value is negative or too large for `Vertex`.
  basic_vertex_span(std::initializer_list<detail::checked_vertex<Vertex>> vertices) {
    convert(vertices);
  }

  /// Borrows or converts a range.
  /// @throws std::out_of_range if a converted value is negative or too large for `Vertex`.
  template <std::ranges::input_range Range>
    requires(detail::vertex_number<std::ranges::range_value_t<Range>> &&
             !std::same_as<std::remove_cvref_t<Range>, basic_vertex_span>)
  basic_vertex_span(Range&& vertices) {
    if constexpr (std::convertible_to<Range&, span>) {
      span::operator=(vertices);
    } else {
      convert(vertices);
    }
  }

  /// Borrows the vertices from `first` to before `last`.
  template <std::contiguous_iterator Iterator>
  basic_vertex_span(Iterator first, Iterator last) : span(first, last) {}

  /// Borrows `count` vertices from `first` on.
  basic_vertex_span(std::contiguous_iterator auto first, std::size_t count) : span(first, count) {}

 private:
  void convert(auto& vertices) {
    converted_ = std::make_shared<std::vector<Vertex>>();
    for (const auto u : vertices) converted_->push_back(detail::checked_vertex<Vertex>(u).value);
    span::operator=(*converted_);
  }

  std::shared_ptr<std::vector<Vertex>> converted_;
};

/// The type in which every call takes a set of the vertices of a G.
template <class G>
using vertex_span = basic_vertex_span<vertex_t<G>>;

/// Many sets of vertices in one array.
template <class Vertex>
struct vertex_groups {
  std::vector<Vertex> vertices;         ///< The members of every group, one group after another.
  std::vector<std::size_t> offsets{0};  ///< Group i runs from offsets[i] to offsets[i + 1].

  /// The number of groups.
  [[nodiscard]] std::size_t size() const { return offsets.size() - 1; }
  /// Whether there is no group.
  [[nodiscard]] bool empty() const { return size() == 0; }
  /// The members of group i.
  [[nodiscard]] std::span<const Vertex> operator[](std::size_t i) const {
    return {vertices.data() + offsets[i], vertices.data() + offsets[i + 1]};
  }
  /// Makes a group of the vertices appended since the last one.
  void end_group() { offsets.push_back(vertices.size()); }
};

}  // namespace cheeger
