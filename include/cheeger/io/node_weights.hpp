// Reads a number for each node, such as the degrees that a random graph should have.
#pragma once
#include <cheeger/io/detail/table/node_weights_reader.hpp>
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>
#include <cheeger/io/read_text.hpp>

#include <filesystem>
#include <vector>

namespace cheeger {

/// A number for each of some named nodes.
struct node_weights {
  std::vector<double> weights;  ///< In the order of the file. Each is finite, and 0 or more.
  node_names names;  ///< One for each weight. They are 0, 1, 2, ... if the file has none.
};

/// Reads a weight, or a name and a weight, from each line. A header is skipped if it calls the last
/// column weight or degree.
/// @throws io_error, with the line and the cause, if the text is broken, ambiguous or past a limit.
/// @cost Time and memory are linear in the text.
[[nodiscard]] inline node_weights read_node_weights(const input_text& input,
                                                    const read_options& options = {}) {
  node_weights read;
  read.names = detail::read_weight_rows(input, options, read.weights);
  return read;
}

/// The same for a file, which may be gzipped. The path `-` is standard input.
[[nodiscard]] inline node_weights read_node_weights(const std::filesystem::path& path,
                                                    const read_options& options = {}) {
  return read_node_weights(read_text(path, options.encoding, options.limits), options);
}

}  // namespace cheeger
