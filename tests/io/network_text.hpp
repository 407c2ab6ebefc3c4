// A network as one line of text, so that a test can state all that a file should read as.
#pragma once
#include <cheeger/io/detail/formats/edge_list.hpp>
#include <cheeger/io/read_text.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cstddef>
#include <set>
#include <sstream>
#include <string>
#include <variant>

namespace test {

/// Such as "a-b:2 b-c:0.5 d", sorted, where d has no edge.
inline std::string network_text(const cheeger::network& network) {
  using cheeger::detail::concat;
  std::multiset<std::string> parts;
  const auto list = [&](const auto& g) {
    for (std::size_t u = 0; u < cheeger::num_vertices(g); ++u) {
      if (cheeger::num_neighbors(g, u) == 0) parts.emplace(network.names[u]);
      cheeger::for_each_neighbor(g, u, [&](auto v, auto weight) {
        if (network.names[v] < network.names[u]) return;
        parts.insert(concat(network.names[u], '-', network.names[v],
                            network.weighted() ? concat(':', weight) : ""));
      });
    }
  };
  std::visit(list, network.graph);
  std::string text;
  for (const std::string& part : parts) text += (text.empty() ? "" : " ") + part;
  return text;
}

inline cheeger::network read_string(const std::string& bytes,
                                    const cheeger::read_options& options = {}) {
  std::istringstream in(bytes);
  return cheeger::detail::read_edge_list(
      cheeger::read_text(in, "input", options.encoding, options.limits), options);
}

inline std::string reading_of(const std::string& bytes, const cheeger::read_options& options = {}) {
  return network_text(read_string(bytes, options));
}

/// Fails the test unless reading throws one line that holds the text.
#define CHECK_REFUSED(message, ...) \
  CHECK_THROWS_WITH_AS(test::reading_of(__VA_ARGS__), doctest::Contains(message), cheeger::io_error)

}  // namespace test
