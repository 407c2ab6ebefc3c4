// The graphs that the entrants meet: generated ones, and the user's files.
#pragma once
#include <cheeger/io/network.hpp>
#include <cheeger/io/node_names.hpp>

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "claim.hpp"

namespace suite {

struct named_graph {
  std::string name;
  any_graph graph;            ///< The largest component.
  cheeger::node_names names;  ///< Of its vertices, and then of the nodes outside it.
};

[[nodiscard]] std::vector<std::string> generated_names();
[[nodiscard]] named_graph generate(const std::string& name, std::uint64_t seed);

/// Named after the file, without its extensions.
[[nodiscard]] named_graph load(const std::filesystem::path& file,
                               const cheeger::read_options& options);

}  // namespace suite
