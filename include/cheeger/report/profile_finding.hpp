// What a profile says, in sentences: its best set and its shape, and how it lies against the
// rewired copies, the lower bound and the known groups. docs/report.md gives the rules.
#pragma once
#include <cheeger/profile/profile_options.hpp>
#include <cheeger/profile/size_bins.hpp>
#include <cheeger/report/finding.hpp>
#include <cheeger/report/wording.hpp>
#include <cheeger/support/error.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <iterator>
#include <map>
#include <optional>
#include <string>

namespace cheeger {

namespace detail {

/// The search's curve that reaches lowest, the first on a tie. Null if none has a set.
template <class Vertex, class Volume>
[[nodiscard]] const profile_curve<Vertex, Volume>* lowest_curve(
    const profile_result<Vertex, Volume>& result) {
  const profile_curve<Vertex, Volume>* lowest = nullptr;
  for (const auto& found : result.curves) {
    if (found.null != 0 || found.kind == curve::groups || found.points.empty()) continue;
    if (!lowest || found.points.best().conductance < lowest->points.best().conductance) {
      lowest = &found;
    }
  }
  return lowest;
}

/// The least in the bin of this size, over the rewired copies' curves of this kind.
template <class Vertex, class Volume>
[[nodiscard]] std::optional<double> rewired_conductance(
    const profile_result<Vertex, Volume>& result, curve kind, std::size_t size) {
  std::optional<double> least;
  for (const auto& copy : result.curves) {
    if (copy.null == 0 || copy.kind != kind) continue;
    if (const auto* set = copy.points.find(size)) {
      least = std::min(set->conductance, least.value_or(set->conductance));
    }
  }
  return least;
}

/// Ratios between two curves, one in each bin that they share.
class curve_ratios {
 public:
  void add(std::size_t size, double ratio) {
    const std::size_t bin = size_bin(size);
    const double width =
        std::log(static_cast<double>(bin_start(bin + 1)) / static_cast<double>(bin_start(bin)));
    ratios_.emplace(ratio, width);
    width_ += width;
  }

  [[nodiscard]] std::size_t size() const { return ratios_.size(); }
  [[nodiscard]] bool empty() const { return ratios_.empty(); }
  [[nodiscard]] double highest() const { return ratios_.rbegin()->first; }
  [[nodiscard]] std::size_t count_above(double ratio) const {
    return at(std::distance(ratios_.upper_bound(ratio), ratios_.end()));
  }

  /// The median along the plot's logarithmic axis. Most bins are of small sizes, so a plain median
  /// would speak for those alone.
  [[nodiscard]] double typical() const {
    double passed = 0;
    for (const auto& [ratio, width] : ratios_) {
      passed += width;
      if (2 * passed >= width_) return ratio;
    }
    return highest();
  }

 private:
  std::multimap<double, double> ratios_;
  double width_ = 0;
};

template <class Vertex, class Volume>
class profile_reader {
 public:
  profile_reader(const profile_result<Vertex, Volume>& result,
                 const profile_curve<Vertex, Volume>& lowest)
      : result_(result), kind_(lowest.kind), sets_(lowest.points), best_(sets_.best()) {}

  [[nodiscard]] finding read() const {
    finding told{concat("The best set found has ", counted(best_.size(), "node"),
                        best_.pieces > 1 ? concat(" in ", counted(best_.pieces, "piece")) : "",
                        ", and conductance ", significant(best_.conductance), '.')};
    told.add("Shape", shape());
    told.add("Pieces", pieces());
    told.add("Against chance", against_chance());
    told.add("Room below", room_below());
    told.add("Known groups", known_groups());
    if (result_.stopped) told.add("Caution", "The search was interrupted before its end.");
    return told;
  }

 private:
  static constexpr double clear_change = 2;  // A smaller factor is no dip and no rise.

  /// Past half the nodes a set must be of low degrees, so every profile rises there.
  [[nodiscard]] std::size_t half() const { return std::max(result_.vertices / 2, best_.size()); }

  [[nodiscard]] std::string shape() const {
    std::size_t largest = 0;
    for (const auto& set : sets_) largest = set.size() <= half() ? set.size() : largest;
    if (largest < 4 * sets_.begin()->size()) return "";
    // The least of the last octave, so that one poor set at the end is no rise.
    const std::size_t large = (largest + 1) / 2;
    double late = 1;
    for (const auto& set : sets_) {
      if (large <= set.size() && set.size() <= largest) late = std::min(late, set.conductance);
    }
    const bool dips = sets_.begin()->conductance >= clear_change * best_.conductance;
    const std::string at_best = counted(best_.size(), "node");
    const std::string octave = concat(with_commas(large), " to ", counted(largest, "node"));
    const std::string at_end =
        concat(" The best set found of ", octave, " has conductance ", significant(late), ", ",
               times_as_high(late / best_.conductance), '.');
    if (late >= clear_change * best_.conductance) {
      return concat(dips ? "The profile dips to " : "The profile is lowest at ", at_best,
                    " and then rises.", at_end);
    }
    if (!dips) return "The profile has no clear dip: its least is over half its first value.";
    if (best_.size() >= large) {
      return concat("The profile falls as sets grow, and is lowest among large ones, of ", octave,
                    '.');
    }
    return concat("The profile falls to ", at_best, ", and large sets come near that.", at_end);
  }

  [[nodiscard]] std::string pieces() const {
    std::size_t larger = 0;
    std::size_t split = 0;
    for (const auto& set : sets_) {
      if (set.size() <= best_.size() || set.size() > half()) continue;
      ++larger;
      split += set.pieces > 1 ? 1U : 0U;
    }
    if (larger < 2 || 2 * split <= larger) return "";
    return concat(
        "From the best set's size up to half the graph, the sets are mostly unions of separate "
        "pieces: ",
        split, " of ", larger, " are not connected.");
  }

  [[nodiscard]] std::string against_chance() const {
    if (result_.nulls > 0 && result_.unchanged_nulls == result_.nulls) {
      return "No two edges can be swapped, so the rewired copy is the graph itself.";
    }
    curve_ratios ratios;
    for (const auto& set : sets_) {
      if (const auto rewired = rewired_conductance(result_, kind_, set.size())) {
        ratios.add(set.size(), *rewired / set.conductance);
      }
    }
    if (ratios.empty()) return "";
    std::string text =
        result_.nulls > 1 ? concat("In ", result_.nulls, " rewired copies") : "In a rewired copy";
    text += " with the same degrees, ";
    if (const auto rewired = rewired_conductance(result_, kind_, best_.size())) {
      text +=
          concat("the least conductance found at the best set's size is ", significant(*rewired),
                 ", ", times_as_high(*rewired / best_.conductance), ". Over all sizes, ");
    }
    return concat(text, "the rewired curve is typically ", times_as_high(ratios.typical()),
                  "; the graph's own is lower at ", ratios.count_above(1), " of ",
                  counted(ratios.size(), "size"), '.');
  }

  [[nodiscard]] std::string room_below() const {
    curve_ratios ratios;
    std::size_t proven = 0;
    for (const auto& set : sets_) {
      const bound_point* bound = result_.bound.find(set.size());
      if (bound == nullptr || bound->conductance <= 0) continue;
      ratios.add(set.size(), set.conductance / bound->conductance);
      proven += result_.bound.proves_optimal(set) ? 1U : 0U;
    }
    if (ratios.empty()) return "";
    if (proven == sets_.size()) return "Every point is proven optimal at its size.";
    std::string text;
    if (result_.bound.proves_optimal(best_)) {
      text = "The best set is proven optimal at its size. ";
    } else if (const bound_point* bound = result_.bound.find(best_.size())) {
      text = concat("At the best set's size, no set can go below ",
                    rounded_down(bound->conductance), ". ");
    }
    text += concat("The band down to the lower bound typically spans a factor of ",
                   significant(ratios.typical(), 2), ", and at most ",
                   significant(ratios.highest(), 2), "; better sets may lie within it.");
    if (proven > 0) {
      text += concat(' ', proven, " of ", counted(sets_.size(), "point"),
                     proven == 1 ? " is" : " are", " proven optimal.");
    }
    return text;
  }

  [[nodiscard]] std::string known_groups() const {
    const auto known = std::ranges::find_if(result_.curves, [](const auto& found) {
      return found.kind == curve::groups && !found.points.empty();
    });
    if (known == result_.curves.end()) return "";
    const auto& best = known->points.best();
    std::string text = concat("The best known group has ", counted(best.size(), "node"),
                              " and conductance ", significant(best.conductance), '.');
    curve_ratios ratios;
    for (const auto& group : known->points) {
      if (const auto* set = sets_.find(group.size())) {
        ratios.add(group.size(), group.conductance / set->conductance);
      }
    }
    if (ratios.empty()) return text;
    return concat(text, " Beside the set found at the same size, the best group's conductance is ",
                  ratios.size() > 1 ? "typically " : "", times_as_high(ratios.typical()), " (",
                  counted(ratios.size(), "size"), " compared).");
  }

  const profile_result<Vertex, Volume>& result_;
  curve kind_;
  const profile<Vertex, Volume>& sets_;
  const profile_point<Vertex, Volume>& best_;
};

}  // namespace detail

/// Of the curve that reaches lowest. "Typically" is the median along the axis of sizes.
template <class Vertex, class Volume>
[[nodiscard]] finding profile_finding(const profile_result<Vertex, Volume>& result) {
  const auto* lowest = detail::lowest_curve(result);
  if (lowest != nullptr) return detail::profile_reader<Vertex, Volume>(result, *lowest).read();
  if (result.bound.points.empty()) return {"No search found a set."};
  const auto least = std::ranges::min(result.bound.points, {}, &bound_point::conductance);
  return {"No set has conductance below " + detail::rounded_down(least.conductance) + '.'};
}

}  // namespace cheeger
