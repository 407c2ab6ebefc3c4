// Writes an edge list that read_edge_list reads back with the same names and weights.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/io/detail/text/csv_cell.hpp>
#include <cheeger/io/detail/text/name_writer.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cstddef>
#include <ostream>
#include <string>
#include <string_view>

namespace cheeger {

namespace detail {

/// In quotes if it could be taken for several fields, a comment or the header.
inline void spell_field(std::string& text, std::string_view name) {
  const auto is_special = [](unsigned char c) { return c <= ' ' || c == '"' || c == ','; };
  if (std::none_of(name.begin(), name.end(), is_special) && !name.starts_with('#') &&
      !name.starts_with('%') && name != "source") {
    text += name;
    return;
  }
  text += '"';
  for (const char c : name) text.append(c == '"' ? 2 : 1, c);
  text += '"';
}

inline void spell_guarded_field(std::string& text, std::string_view name) {
  spell_field(text, concat(needs_guard(name) ? "'" : "", name));
}

/// A list with tabs has no guards, unless a name of its own could be taken for a guarded one.
[[nodiscard]] inline auto spelling_for(const node_names& names, bool csv) {
  if (csv) return &spell_cell;
  for (std::size_t u = 0; u < names.size(); ++u) {
    if (has_guard(names[u])) return &spell_guarded_field;
  }
  return &spell_field;
}

/// Plain numbers go without a header, which many programs would stumble on, unless the first edge
/// could then be taken for counts or for a time.
template <undirected_graph G>
[[nodiscard]] bool needs_header(const G& g, const node_names& names) {
  for (std::size_t u = 0; u < names.size(); ++u) {
    if (!is_numeral(names[u])) return true;
  }
  std::size_t first = 0;
  while (first < names.size() && cheeger::num_neighbors(g, first) == 0) ++first;
  if (first == names.size()) return false;
  bool ambiguous = false;
  for_each_neighbor(g, first, [&](auto v, auto weight) {
    ambiguous |= cheeger::num_neighbors(g, first) + cheeger::num_neighbors(g, v) == 2 ||
                 static_cast<double>(weight) >= 1e8;
  });
  return ambiguous;
}

}  // namespace detail

struct edge_list_options {
  /// Commas in place of tabs, always a header, and a guard before a name that a spreadsheet would
  /// run.
  bool csv = false;
};

/// One edge a line. Returns the number of vertices without an edge, which this format cannot hold.
/// Throws std::invalid_argument unless there is a name for each vertex.
template <undirected_graph G>
std::size_t write_edge_list(std::ostream& out, const G& g, const node_names& names,
                            const edge_list_options& options = {}) {
  detail::require(names.size() == cheeger::num_vertices(g), "write_edge_list: there are ",
                  names.size(), " names for ", cheeger::num_vertices(g), " vertices");
  const char separator = options.csv ? ',' : '\t';
  detail::name_writer writer(out, names, detail::spelling_for(names, options.csv));
  if (options.csv || detail::needs_header(g, names)) {
    writer.text(detail::concat("source", separator, "target"));
    writer.text(weighted_graph<G> ? detail::concat(separator, "weight\n") : "\n");
  }
  std::size_t isolated = 0;
  for (std::size_t u = 0; u < names.size(); ++u) {
    if (cheeger::num_neighbors(g, u) == 0) ++isolated;
    for_each_neighbor(g, u, [&](auto v, [[maybe_unused]] auto weight) {
      if (detail::at(v) < u) return;
      writer.name(u, separator);
      writer.name(detail::at(v), weighted_graph<G> ? separator : '\n');
      if constexpr (weighted_graph<G>) writer.text(detail::concat(weight, '\n'));
    });
  }
  writer.flush();
  return isolated;
}

/// With the vertices' numbers for names.
template <undirected_graph G>
std::size_t write_edge_list(std::ostream& out, const G& g) {
  return cheeger::write_edge_list(out, g, node_names::numbered(cheeger::num_vertices(g)));
}

}  // namespace cheeger
