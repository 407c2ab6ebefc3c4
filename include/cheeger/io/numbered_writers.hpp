// Writes Matrix Market and METIS files. Both keep isolated vertices, and neither keeps names:
// vertex u is node u + 1.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/io/detail/text/name_writer.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <ostream>
#include <string>
#include <string_view>

namespace cheeger {

namespace detail {

[[nodiscard]] inline name_writer number_writer(std::ostream& out, std::size_t vertices) {
  return {out, node_names::numbered(vertices, 1),
          [](std::string& text, std::string_view name) { text += name; }};
}

}  // namespace detail

/// Whether these formats keep the names, because they are 1, 2, and so on.
[[nodiscard]] inline bool numbered_from_one(const node_names& names) {
  return names == node_names::numbered(names.size(), 1);
}

/// The lower triangle of a symmetric matrix, `pattern` or `real`.
template <undirected_graph G>
void write_matrix_market(std::ostream& out, const G& g) {
  const std::size_t n = cheeger::num_vertices(g);
  auto writer = detail::number_writer(out, n);
  writer.text(detail::concat("%%MatrixMarket matrix coordinate ",
                             weighted_graph<G> ? "real" : "pattern", " symmetric\n", n, ' ', n, ' ',
                             cheeger::num_edges(g), '\n'));
  for (std::size_t u = 0; u < n; ++u) {
    for_each_neighbor(g, u, [&](auto v, [[maybe_unused]] auto weight) {
      if (detail::at(v) < u) return;
      writer.name(detail::at(v), ' ');
      writer.name(u, weighted_graph<G> ? ' ' : '\n');
      if constexpr (weighted_graph<G>) writer.text(detail::concat(weight, '\n'));
    });
  }
  writer.flush();
}

/// Throws std::invalid_argument, before writing, unless each weight is a whole number of 31 bits.
template <undirected_graph G>
void write_metis(std::ostream& out, const G& g) {
  const std::size_t n = cheeger::num_vertices(g);
  if constexpr (weighted_graph<G>) {
    constexpr std::int32_t most = std::numeric_limits<std::int32_t>::max();
    for (std::size_t u = 0; u < n; ++u) {
      for_each_neighbor(g, u, [&](auto /*v*/, auto weight) {
        const auto value = static_cast<double>(weight);
        detail::require(value == std::floor(value) && value <= most,
                        "METIS weights are whole numbers up to ", most, ", and ", weight,
                        " is not; scale the weights, or pass --unweighted");
      });
    }
  }
  auto writer = detail::number_writer(out, n);
  writer.text(detail::concat(n, ' ', cheeger::num_edges(g), weighted_graph<G> ? " 1\n" : "\n"));
  for (std::size_t u = 0; u < n; ++u) {
    std::size_t left = cheeger::num_neighbors(g, u);
    if (left == 0) writer.text("\n");
    for_each_neighbor(g, u, [&](auto v, [[maybe_unused]] auto weight) {
      const char after = --left == 0 ? '\n' : ' ';
      writer.name(detail::at(v), weighted_graph<G> ? ' ' : after);
      if constexpr (weighted_graph<G>)
        writer.text(detail::concat(static_cast<std::int32_t>(weight), after));
    });
  }
  writer.flush();
}

}  // namespace cheeger
