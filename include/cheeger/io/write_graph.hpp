// Writes a graph as an edge list, in Matrix Market format or in METIS format, so that read_graph
// reads back the same graph. GraphML is in graphml_writer.hpp.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/io/detail/formats/detection.hpp>
#include <cheeger/io/detail/formats/writers.hpp>
#include <cheeger/io/detail/text/input_errors.hpp>
#include <cheeger/io/detail/text/name_spelling.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <limits>
#include <ostream>
#include <string_view>

namespace cheeger {

/// Tells whether there is a writer for this format.
[[nodiscard]] constexpr bool has_writer(file_format format) {
  using enum file_format;
  return format == edge_list || format == matrix_market || format == metis || format == graphml;
}

/// Gives the format to write to a file of this name, by its extension before any `.gz`. One that no
/// format claims, such as `.txt` or `.csv`, gives an edge list.
/// @throws io_error if the extension is that of a format with no writer.
[[nodiscard]] inline file_format output_format(const std::filesystem::path& path) {
  const std::string_view title = detail::format_named(path.string());
  const file_format format = detail::format_titled(title);
  detail::require<io_error>(
      has_writer(format), path.string(), ": this name promises ", title,
      " format, which cannot be written; use .txt, .csv, .mtx, .graph or .graphml");
  return format;
}

/// How to write an edge list.
struct edge_list_options {
  /// Write CSV: commas in place of tabs, always a header, and an apostrophe before a name that a
  /// spreadsheet would run as a formula.
  bool csv = false;

  /// Gives the options that suit a file of this name: CSV if it ends in `.csv` or `.csv.gz`.
  [[nodiscard]] static edge_list_options for_file(const std::filesystem::path& path) {
    return {.csv = detail::extension_of(path.string()) == ".csv"};
  }
};

/// Writes one edge on each line, with its weight if the graph has weights. Returns the number of
/// vertices without an edge, which this format cannot hold.
/// @throws std::invalid_argument unless there is a name for each vertex.
/// @cost O(n + m) time, and O(n) memory.
template <undirected_graph G>
std::size_t write_edge_list(std::ostream& out, const G& g, const node_names& names,
                            const edge_list_options& options = {}) {
  detail::check_names(names, cheeger::num_vertices(g));
  const char separator = options.csv ? ',' : '\t';
  detail::name_writer writer(out, names, detail::spelling_for(names, options.csv));
  if (options.csv || detail::needs_header(g, names)) {
    writer.text(detail::concat("source", separator, "target"));
    writer.text(weighted_graph<G> ? detail::concat(separator, "weight\n") : "\n");
  }
  detail::for_each_edge(g, [&](std::size_t u, std::size_t v, [[maybe_unused]] auto weight) {
    writer.name(u, separator);
    writer.name(v, weighted_graph<G> ? separator : '\n');
    if constexpr (weighted_graph<G>) writer.text(detail::concat(weight, '\n'));
  });
  writer.flush();
  std::size_t isolated = 0;
  for (std::size_t u = 0; u < names.size(); ++u) {
    if (cheeger::num_neighbors(g, u) == 0) ++isolated;
  }
  return isolated;
}

/// The same, with the vertices' numbers for names.
template <undirected_graph G>
std::size_t write_edge_list(std::ostream& out, const G& g) {
  return cheeger::write_edge_list(out, g, node_names::numbered(cheeger::num_vertices(g)));
}

/// Writes the lower triangle of the adjacency matrix, as `pattern` or `real`. Vertex u is row u +
/// 1, so isolated vertices are kept and names are not.
/// @cost O(n + m) time, and O(n) memory.
template <undirected_graph G>
void write_matrix_market(std::ostream& out, const G& g) {
  const std::size_t n = cheeger::num_vertices(g);
  auto writer = detail::number_writer(out, n);
  writer.text(detail::concat("%%MatrixMarket matrix coordinate ",
                             weighted_graph<G> ? "real" : "pattern", " symmetric\n", n, ' ', n, ' ',
                             cheeger::num_edges(g), '\n'));
  detail::for_each_edge(g, [&](std::size_t u, std::size_t v, [[maybe_unused]] auto weight) {
    writer.name(v, ' ');
    writer.name(u, weighted_graph<G> ? ' ' : '\n');
    if constexpr (weighted_graph<G>) writer.text(detail::concat(weight, '\n'));
  });
  writer.flush();
}

/// Writes a line of neighbours for each vertex. Vertex u is node u + 1, so isolated vertices are
/// kept and names are not.
/// @throws std::invalid_argument, before it writes, unless each weight is a whole number below
/// 2^31.
/// @cost O(n + m) time, and O(n) memory.
template <undirected_graph G>
void write_metis(std::ostream& out, const G& g) {
  const std::size_t n = cheeger::num_vertices(g);
  if constexpr (weighted_graph<G>) {
    constexpr std::int32_t most = std::numeric_limits<std::int32_t>::max();
    detail::for_each_edge(g, [&](std::size_t /*u*/, std::size_t /*v*/, auto weight) {
      const auto value = static_cast<double>(weight);
      if (value == std::floor(value) && value <= most) return;
      detail::fail("METIS weights are whole numbers up to ", most, ", and ", weight,
                   " is not; scale the weights, or read the graph with ",
                   detail::option::unweighted);
    });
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
