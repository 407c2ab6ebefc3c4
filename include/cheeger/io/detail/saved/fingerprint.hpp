// A hash by which saved results recognise their graph.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/io/detail/text/name_spelling.hpp>
#include <cheeger/io/node_names.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace cheeger::detail {

/// Fixed here, and not shared with the random streams, because files store what comes of it.
[[nodiscard]] constexpr std::uint64_t stir(std::uint64_t hash, std::uint64_t value) {
  constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
  hash = (hash ^ value) * golden_ratio;
  return hash ^ (hash >> 29U);
}

[[nodiscard]] inline std::uint64_t stir(std::uint64_t hash, std::string_view name) {
  for (const char c : name) hash = stir(hash, static_cast<unsigned char>(c));
  return stir(hash, name.size());
}

/// 16 hexadecimal digits that depend on the names, edges and weights, but not on their order. It
/// guards against mix-ups, not against forgery. Time O(n + m).
template <undirected_graph G>
[[nodiscard]] std::string fingerprint(const G& g, const node_names& names) {
  check_names(names, cheeger::num_vertices(g));
  std::vector<std::uint64_t> hashes(names.size());
  for (std::size_t u = 0; u < names.size(); ++u) hashes[u] = stir(0, names[u]);
  std::uint64_t sum = 0;
  for (std::size_t u = 0; u < names.size(); ++u) {
    std::uint64_t around = 0;
    for_each_neighbor(g, u, [&](auto v, auto weight) {
      const auto bits = std::bit_cast<std::uint64_t>(static_cast<double>(weight));
      around += hashes[at(v)] * (stir(bits >> 32U, bits) | 1U);
    });
    sum += stir(hashes[u], around);
  }
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text(digits.size(), '0');
  for (char& digit : text) digit = digits[(sum = std::rotl(sum, 4)) % digits.size()];
  return text;
}

}  // namespace cheeger::detail
