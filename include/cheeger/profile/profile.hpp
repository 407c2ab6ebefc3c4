// A network community profile, which is the set of least conductance that is known in each size
// bin, and a lower bound under one.
#pragma once
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/profile/detail/bin_tables.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <optional>
#include <stdexcept>
#include <tuple>
#include <utility>
#include <vector>

namespace cheeger {

/// The bin of a size below 10^12. There is one for each size up to 100, which is the size itself,
/// and then one for each floor(20 log10 size).
[[nodiscard]] constexpr std::size_t size_bin(std::size_t size) {
  if (size <= detail::exact_sizes) return size;
  const auto octave = static_cast<std::size_t>(std::bit_width(size)) - 5;
  const std::size_t guess = detail::bin_guesses[octave * 16 + (size >> octave) % 16];
  return guess + (size >= detail::bin_starts[guess + 1] ? 1 : 0);
}

/// The least size in a bin.
[[nodiscard]] constexpr std::size_t bin_start(std::size_t bin) { return detail::bin_starts[bin]; }

/// A set on a profile.
template <class Vertex, class Volume>
struct profile_point : community<Vertex, Volume> {
  std::size_t pieces = 1;  ///< How many connected pieces the members fall into.
  /// On the curve of known groups: the group is the greater side of its cut, and the members are
  /// all that lies outside it.
  bool complement = false;
  /// Compares every field.
  bool operator==(const profile_point&) const = default;
};

/// A range of points by rising size, at most one in a bin. Each is the lesser side of its cut:
/// the one with less volume or, on a tie, fewer vertices. Its memory is that of these sets.
template <class Vertex, class Volume>
class profile {
 public:
  using point = profile_point<Vertex, Volume>;  ///< What the range holds.

  /// Keeps a measured lesser side if it is the best in its bin, and says whether. Ties go to the
  /// smaller set, then to the lower members, so the order of offers never matters.
  bool offer(point set) {
    const auto place = first_from(size_bin(set.size()));
    if (place == end() || size_bin(place->size()) != size_bin(set.size())) {
      points_.insert(place, std::move(set));
      return true;
    }
    if (!better(set, *place)) return false;
    points_[static_cast<std::size_t>(place - begin())] = std::move(set);
    return true;
  }

  /// Measures a set of your own in g, and offers the lesser side of its cut.
  /// @throws std::invalid_argument if the set or the rest has no volume.
  /// @cost O(n + the volume of the set).
  template <undirected_graph G>
  bool add(const G& g, const vertex_span<G>& members) {
    auto set = cheeger::lesser_side(g, members);
    const std::size_t pieces = cheeger::connected_components(g, set.members).size();
    return offer({std::move(set), pieces});
  }

  /// Takes the lower envelope with another profile of the same graph.
  void merge(profile other) {
    for (point& set : other.points_) offer(std::move(set));
  }

  /// Gives up its points, by rising size.
  [[nodiscard]] std::vector<point> release() && { return std::move(points_); }

  /// The point in the bin of this size, or null.
  [[nodiscard]] const point* find(std::size_t size) const {
    const auto place = first_from(size_bin(size));
    return place != end() && size_bin(place->size()) == size_bin(size) ? &*place : nullptr;
  }

  /// The point of least conductance.
  /// @throws std::out_of_range if the profile is empty.
  [[nodiscard]] const point& best() const {
    detail::require<std::out_of_range>(!empty(), "profile: an empty profile has no best set");
    return *std::min_element(begin(), end(), better);
  }

  /// The smallest point.
  [[nodiscard]] auto begin() const { return points_.begin(); }
  /// Past the largest point.
  [[nodiscard]] auto end() const { return points_.end(); }
  /// The number of points.
  [[nodiscard]] std::size_t size() const { return points_.size(); }
  /// Whether there is no point.
  [[nodiscard]] bool empty() const { return points_.empty(); }
  /// Compares every point.
  bool operator==(const profile&) const = default;

 private:
  static bool better(const point& a, const point& b) {
    const detail::cut_ratio<Volume> first{a.cut, a.volume};
    const detail::cut_ratio<Volume> second{b.cut, b.volume};
    if (first < second || second < first) return first < second;
    if (a.size() != b.size()) return a.size() < b.size();
    // Floating sums of one set can differ in their last digit.
    return std::tie(a.members, b.complement, a.cut, a.volume) <
           std::tie(b.members, a.complement, b.cut, b.volume);
  }

  [[nodiscard]] auto first_from(std::size_t bin) const {
    return std::partition_point(begin(), end(),
                                [&](const point& set) { return set.size() < bin_start(bin); });
  }

  std::vector<point> points_;
};

/// The profile of a graph of type G.
template <class G>
using profile_for = profile<vertex_t<G>, volume_t<G>>;

/// The chance, over the seed, that any point of a bound is too high.
inline constexpr double bound_error_chance = 1e-6;

/// The lower bound in one size bin.
struct bound_point {
  std::size_t size = 0;    ///< The least size in the bin.
  double conductance = 0;  ///< No set in the bin has less.
  /// The bound that counting or enumeration proves alone. It has no chance of error.
  detail::cut_ratio<double> counted{0, 1};
};

/// A lower bound under a profile, from conductance_bound: no set lies below it.
struct profile_bound {
  std::vector<bound_point> points{};  ///< By rising size.
  /// A lower bound on the second eigenvalue of the normalised Laplacian. There is none if the
  /// passes ran out first, or if counting alone proves more.
  std::optional<double> eigenvalue{};
  std::size_t vertices = 0;  ///< Of the part that was bounded.
  std::size_t edges = 0;     ///< Of the same part.
  bool stopped = false;      ///< It was cut short, so it is true but lower than it could be.

  /// The point in the bin of this size, or null.
  [[nodiscard]] const bound_point* find(std::size_t size) const {
    const auto found = std::ranges::find(points, bin_start(size_bin(size)), &bound_point::size);
    return found == points.end() ? nullptr : &*found;
  }

  /// Whether no set in the bin of this one can be better.
  template <class Vertex, class Volume>
  [[nodiscard]] bool proves_optimal(const community<Vertex, Volume>& set) const {
    const bound_point* point = find(set.size());
    const detail::cut_ratio<double> found{static_cast<double>(set.cut),
                                          static_cast<double>(set.volume)};
    return point != nullptr && !(point->counted < found);
  }
};

}  // namespace cheeger
