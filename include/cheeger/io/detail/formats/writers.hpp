// The parts of the writers of edge lists, Matrix Market, METIS and GraphML.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/io/detail/table/text_rows.hpp>
#include <cheeger/io/detail/text/name_spelling.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/detail/xml_text.hpp>

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <ostream>
#include <set>
#include <string>
#include <string_view>
#include <variant>

namespace cheeger::detail {

/// Calls visit(u, v, weight) once for each edge, from its lower end u.
template <undirected_graph G>
void for_each_edge(const G& g, auto visit) {
  for (std::size_t u = 0; u < cheeger::num_vertices(g); ++u) {
    for_each_neighbor(g, u, [&](auto v, auto weight) {
      if (at(v) >= u) visit(u, at(v), weight);
    });
  }
}

inline void spell_guarded_field(std::string& text, std::string_view name) {
  spell_field(text, with_guard(name));
}

/// A list with tabs has no guards, unless a name of its own could be taken for a guarded one.
[[nodiscard]] inline auto spelling_for(const node_names& names, bool csv) {
  if (csv) return &spell_cell;
  for (std::size_t u = 0; u < names.size(); ++u) {
    if (has_guard(names[u])) return &spell_guarded_field;
  }
  return &spell_field;
}

/// Many programs cannot read a header, so plain numbers go without one, unless the first edge could
/// then be taken for counts or for a time.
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

[[nodiscard]] inline name_writer number_writer(std::ostream& out, std::size_t vertices) {
  return {out, node_names::numbered(vertices, 1),
          [](std::string& text, std::string_view name) { text += name; }};
}

/// As xml_text, but tabs and line ends are kept.
[[nodiscard]] inline std::string graphml_value(std::string_view text) {
  std::string escaped;
  for (std::size_t i = 0; (i = text.find_first_of("\t\n\r")) != std::string_view::npos;) {
    escaped += concat(xml_text(text.substr(0, i)), "&#", int{text[i]}, ';');
    text.remove_prefix(i + 1);
  }
  return escaped + xml_text(text);
}

[[nodiscard]] inline std::string graphml_value(bool value) { return value ? "true" : "false"; }
[[nodiscard]] inline std::string graphml_value(std::int64_t value) { return concat(value); }

/// GraphML has Java's types, and Java's words for what is not finite.
[[nodiscard]] inline std::string graphml_value(double value) {
  if (std::isinf(value)) return value > 0 ? "Infinity" : "-Infinity";
  return std::isnan(value) ? "NaN" : concat(value);
}

/// Here and below, `attributes` is a list of node_attribute.
void check_attributes(const auto& attributes, std::size_t nodes) {
  std::set<std::string_view> taken{"", "label"};
  for (const auto& attribute : attributes) {
    const std::size_t size =
        std::visit([](const auto& all) { return all.size(); }, attribute.values);
    require(size == nodes, "write_graphml: ", cite(attribute.name), " has ", size, " values for ",
            nodes, " vertices");
    require(taken.insert(attribute.name).second, "write_graphml: the attribute's name ",
            cite(attribute.name), " is empty or taken");
  }
}

void write_graphml_keys(std::ostream& out, const auto& attributes, bool weighted) {
  constexpr std::array types{"boolean", "long", "double", "string"};
  const auto key = [&](std::string_view id, const char* owner, std::string_view name,
                       const char* type) {
    out << "<key id=\"" << id << "\" for=\"" << owner << "\" attr.name=\"" << graphml_value(name)
        << "\" attr.type=\"" << type << "\"/>\n";
  };
  key("label", "node", "label", "string");
  for (std::size_t i = 0; i < attributes.size(); ++i) {
    key(concat('a', i), "node", attributes[i].name, types[attributes[i].values.index()]);
  }
  if (weighted) key("weight", "edge", "weight", "double");
}

void write_graphml_nodes(std::ostream& out, const node_names& names, const auto& attributes) {
  for (std::size_t u = 0; u < names.size(); ++u) {
    out << concat("<node id=\"n", u, R"("><data key="label">)", graphml_value(names[u]), "</data>");
    for (std::size_t i = 0; i < attributes.size(); ++i) {
      const auto spell = [u](const auto& values) { return graphml_value(values[u]); };
      out << concat("<data key=\"a", i, "\">", std::visit(spell, attributes[i].values), "</data>");
    }
    out << "</node>\n";
  }
}

}  // namespace cheeger::detail
