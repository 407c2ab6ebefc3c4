// Reads GraphML. The rules are in docs/formats.md. Time and memory are linear in the text.
#pragma once
#include <cheeger/io/detail/formats/xml_file.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>

#include <pugixml.hpp>

#include <string_view>
#include <utility>

namespace cheeger::detail {

class graphml_reader {
 public:
  graphml_reader(const input_text& input, const read_options& options)
      : file_(input, options, "graphml") {}

  network read() && {
    for (const pugi::xml_node child : file_.root()) {
      if (tag_of(child) == "key") take_key(child);
    }
    walk_below(file_.only_graph(), [&](pugi::xml_node element, std::string_view tag) {
      if (tag == "edge") {
        file_.add_edge(element, value_of(element, file_.weight));
      } else if (tag == "node") {
        take_node(element);
      } else if (tag == "hyperedge") {
        file_.fail(element, "a hyperedge cannot be read; write it as edges");
      } else if (tag == "locator") {
        file_.fail(element, "a locator refers to another file, which is not read");
      }
      return tag == "edge" || tag == "node" || tag == "graph";
    });
    return std::move(file_.collected).finish(file_format::graphml);
  }

 private:
  void take_key(pugi::xml_node key) {
    const std::string_view id = attribute_of(key, "id");
    const std::string_view name = attribute_of(key, "attr.name");
    const std::string_view owner = attribute_of(key, "for");
    const std::string_view fallback = file_.text_of(child_of(key, "default"));
    const bool for_all = owner.empty() || owner == "all";
    if (for_all || owner == "edge") {
      file_.weight.consider(id, name, fallback);
      if (!name.empty()) file_.collected.note_edge_attribute(name);
    }
    if (for_all || owner == "node") {
      for (declared_attribute* const sought : {&label_, &name_, &file_.group}) {
        sought->consider(id, name, fallback);
      }
      if (attribute_of(key, "yfiles.type") == "nodegraphics") drawing_key_ = id;
    }
  }

  void take_node(pugi::xml_node element) {
    const std::string_view label = value_of(element, label_);
    file_.collected.add_node({.offset = offset_of(element),
                              .id = attribute_of(element, "id"),
                              .label = label.empty() ? drawn_label(element) : label,
                              .name = value_of(element, name_),
                              .group = value_of(element, file_.group)});
  }

  std::string_view value_of(pugi::xml_node owner, const declared_attribute& attribute) {
    std::string_view value;
    for (const pugi::xml_node data : owner) {
      if (!attribute.has_id(attribute_of(data, "key")) || tag_of(data) != "data") continue;
      if (!value.empty()) file_.fail(data, cite(attribute_of(data, "key")), " is given twice");
      value = file_.text_of(data);
    }
    return attribute.or_default(value);
  }

  /// yEd keeps a node's label inside its drawing.
  std::string_view drawn_label(pugi::xml_node element) {
    if (drawing_key_.empty()) return {};
    const pugi::xml_node drawing = element.find_child(
        [&](pugi::xml_node data) { return attribute_of(data, "key") == drawing_key_; });
    return file_.text_of(
        drawing.find_node([](pugi::xml_node part) { return tag_of(part) == "NodeLabel"; }));
  }

  xml_file file_;
  declared_attribute label_{"label"};
  declared_attribute name_{"name"};
  std::string_view drawing_key_;
};

}  // namespace cheeger::detail
