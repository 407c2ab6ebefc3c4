#include <cheeger/graph/mutual_contacts.hpp>
#include <cheeger/support/random.hpp>

#include <doctest/doctest.h>

#include <cstddef>
#include <cstdint>
#include <set>
#include <stdexcept>
#include <utility>
#include <vector>

#include "support/graphs.hpp"

TEST_CASE("mutual_contacts joins those who wrote to each other outside bulk mail") {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    cheeger::random_stream random(seed);
    const std::uint32_t people = 1 + random.below(9U);
    const std::size_t limit = 1 + random.below(4U);
    cheeger::message_log log{.people = people};
    std::set<std::pair<std::uint32_t, std::uint32_t>> wrote;
    std::size_t bulk = 0;
    for (std::uint32_t left = random.below(30U); left > 0; --left) {
      const std::uint32_t sender = random.below(people);
      std::vector<std::uint32_t> to(random.below(7U));
      for (std::uint32_t& v : to) v = random.below(people);
      log.add(sender, to);
      std::set<std::uint32_t> others(to.begin(), to.end());
      others.erase(sender);
      if (others.size() > limit) {
        ++bulk;
        continue;
      }
      for (const std::uint32_t v : others) wrote.emplace(sender, v);
    }
    test::edge_list expected{people, {}};
    for (const auto& [u, v] : wrote) {
      if (u < v && wrote.contains({v, u})) expected.edges.push_back({u, v});
    }
    const auto found = cheeger::mutual_contacts(log, {limit});
    CHECK(found.graph == test::make_csr(expected));
    CHECK(found.bulk_messages == bulk);
    CHECK(found.one_way_pairs == wrote.size() - 2 * expected.edges.size());
  }
}

TEST_CASE("mutual_contacts refuses a person who is not in the log") {
  cheeger::message_log log{.people = 2};
  log.add(0, std::vector{1U, 2U});
  CHECK_THROWS_AS((void)cheeger::mutual_contacts(log), std::out_of_range);
}
