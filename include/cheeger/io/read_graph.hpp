// Reads a graph file of any format. The rules are in docs/formats.md. Needs zlib and pugixml.
#pragma once
#include <cheeger/io/detail/formats/detection.hpp>
#include <cheeger/io/detail/formats/edge_list.hpp>
#include <cheeger/io/detail/formats/gexf.hpp>
#include <cheeger/io/detail/formats/gml.hpp>
#include <cheeger/io/detail/formats/graphml.hpp>
#include <cheeger/io/detail/formats/konect.hpp>
#include <cheeger/io/detail/formats/matrix_market.hpp>
#include <cheeger/io/detail/formats/metis.hpp>
#include <cheeger/io/detail/formats/pajek.hpp>
#include <cheeger/io/detail/text/input_errors.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/read_text.hpp>

#include <filesystem>
#include <istream>
#include <string_view>
#include <utility>

namespace cheeger {

/// Tells whether files of this format can have a `read_options::group_attribute`.
[[nodiscard]] constexpr bool has_node_attributes(file_format format) {
  return format == file_format::gml || format == file_format::graphml ||
         format == file_format::gexf;
}

/// Gives the format that read_graph would read this text as. That is `options.format` if it is set,
/// or else the one that the content shows, or else the one that the name shows.
/// @throws io_error if the text is in a format that cannot be read, such as DOT or JSON.
/// @cost It reads only the opening comments and the first lines.
[[nodiscard]] inline file_format detect_format(const input_text& input,
                                               const read_options& options = {}) {
  if (options.format != file_format::detect) return options.format;
  const std::string_view title = detail::apparent_format(input);
  const file_format format = detail::format_titled(title);
  if (format == file_format::detect) {
    input.fail("this looks like ", title,
               " format, which cannot be read; if it is not, name its format with ",
               detail::option::format);
  }
  return format;
}

/// Reads the text as GML, whatever it looks like. The rules are in docs/formats.md.
/// @throws io_error, with the line and the cause, if the text is broken, ambiguous or past a limit.
/// @cost Time and memory are linear in the text.
[[nodiscard]] inline network read_gml(const input_text& input, const read_options& options = {}) {
  return detail::gml_reader(input, options).read();
}

/// Reads the text as GraphML, whatever it looks like. The rules are in docs/formats.md.
/// @throws io_error, with the line and the cause, if the text is broken, ambiguous or past a limit.
/// @cost Time and memory are linear in the text.
[[nodiscard]] inline network read_graphml(const input_text& input,
                                          const read_options& options = {}) {
  return detail::graphml_reader(input, options).read();
}

/// Reads the text as GEXF, whatever it looks like. The rules are in docs/formats.md.
/// @throws io_error, with the line and the cause, if the text is broken, ambiguous or past a limit.
/// @cost Time and memory are linear in the text.
[[nodiscard]] inline network read_gexf(const input_text& input, const read_options& options = {}) {
  return detail::read_gexf(input, options);
}

/// Reads a graph and the names of its nodes from a text of any format. Directions are ignored,
/// self-loops are dropped, and repeated pairs merge; `network::summary` counts them. The two sides
/// of a bipartite KONECT file, or of a matrix that is not square, are called L1, L2 and R1, R2, and
/// so on.
/// @throws io_error, with the line and the cause, if the text is broken, ambiguous or past a limit.
/// @cost Time and memory are linear in the text and the number of nodes.
[[nodiscard]] inline network read_graph(input_text input, const read_options& options = {}) {
  const file_format format = detect_format(input, options);
  if (!options.group_attribute.empty() && !has_node_attributes(format)) {
    input.fail(format_title(format), " format has no node attributes");
  }
  switch (format) {
    case file_format::konect:
      return detail::konect_reader(input, options).read();
    case file_format::matrix_market:
      return detail::matrix_market_reader(input, options).read();
    case file_format::metis:
      return detail::metis_reader(input, options).read();
    case file_format::pajek:
      return detail::pajek_reader(input, options).read();
    case file_format::gml:
      return read_gml(input, options);
    case file_format::graphml:
      return read_graphml(input, options);
    case file_format::gexf:
      return read_gexf(input, options);
    default:
      return detail::read_edge_list(std::move(input), options);
  }
}

/// The same for a file, which may be gzipped. The path `-` is standard input.
[[nodiscard]] inline network read_graph(const std::filesystem::path& path,
                                        const read_options& options = {}) {
  return read_graph(read_text(path, options.encoding, options.limits), options);
}

/// The same for a stream. METIS, and Matrix Market without a banner, then need `options.format`.
[[nodiscard]] inline network read_graph(std::istream& in, const read_options& options = {}) {
  return read_graph(read_text(in, "input", options.encoding, options.limits), options);
}

}  // namespace cheeger
