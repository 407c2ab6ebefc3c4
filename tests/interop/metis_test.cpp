#include <cheeger/interop/metis.hpp>
#include <cheeger/measures/conductance.hpp>
#include <cheeger/profile/community_profile.hpp>
#include <cheeger/support/executor.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <stdexcept>
#include <vector>

#include "support/graphs.hpp"

namespace {

/// The cycle 0-1-2-3.
std::vector<std::uint8_t> metis_on_square(const std::vector<double>& weights, double share = 0.5) {
  const std::vector<std::size_t> offsets{0, 2, 4, 6, 8};
  const std::vector<std::uint32_t> heads{1, 3, 0, 2, 1, 3, 0, 2};
  const std::vector<double> volumes(4, 1);
  return cheeger::metis_bisector({offsets, heads, weights, volumes, share});
}

auto flow_curve_by(const auto& g, const cheeger::bisector& bisector, std::size_t threads = 1) {
  return cheeger::community_profile(g, {.curves = {cheeger::curve::flow},
                                        .rounds = 2,
                                        .executor = cheeger::threads(threads),
                                        .bisector = bisector})
      .at(cheeger::curve::flow);
}

}  // namespace

TEST_CASE("metis_bisector heeds the weights and the share") {
  const auto across = metis_on_square({9, 1, 9, 1, 1, 9, 1, 9});
  CHECK((across[0] == across[1] && across[1] != across[2] && across[2] == across[3]));
  const auto along = metis_on_square({1, 9, 1, 9, 9, 1, 9, 1});
  CHECK((along[0] == along[3] && along[0] != along[1] && along[1] == along[2]));
  CHECK(std::ranges::count(metis_on_square({}, 0.25), 1) == 1);
}

TEST_CASE("metis_bisector refuses what METIS cannot take") {
  CHECK_THROWS_WITH_AS(metis_on_square(std::vector(8, 2.5)),
                       doctest::Contains("must be positive integers, got 2.5"),
                       std::invalid_argument);
  CHECK_THROWS_AS(metis_on_square(std::vector(8, 1e19)), std::overflow_error);
  CHECK_THROWS_AS(metis_on_square({1, 1}), std::invalid_argument);
  CHECK_THROWS_AS(metis_on_square({}, 1), std::invalid_argument);
  CHECK_THROWS_AS((void)cheeger::metis_bisector({}), std::invalid_argument);
}

#ifdef __GLIBC__
// NOLINTBEGIN(cert-msc*,misc-predictable-rand,*-random-generator-seed): rand() is what is tested.
TEST_CASE("metis_bisector leaves rand() where it was") {
  std::srand(7);
  const std::array expected{std::rand(), std::rand()};
  std::srand(7);
  CHECK(std::rand() == expected[0]);
  metis_on_square({});
  CHECK(std::rand() == expected[1]);
}
// NOLINTEND(cert-msc*,misc-predictable-rand,*-random-generator-seed)
#endif

TEST_CASE("metis_bisector leaves signal handlers as they were") {
  for (const int number : {SIGABRT, SIGTERM}) {
    struct sigaction ours {};
    struct sigaction before {};
    struct sigaction after {};
    ours.sa_sigaction = [](int /*number*/, siginfo_t* /*info*/, void* /*context*/) {};
    ours.sa_flags = SA_SIGINFO | SA_RESTART;
    sigaction(number, &ours, &before);
    metis_on_square({});
    sigaction(number, &before, &after);
    CHECK((after.sa_sigaction == ours.sa_sigaction));
    CHECK((after.sa_flags & ours.sa_flags) == ours.sa_flags);
  }
}

TEST_CASE_TEMPLATE("the flow curve through METIS is the same on any number of threads", Model,
                   test::plain_csr, test::decimal_csr) {
  const Model model(test::grid(8, 20));
  std::atomic<int> calls = 0;
  const auto points = flow_curve_by(model.graph, [&](const cheeger::bisection_task& task) {
    ++calls;
    return cheeger::metis_bisector(task);
  });
  CHECK(calls > 4);
  CHECK(points.best().cut == 8);
  for (const auto& set : points) CHECK(set.cut == cheeger::cut(model.graph, set.members));
  CHECK((flow_curve_by(model.graph, cheeger::metis_bisector, 3) == points));
}

TEST_CASE("the flow curve checks a bisector's answer, and ends if that has one side") {
  const test::plain_csr model(test::grid(5, 6));
  const auto answering = [](std::size_t missing, std::uint8_t side) -> cheeger::bisector {
    return [=](const cheeger::bisection_task& task) {
      return std::vector<std::uint8_t>(task.volumes.size() - missing, side);
    };
  };
  CHECK_THROWS_WITH(flow_curve_by(model.graph, answering(1, 0)),
                    "community_profile: the bisector gave 29 sides for 30 vertices");
  CHECK_THROWS_WITH(flow_curve_by(model.graph, answering(0, 2)),
                    "community_profile: the bisector's sides must be 0 or 1, got 2");
  CHECK(!flow_curve_by(model.graph, answering(0, 0)).empty());
}
