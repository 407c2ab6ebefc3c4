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

class gexf_reader {
 public:
  gexf_reader(const input_text& input, const read_options& options)
      : file_(input, options, "gexf") {}

  network read() && {
    const pugi::xml_node graph = file_.only_graph();
    for (const pugi::xml_node child : graph) {
      if (tag_of(child) == "attributes") take_declarations(child);
    }
    walk_below(graph, [&](pugi::xml_node element, std::string_view tag) {
      if (tag == "edge") {
        file_.add_edge(element, value_of(element, file_.weight));
      } else if (tag == "node") {
        file_.collected.add_node({.offset = offset_of(element),
                                  .id = attribute_of(element, "id"),
                                  .label = attribute_of(element, "label"),
                                  .group = value_of(element, file_.group)});
      }
      return tag == "edges" || tag == "nodes" || tag == "node";
    });
    return std::move(file_.collected).finish(file_format::gexf);
  }

 private:
  void take_declarations(pugi::xml_node list) {
    const bool of_edges = attribute_of(list, "class") == "edge";
    for (const pugi::xml_node declaration : list) {
      const std::string_view title = attribute_of(declaration, "title");
      (of_edges ? file_.weight : file_.group)
          .consider(attribute_of(declaration, "id"), title,
                    file_.text_of(child_of(declaration, "default")));
      if (of_edges && !title.empty()) file_.collected.note_edge_attribute(title);
    }
  }

  /// An attvalue comes first, then the tag's own attribute, as in weight="2", and then the default.
  [[nodiscard]] std::string_view value_of(pugi::xml_node owner,
                                          const declared_attribute& attribute) const {
    const std::string_view name = attribute.name();
    if (name.empty()) return {};
    std::string_view value;
    for (const pugi::xml_node given : child_of(owner, "attvalues")) {
      const std::string_view id = attribute_of(given, "for");
      if (!attribute.has_id(id.empty() ? attribute_of(given, "id") : id)) continue;
      if (!value.empty() && value != attribute_of(given, "value")) {
        constexpr const char* cause = " has several values; keep those of one time";
        if (&attribute != &file_.weight) file_.fail(given, cite(name), cause);
        file_.fail(given, cite(name), cause, ", or pass ", option::unweighted);
      }
      value = attribute_of(given, "value");
    }
    for (const pugi::xml_attribute own : owner.attributes()) {
      if (value.empty() && is_same_word(own.name(), name)) value = without_padding(own.value());
    }
    return attribute.or_default(value);
  }

  xml_file file_;
};

}  // namespace cheeger::detail
