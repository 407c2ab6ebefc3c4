#include <cheeger/profile/exact_profile.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <vector>

#include "support/cut_oracle.hpp"
#include "support/graphs.hpp"
#include "support/profile_oracle.hpp"

TEST_CASE_TEMPLATE("no set lies below the exact profile", Model, CHEEGER_GRAPH_MODELS) {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    CAPTURE(seed);
    const auto list = test::random_edges<typename Model::weight>(
        {.max_vertices = 9, .connected = true, .seed = seed});
    const auto exact = cheeger::exact_profile(Model(list).graph);
    for (const auto& found : exact.curves) oracle::check_profile(list, found.points);
    for (const auto& point : exact.at(cheeger::curve::connected)) CHECK(point.pieces == 1);
    for (std::uint64_t set = 1; set >> list.vertices == 0; ++set) {
      const auto members = test::members_of<int>(set);
      const auto count = oracle::count_cut(list, members);
      if (count.volume > count.rest - 1e-9) continue;
      const auto holds_it = [&](cheeger::curve kind) {
        const auto* point = exact.at(kind).find(members.size());
        return point != nullptr && point->conductance <= count.conductance() * (1 + 1e-12);
      };
      CHECK(holds_it(cheeger::curve::best));
      if (oracle::count_pieces(list, members) == 1) CHECK(holds_it(cheeger::curve::connected));
    }
  }
}

TEST_CASE("the exact profile settles a tie of volumes by size, and has a limit") {
  const auto star = cheeger::exact_profile(test::make_csr(test::star(4)));
  CHECK(star.at(cheeger::curve::best).size() == 3);
  CHECK(star.at(cheeger::curve::connected).size() == 1);
  CHECK(cheeger::exact_profile(test::make_csr(test::barbell()))
            .at(cheeger::curve::best)
            .best()
            .conductance == 1.0 / 7);
  CHECK_THROWS_AS((void)cheeger::exact_profile(test::make_csr(test::path(31))), std::length_error);
}
