// What local_community is told, and what it returns.
#pragma once
#include <cheeger/measures/conductance.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace cheeger {

enum class local_method : std::uint8_t { pagerank, heat };

struct local_options {
  local_method method = local_method::pagerank;
  /// Look for a set of low conductance with about this many vertices: from half to twice as many.
  std::optional<std::size_t> size{};
  /// Diffuse once, to this tolerance. Without a size, take the prefix of least conductance.
  std::optional<double> tolerance{};
  /// Of PageRank's lazy walk, from 1e-6 to 1. By default 0.05, or 0.01 with a size or tolerance.
  std::optional<double> teleport{};
  /// Of the heat kernel, from 0.001 to 500. By default 3, or 10 with a size or tolerance.
  std::optional<double> time{};
};

struct sweep_point {
  std::size_t size = 0;
  double conductance = 0;

  bool operator==(const sweep_point&) const = default;
};

template <class Vertex, class Volume>
struct local_result : community<Vertex, Volume> {
  /// The least conductance that a sweep met at each size, from the seeds' to the last one swept.
  std::vector<sweep_point> profile;

  bool operator==(const local_result&) const = default;
};

template <class G>
using local_result_for = local_result<vertex_t<G>, volume_t<G>>;

}  // namespace cheeger
