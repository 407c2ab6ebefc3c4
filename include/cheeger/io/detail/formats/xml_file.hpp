// An XML file as pugixml reads it, with our limits and messages. Needs pugixml.
#pragma once
#include <cheeger/io/detail/formats/markup_network.hpp>
#include <cheeger/io/detail/table/text_rows.hpp>
#include <cheeger/io/detail/text/character_references.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>

#include <pugixml.hpp>

#include <algorithm>
#include <cstddef>
#include <new>
#include <set>
#include <string>
#include <string_view>
#include <utility>

namespace cheeger::detail {

/// Without the prefix of a namespace.
[[nodiscard]] inline std::string_view tag_of(pugi::xml_node element) {
  const std::string_view name = element.name();
  return name.substr(name.rfind(':') + 1);
}

[[nodiscard]] inline std::size_t offset_of(pugi::xml_node element) {
  return static_cast<std::size_t>(element.offset_debug());
}

/// Empty if it is absent.
[[nodiscard]] inline std::string_view attribute_of(pugi::xml_node element, const char* name) {
  return without_padding(element.attribute(name).value());
}

[[nodiscard]] inline pugi::xml_node child_of(pugi::xml_node parent, std::string_view tag) {
  return parent.find_child([&](pugi::xml_node child) { return tag_of(child) == tag; });
}

/// Calls enter(element, tag) in the file's order, and goes inside if that returns true.
void walk_below(pugi::xml_node top, auto enter) {
  for (pugi::xml_node element = top.first_child(); !element.empty();) {
    if (enter(element, tag_of(element)) && !element.first_child().empty()) {
      element = element.first_child();
      continue;
    }
    while (element.next_sibling().empty() && element.parent() != top) element = element.parent();
    element = element.next_sibling();
  }
}

/// An attribute of nodes or edges, which the file declares under one id or, as NetworkX does for
/// mixed types, several.
class declared_attribute {
 public:
  /// An empty name is never found.
  explicit declared_attribute(std::string_view name) : name_(name) {}

  [[nodiscard]] std::string_view name() const { return name_; }

  /// A declaration that is named exactly so outranks one in other letter case, and that one whose
  /// id is the name.
  void consider(std::string_view id, std::string_view name, std::string_view fallback) {
    if (name_.empty()) return;
    int rank = id == name_ ? 1 : 0;
    if (is_same_word(name, name_)) rank = name == name_ ? 3 : 2;
    if (rank == 0 || rank < rank_) return;
    if (rank > rank_) {
      ids_.clear();
      fallback_ = {};
    }
    rank_ = rank;
    ids_.insert(id);
    if (!fallback.empty()) fallback_ = fallback;
  }

  /// If nothing declares it, its name serves as its id.
  [[nodiscard]] bool has_id(std::string_view id) const {
    return ids_.empty() ? !name_.empty() && is_same_word(id, name_) : ids_.contains(id);
  }
  [[nodiscard]] std::string_view or_default(std::string_view value) const {
    return value.empty() ? fallback_ : value;
  }

 private:
  std::string_view name_;
  std::set<std::string_view> ids_;
  std::string_view fallback_;
  int rank_ = 0;
};

/// A GraphML or GEXF file, and what has been read from it.
class xml_file {
 public:
  /// The text is UTF-8 by now, whatever its declaration says.
  xml_file(const input_text& input, const read_options& options, std::string_view root_tag)
      : collected(input, options), group(options.group_attribute), input_(&input) {
    check_nesting();
    check_references();
    const auto parsed = document_.load_buffer(input.text.data(), input.text.size(),
                                              pugi::parse_default, pugi::encoding_utf8);
    if (parsed.status == pugi::status_out_of_memory) throw std::bad_alloc();
    if (!parsed) {
      const std::size_t offset =
          std::min(static_cast<std::size_t>(parsed.offset), input.text.size());
      input.fail_at(offset, "the XML is broken or cut short: ", lower_case(parsed.description()));
    }
    if (tag_of(root()) != root_tag) {
      fail(root(), "the outermost element is ", cite(root().name()), ", not ", cite(root_tag));
    }
    if (root() != document_.last_child()) fail(root().next_sibling(), "more follows the document");
  }

  [[nodiscard]] pugi::xml_node root() const { return document_.document_element(); }

  [[nodiscard]] pugi::xml_node only_graph() const {
    pugi::xml_node graph;
    for (const pugi::xml_node child : root()) {
      if (tag_of(child) != "graph") continue;
      if (!graph.empty()) fail(child, "a second graph starts; keep one in a file");
      graph = child;
    }
    if (graph.empty()) fail(root(), "there is no element 'graph'");
    return graph;
  }

  /// Comments and CDATA cut an element's text into pieces, which are joined.
  [[nodiscard]] std::string_view text_of(pugi::xml_node element) {
    if (element.first_child() == element.last_child())
      return without_padding(element.child_value());
    std::string text;
    for (const pugi::xml_node piece : element) text += piece.value();
    return without_padding(collected.keep(std::move(text)));
  }

  void add_edge(pugi::xml_node edge, std::string_view value) {
    collected.add_edge(offset_of(edge), attribute_of(edge, "source"), attribute_of(edge, "target"),
                       value);
  }

  [[noreturn]] void fail(pugi::xml_node element, const auto&... cause) const {
    input_->fail_at(offset_of(element), cause...);
  }

  markup_network collected;
  declared_attribute weight{collected.builder.takes_weights() ? collected.weight_name : ""};
  declared_attribute group;

 private:
  /// pugixml has no limit on depth, so the tags are counted before it spends memory on them.
  void check_nesting() const {
    const std::string_view text = input_->text;
    std::size_t depth = 0;
    for (std::size_t start = text.find('<'), next = 0; start < text.size(); start = next) {
      const std::string_view rest = text.substr(start + 1);
      if (rest.starts_with('!') || rest.starts_with('?')) {
        next = text.find('<', end_of_non_element(start));
        continue;
      }
      next = text.find('<', start + 1);
      const std::string_view tag = rest.substr(0, next - start - 1);
      if (tag.starts_with('/')) {
        depth -= std::min<std::size_t>(depth, 1);
      } else if (!tag.substr(0, tag.rfind('>')).ends_with('/')) {
        collected.builder.check_depth(++depth, start);
      }
    }
  }

  /// Where to go on after a comment, CDATA, instruction or declaration.
  [[nodiscard]] std::size_t end_of_non_element(std::size_t start) const {
    const std::string_view text = input_->text;
    const std::string_view rest = text.substr(start);
    if (rest.starts_with("<!--")) return text.find("-->", start);
    if (rest.starts_with("<![CDATA[")) return text.find("]]>", start);
    if (rest.starts_with("<?")) return text.find("?>", start);
    if (rest.starts_with("<!ENTITY")) {
      input_->fail_at(start, "the file declares entities, which are not expanded; write them out");
    }
    return start + 1;
  }

  /// pugixml would cut a name at &#0;, and make broken UTF-8 of half a surrogate pair.
  void check_references() const {
    const std::string_view text = input_->text;
    for (std::size_t i = 0; (i = text.find("&#", i)) != std::string_view::npos; ++i) {
      const std::string_view reference = reference_at(text.substr(i));
      if (reference.empty() || numbered_character(reference) == 0) {
        input_->fail_at(i, cite(text.substr(i, reference.size() + 2)), " stands for no character");
      }
    }
  }

  const input_text* input_;
  pugi::xml_document document_;
};

}  // namespace cheeger::detail
