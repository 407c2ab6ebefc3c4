// Reads GEXF. The rules are in docs/formats.md. Time and memory are linear in the text.
#pragma once
#include <cheeger/io/detail/formats/markup_network.hpp>
#include <cheeger/io/detail/formats/xml_file.hpp>
#include <cheeger/io/detail/text/input_errors.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>

#include <pugixml.hpp>

#include <string_view>
#include <utility>

namespace cheeger::detail {

inline void take_gexf_declarations(xml_file& file, pugi::xml_node list) {
  const bool of_edges = attribute_of(list, "class") == "edge";
  for (const pugi::xml_node declaration : list) {
    const std::string_view title = attribute_of(declaration, "title");
    (of_edges ? file.weight : file.group)
        .consider(attribute_of(declaration, "id"), title,
                  file.text_of(child_of(declaration, "default")));
    if (of_edges && !title.empty()) file.collected.note_edge_attribute(title);
  }
}

/// An attvalue comes first, then the tag's own attribute, as in weight="2", and then the default.
[[nodiscard]] inline std::string_view gexf_value(const xml_file& file, pugi::xml_node owner,
                                                 const declared_attribute& attribute) {
  const std::string_view name = attribute.name();
  if (name.empty()) return {};
  std::string_view value;
  for (const pugi::xml_node given : child_of(owner, "attvalues")) {
    const std::string_view id = attribute_of(given, "for");
    if (!attribute.has_id(id.empty() ? attribute_of(given, "id") : id)) continue;
    if (!value.empty() && value != attribute_of(given, "value")) {
      constexpr const char* cause = " has several values; keep those of one time";
      if (&attribute != &file.weight) file.fail(given, cite(name), cause);
      file.fail(given, cite(name), cause, ", or pass ", option::unweighted);
    }
    value = attribute_of(given, "value");
  }
  for (const pugi::xml_attribute own : owner.attributes()) {
    if (value.empty() && is_same_word(own.name(), name)) value = without_padding(own.value());
  }
  return attribute.or_default(value);
}

[[nodiscard]] inline network read_gexf(const input_text& input, const read_options& options) {
  xml_file file(input, options, "gexf");
  const pugi::xml_node graph = file.only_graph();
  for (const pugi::xml_node child : graph) {
    if (tag_of(child) == "attributes") take_gexf_declarations(file, child);
  }
  walk_below(graph, [&](pugi::xml_node element, std::string_view tag) {
    if (tag == "edge") {
      file.add_edge(element, gexf_value(file, element, file.weight));
    } else if (tag == "node") {
      file.collected.add_node({.offset = offset_of(element),
                               .id = attribute_of(element, "id"),
                               .label = attribute_of(element, "label"),
                               .group = gexf_value(file, element, file.group)});
    }
    return tag == "edges" || tag == "nodes" || tag == "node";
  });
  return std::move(file.collected).finish(file_format::gexf);
}

}  // namespace cheeger::detail
