// Writes GraphML with names, weights and any values of the nodes, for Gephi and the like.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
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
#include <vector>

namespace cheeger {

/// A value for each vertex, such as its community or whether it is in a set.
struct node_attribute {
  std::string name;
  std::variant<std::vector<bool>, std::vector<std::int64_t>, std::vector<double>,
               std::vector<std::string>>
      values;
};

namespace detail {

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

inline void check_attributes(const std::vector<node_attribute>& attributes, std::size_t nodes) {
  std::set<std::string_view> taken{"", "label"};
  for (const node_attribute& attribute : attributes) {
    const std::size_t size =
        std::visit([](const auto& all) { return all.size(); }, attribute.values);
    require(size == nodes, "write_graphml: ", cite(attribute.name), " has ", size, " values for ",
            nodes, " vertices");
    require(taken.insert(attribute.name).second, "write_graphml: the attribute's name ",
            cite(attribute.name), " is empty or taken");
  }
}

inline void write_graphml_keys(std::ostream& out, const std::vector<node_attribute>& attributes,
                               bool weighted) {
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

inline void write_graphml_nodes(std::ostream& out, const node_names& names,
                                const std::vector<node_attribute>& attributes) {
  for (std::size_t u = 0; u < names.size(); ++u) {
    out << concat("<node id=\"n", u, R"("><data key="label">)", graphml_value(names[u]), "</data>");
    for (std::size_t i = 0; i < attributes.size(); ++i) {
      const auto spell = [u](const auto& values) { return graphml_value(values[u]); };
      out << concat("<data key=\"a", i, "\">", std::visit(spell, attributes[i].values), "</data>");
    }
    out << "</node>\n";
  }
}

}  // namespace detail

/// Vertex u has the id `nu`, and its name as the attribute `label`. Throws std::invalid_argument,
/// before it writes, unless each vertex has a name and values and attributes' names are distinct.
template <undirected_graph G>
void write_graphml(std::ostream& out, const G& g, const node_names& names,
                   const std::vector<node_attribute>& attributes = {}) {
  detail::require(names.size() == cheeger::num_vertices(g), "write_graphml: there are ",
                  names.size(), " names for ", cheeger::num_vertices(g), " vertices");
  detail::check_attributes(attributes, names.size());
  out << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
         "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n";
  detail::write_graphml_keys(out, attributes, weighted_graph<G>);
  out << "<graph edgedefault=\"undirected\">\n";
  detail::write_graphml_nodes(out, names, attributes);
  for (std::size_t u = 0; u < names.size(); ++u) {
    for_each_neighbor(g, u, [&](auto v, [[maybe_unused]] auto weight) {
      if (detail::at(v) < u) return;
      out << detail::concat("<edge source=\"n", u, "\" target=\"n", detail::at(v));
      if constexpr (weighted_graph<G>) {
        out << detail::concat(R"("><data key="weight">)", weight, "</data></edge>\n");
      } else {
        out << "\"/>\n";
      }
    });
  }
  out << "</graph>\n</graphml>\n";
}

}  // namespace cheeger
