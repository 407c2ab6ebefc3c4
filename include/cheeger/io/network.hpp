// What every reader takes and gives, whatever the format. The rules are in docs/formats.md.
#pragma once
#include <cheeger/graph/builder.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/support/detail/require.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace cheeger {

/// A file that cannot be read or written. The message is one line, with the place and the cause.
/// If an option would settle the matter, the message names it, and mentioned_options() lists it.
class io_error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The formats of graph files.
enum class file_format : std::uint8_t {
  detect,         ///< Tell the format from the file's first lines, or else from its name.
  edge_list,      ///< One edge on each line, with any separator. CSV is such a list.
  konect,         ///< KONECT's edge lists, whose first comment gives the kind of network.
  matrix_market,  ///< A sparse or dense adjacency matrix.
  metis,          ///< A line of neighbours for each node, as in METIS, Chaco and KaHIP.
  pajek,          ///< A Pajek network, or the first one of a project file.
  gml,            ///< The Graph Modelling Language.
  graphml,        ///< GraphML.
  gexf,           ///< Gephi's GEXF.
};

/// The names of one format.
struct format_names {
  file_format format;      ///< The format.
  std::string_view word;   ///< One word in lower case, for a user to type.
  std::string_view title;  ///< Its name in a sentence.
};

/// Every format that can be read.
inline constexpr auto file_formats = std::to_array<format_names>({
    {file_format::edge_list, "edgelist", "edge list"},
    {file_format::konect, "konect", "KONECT"},
    {file_format::matrix_market, "mtx", "Matrix Market"},
    {file_format::metis, "metis", "METIS"},
    {file_format::pajek, "pajek", "Pajek"},
    {file_format::gml, "gml", "GML"},
    {file_format::graphml, "graphml", "GraphML"},
    {file_format::gexf, "gexf", "GEXF"},
});

/// Gives the format's name in a sentence, or nothing for file_format::detect.
[[nodiscard]] inline std::string_view format_title(file_format format) {
  for (const format_names& known : file_formats) {
    if (known.format == format) return known.title;
  }
  return {};
}

/// A file that is past one of these limits is refused before memory is spent on it.
struct read_limits {
  std::uint64_t nodes = 250'000'000;    ///< The most nodes. More than 4,294,967,295 are never read.
  std::uint64_t edges = 4'000'000'000;  ///< The most edges, with repeats counted.
  /// The most bytes that gzip data may unzip to. If unset, it is 256 MiB, or 200 times the gzip
  /// data if that is more.
  std::optional<std::uint64_t> bytes{};
  std::uint64_t depth = 1000;  ///< The deepest nesting of lists in GML or of elements in XML.
};

/// How to read a file. What is left unset is told from the file, which is refused if it is
/// ambiguous.
struct read_options {
  file_format format = file_format::detect;  ///< Read the file as this, whatever it looks like.
  std::optional<bool> weighted{};  ///< True demands weights, and false ignores any that there are.
  std::optional<bool> header{};    ///< Whether a table's first line is a header, and not data.
  /// The column or edge attribute that holds the weights: its name, or a column's number from 1.
  std::string weight{};
  std::optional<char> separator{};      ///< Between fields. A space is any run of spaces and tabs.
  std::optional<bool> decimal_comma{};  ///< True reads 1,234 as a fraction, and false 1.234.
  bool comments = true;                 ///< Skip the lines that start with `#` or `%`.
  std::string encoding = "UTF-8";       ///< The text's encoding, by any name that iconv knows.
  std::string group_attribute{};        ///< A node attribute to return as `network::group_labels`.
  read_limits limits{};                 ///< The largest file to accept.
  bool lengths = false;  ///< Weights are lengths: a repeated pair keeps the least, not the sum.
  bool keep_apostrophes = false;  ///< In an edge list, read `'=a` as it stands, and not as `=a`.
};

/// How a file was read, and what was in it that is not in the graph.
struct read_summary : build_summary {
  file_format format = file_format::edge_list;  ///< The format that it was read as.
  std::string weight_source{};  ///< Such as "column 3" or "attribute 'value'". Empty if unweighted.
  std::size_t title_lines = 0;  ///< Lines above the header or the edges, other than comments.
  std::string header{};         ///< The line that was taken for the header, if any.
  bool header_is_a_guess = false;  ///< It does not name the ends, but is text above numbers.
  std::vector<std::string> ignored_columns{};  ///< Columns or edge attributes that were not used.
  std::size_t commented_edges = 0;             ///< Comments that look like edges, such as `#1 2`.
  /// Two nodes that may have been meant as one, such as 7.0 and 7.
  std::optional<std::pair<std::string, std::string>> lookalikes{};
  std::vector<std::string> remarks{};  ///< Whatever else the user should be told, a line each.
  std::size_t guarded_names = 0;       ///< Names such as `'=a`, whose apostrophe was taken off.
};

/// A graph with the names of its nodes. If all names are whole numbers, vertices follow their
/// rising order; otherwise the order in which the file first mentions them. Formats that number
/// their nodes keep that order.
struct network {
  using plain_graph = csr_graph<std::uint32_t>;  ///< The graph of a file without weights.
  using weighted_graph = csr_graph<std::uint32_t, double>;  ///< The graph of a file with weights.

  std::variant<plain_graph, weighted_graph> graph;  ///< Reach it with std::visit.
  node_names names;                                 ///< The name of each vertex.
  read_summary summary;                             ///< What was skipped, dropped or merged.
  /// If a group attribute was asked for, its value at each vertex. Empty text is no group.
  std::vector<std::string> group_labels{};
  /// If the file has two kinds of node, the number of the first kind, which come first.
  std::optional<std::size_t> left_nodes{};

  /// Tells whether `graph` holds a weighted_graph.
  [[nodiscard]] bool weighted() const { return std::holds_alternative<weighted_graph>(graph); }
};

/// The whole text of a file, as read_text gives it.
struct input_text {
  std::string name;  ///< What messages call it. Its extension may give the format.
  std::string text;  ///< In UTF-8, without a byte-order mark and without NUL bytes.

  /// @cond
  /// The number, from 1, of the line that holds this byte. Lines end with LF, CRLF or CR.
  [[nodiscard]] std::size_t line_at(std::size_t offset) const {
    std::size_t line = 1;
    for (std::size_t i = 0; i < offset; ++i) {
      if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n')) ++line;
    }
    return line;
  }

  [[noreturn]] void fail(const auto&... cause) const {
    detail::fail<io_error>(name, ": ", cause...);
  }
  [[noreturn]] void fail_at(std::size_t offset, const auto&... cause) const {
    detail::fail<io_error>(name, ", line ", line_at(offset), ": ", cause...);
  }
  /// @endcond
};

}  // namespace cheeger
