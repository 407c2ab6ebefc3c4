// What every reader takes and gives, whatever the format.
#pragma once
#include <cheeger/graph/builder.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/io/node_names.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace cheeger {

/// A file that cannot be read or written. The message is one line, with the place and the cause.
class io_error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

enum class file_format : std::uint8_t {
  detect,  ///< From the file's name and first lines.
  edge_list,
  konect,
  matrix_market,
  metis,
  pajek,
  gml,
  graphml,
  gexf,
};

/// A file past one of these is refused before memory is spent on it. Messages call them
/// --max-nodes, --max-file-edges, --max-bytes and --max-depth.
struct read_limits {
  std::uint64_t nodes = 250'000'000;  ///< No graph has more than 4,294,967,295, whatever this says.
  std::uint64_t edges = 4'000'000'000;
  /// Of gzipped text, once unzipped. If unset, 256 MiB or 200 times the gzip data, if that is more.
  std::optional<std::uint64_t> bytes{};
  std::uint64_t depth = 1000;  ///< Of lists or elements within one another.
};

/// What is left unset is settled from the file. Messages name these as the program's flags:
/// --unweighted is `weighted = false`.
struct read_options {
  file_format format = file_format::detect;
  std::optional<bool> weighted{};
  std::optional<bool> header{};
  std::string weight{};  ///< The name of a column or edge attribute, or a column's number from 1.
  std::optional<char> separator{};      ///< A space stands for any run of spaces and tabs.
  std::optional<bool> decimal_comma{};  ///< Or a decimal point.
  bool comments = true;                 ///< Lines that start with # or % are skipped.
  std::string encoding = "UTF-8";       ///< Any name that iconv knows.
  std::string group_attribute{};  ///< A node attribute, to be returned as `network::group_labels`.
  read_limits limits{};
  bool lengths = false;  ///< Weights are lengths, so of a repeated pair's the least counts.
  bool keep_apostrophes = false;  ///< In an edge list, read '@ann as it stands, and not as @ann.
};

/// What was in the file and is not in the graph.
struct read_summary : build_summary {
  file_format format = file_format::edge_list;
  std::string
      weight_source{};  ///< Such as "column 3" or "attribute 'value'", if there are weights.
  std::size_t title_lines = 0;     ///< Text above the header or the edges, other than comments.
  std::string header{};            ///< The line that was taken for the header, if any.
  bool header_is_a_guess = false;  ///< It does not name the ends, but is text above numbers.
  std::vector<std::string> ignored_columns{};
  std::size_t commented_edges = 0;  ///< Comments such as `#1 2`.
  /// Two nodes that may have been meant as one, such as 7.0 and 7.
  std::optional<std::pair<std::string, std::string>> lookalikes{};
  std::vector<std::string> remarks{};  ///< Whatever else the user should be told, a line each.
  std::size_t guarded_names = 0;       ///< Such as '@ann in an edge list, which was read as @ann.
};

/// A graph with the names of its nodes. If all names are whole numbers, vertices follow their
/// rising order; otherwise the order in which the file first mentions them. Formats that number
/// their nodes keep that order.
struct network {
  using plain_graph = csr_graph<std::uint32_t>;
  using weighted_graph = csr_graph<std::uint32_t, double>;

  std::variant<plain_graph, weighted_graph> graph;
  node_names names;
  read_summary summary;
  /// If a group attribute was asked for, its value at each vertex. Empty text is no group.
  std::vector<std::string> group_labels{};
  /// If the file has two kinds of node, the number of the first kind, which come first.
  std::optional<std::size_t> left_nodes{};

  [[nodiscard]] bool weighted() const { return std::holds_alternative<weighted_graph>(graph); }
};

}  // namespace cheeger
