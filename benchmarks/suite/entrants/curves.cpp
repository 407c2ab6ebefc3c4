// The library's curves, each alone, at each effort.
#include <cheeger/profile/community_profile.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>

#include "suite/entrant.hpp"

namespace {

suite::entrant curve_entrant(cheeger::curve kind, const std::string& setting, std::size_t rounds) {
  return {std::string(name_of(kind)) + setting,
          [=](const auto& g, auto& found, std::uint64_t seed) {
            const auto result =
                cheeger::community_profile(g, {.curves = {kind}, .rounds = rounds, .seed = seed});
            for (const auto& set : result.at(kind)) {
              found.state({set.members, set.conductance, static_cast<double>(set.cut),
                           static_cast<double>(set.volume)});
            }
          }};
}

std::array<suite::entrant, 3> at_each_effort(cheeger::curve kind) {
  return {curve_entrant(kind, "/fast", cheeger::effort::fast),
          curve_entrant(kind, "/default", cheeger::effort::standard),
          curve_entrant(kind, "/deep", cheeger::effort::deep)};
}

[[maybe_unused]] const std::array searched_curves{
    at_each_effort(cheeger::curve::best), at_each_effort(cheeger::curve::connected),
    at_each_effort(cheeger::curve::spectral), at_each_effort(cheeger::curve::flow)};

// Effort does not change it.
const suite::entrant bag_of_whiskers = curve_entrant(cheeger::curve::whiskers, "", 1);

}  // namespace
