// Small social networks fall; large ones dip and then rise. The 2008 paper's figures 3 and 4.
#include <array>
#include <string>
#include <string_view>

#include "sections.hpp"

namespace reproduce {

void small_social(study& work) {
  constexpr std::array<std::string_view, 4> names{"karate", "dolphins", "football", "netscience"};
  shapes_table();
  work.for_each_real(names, [&](const std::string& name, const graph& g) {
    work.save(name, chart_svg(describe(name, profile_of(g))));
  });
}

void large_social(study& work) {
  shapes_table();
  work.for_each_real(large_networks, [&](const std::string& name, const graph& g) {
    const profile& found = work.real_profile(name, g);
    auto plot = describe_with_null(name, found, g);
    draw(plot, found, curve::whiskers);
    work.save(name, chart_svg(plot));
  });
}

}  // namespace reproduce
