// Reads a graph file of any format. The rules are in docs/formats.md. Needs zlib and pugixml.
#pragma once
#include <cheeger/io/edge_list.hpp>
#include <cheeger/io/file_formats.hpp>
#include <cheeger/io/gexf.hpp>
#include <cheeger/io/gml.hpp>
#include <cheeger/io/graphml.hpp>
#include <cheeger/io/input_text.hpp>
#include <cheeger/io/konect.hpp>
#include <cheeger/io/matrix_market.hpp>
#include <cheeger/io/metis.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/pajek.hpp>

#include <filesystem>
#include <istream>
#include <utility>

namespace cheeger {

[[nodiscard]] constexpr bool has_node_attributes(file_format format) {
  return format == file_format::gml || format == file_format::graphml ||
         format == file_format::gexf;
}

/// Throws io_error, with the line and the cause, on anything broken or ambiguous.
[[nodiscard]] inline network read_graph(input_text input, const read_options& options = {}) {
  const file_format format = detect_format(input, options);
  if (!options.group_attribute.empty() && !has_node_attributes(format)) {
    input.fail(format_title(format), " format has no node attributes");
  }
  switch (format) {
    case file_format::konect:
      return read_konect(input, options);
    case file_format::matrix_market:
      return read_matrix_market(input, options);
    case file_format::metis:
      return read_metis(input, options);
    case file_format::pajek:
      return read_pajek(input, options);
    case file_format::gml:
      return read_gml(input, options);
    case file_format::graphml:
      return read_graphml(input, options);
    case file_format::gexf:
      return read_gexf(input, options);
    default:
      return read_edge_list(std::move(input), options);
  }
}

/// The file may be gzipped. The path `-` is standard input.
[[nodiscard]] inline network read_graph(const std::filesystem::path& path,
                                        const read_options& options = {}) {
  return read_graph(read_text(path, options.encoding, options.limits), options);
}

/// A stream has no name, so METIS, and Matrix Market without a banner, need `options.format`.
[[nodiscard]] inline network read_graph(std::istream& in, const read_options& options = {}) {
  return read_graph(read_text(in, "input", options.encoding, options.limits), options);
}

}  // namespace cheeger
