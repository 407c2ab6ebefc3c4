// Writes GraphML with names, weights and any values of the nodes, for Gephi and the like.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/io/detail/formats/writers.hpp>
#include <cheeger/io/detail/text/name_spelling.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/support/detail/require.hpp>

#include <cstddef>
#include <cstdint>
#include <ostream>
#include <string>
#include <variant>
#include <vector>

namespace cheeger {

/// A value for each vertex, such as its community or whether it is in a set.
struct node_attribute {
  std::string name;  ///< It is neither empty nor `label`.

  /// One value for each vertex, in their order.
  std::variant<std::vector<bool>, std::vector<std::int64_t>, std::vector<double>,
               std::vector<std::string>>
      values;
};

/// Writes the graph as GraphML. Vertex 7 has the id `n7`, and its name is the attribute `label`.
/// @throws std::invalid_argument, before it writes, unless each vertex has a name and a value of
/// each attribute, and the attributes' names are distinct.
/// @cost O(n + m) time, and O(n) more for each attribute.
template <undirected_graph G>
void write_graphml(std::ostream& out, const G& g, const node_names& names,
                   const std::vector<node_attribute>& attributes = {}) {
  detail::check_names(names, cheeger::num_vertices(g));
  detail::check_attributes(attributes, names.size());
  out << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
         "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n";
  detail::write_graphml_keys(out, attributes, weighted_graph<G>);
  out << "<graph edgedefault=\"undirected\">\n";
  detail::write_graphml_nodes(out, names, attributes);
  detail::for_each_edge(g, [&](std::size_t u, std::size_t v, [[maybe_unused]] auto weight) {
    out << detail::concat("<edge source=\"n", u, "\" target=\"n", v);
    if constexpr (weighted_graph<G>) {
      out << detail::concat(R"("><data key="weight">)", weight, "</data></edge>\n");
    } else {
      out << "\"/>\n";
    }
  });
  out << "</graph>\n</graphml>\n";
}

}  // namespace cheeger
