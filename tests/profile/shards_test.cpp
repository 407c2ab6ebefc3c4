#include <cheeger/profile/community_profile.hpp>
#include <cheeger/profile/detail/runs/search_history.hpp>
#include <cheeger/profile/profile_record.hpp>
#include <cheeger/support/random.hpp>

#include <doctest/doctest.h>

#include <cstddef>
#include <cstdint>
#include <set>
#include <stdexcept>
#include <utility>
#include <vector>

#include "support/graphs.hpp"
#include "support/profile_oracle.hpp"

namespace {

using sharded_graph = cheeger::csr_graph<std::uint32_t, double>;
using shard_record = cheeger::profile_record_for<sharded_graph>;

test::edge_list edges_to_shard() {
  return test::random_edges<double>(
      {.min_vertices = 50, .max_vertices = 60, .connected = true, .seed = 5});
}

shard_record record_of(const sharded_graph& g, const cheeger::profile_options& options) {
  return {options, cheeger::community_profile(g, options)};
}

auto merge_of(const sharded_graph& g, std::vector<shard_record> records) {
  cheeger::profile_merger merger(g);
  for (shard_record& record : records) merger.add(std::move(record));
  return std::move(merger).take();
}

void check_no_curve_is_worse(const shard_record& now, const shard_record& before) {
  for (const auto& found : before.result.curves) {
    CHECK(oracle::lies_below(now.result.at(found.kind, found.null), found.points));
  }
}

}  // namespace

TEST_CASE("a set of rounds holds just the rounds that were entered") {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    cheeger::random_stream random(seed);
    const std::size_t count = 2 + random.below(3U);
    cheeger::detail::round_set rounds;
    std::set<std::pair<std::uint64_t, std::size_t>> done;
    for (int entry = 0; entry < 8; ++entry) {
      const auto part =
          random.chance(0.2) ? cheeger::shard() : cheeger::shard{random.below(count), count};
      const cheeger::detail::shard_rounds added{random.below(2U), part, random.below(20U)};
      rounds.add(added);
      for (std::size_t r = part.index; r < added.end; r += part.count) done.emplace(added.seed, r);
      std::size_t next = part.index;
      while (done.contains({added.seed, next})) next += part.count;
      CHECK(rounds.next(added.seed, part) == next);
      CHECK(rounds.size() == done.size());
    }
    for (std::size_t r = 0; r < 22; ++r) CHECK(rounds.contains(1, r) == done.contains({1, r}));
  }
}

TEST_CASE("shards merge in any order into true curves, and missing ones are named") {
  const auto list = edges_to_shard();
  const auto g = test::make_csr<std::uint32_t, double>(list);
  std::vector<shard_record> shards;
  for (std::size_t i = 0; i < 3; ++i) {
    shards.push_back(record_of(g, {.rounds = 2, .nulls = 1, .shard = {i, 3}}));
    CHECK(shards.back().result.rounds == 1);
  }
  CHECK(shards[0].result.curves == record_of(g, {.rounds = 1, .nulls = 1}).result.curves);
  CHECK(shards[0].result.curves != shards[1].result.curves);

  const auto merged = merge_of(g, shards);
  CHECK(merged.result.rounds == 3);
  CHECK(merged.result.nulls == 1);
  CHECK(merged.corrected_sets == 0);
  CHECK(merged.result.missing_shards().empty());
  oracle::check_profile(list, merged.result.at(cheeger::curve::connected));
  for (const shard_record& part : shards) check_no_curve_is_worse(merged, part);

  const auto partial = merge_of(g, {shards[2], shards[0], shards[2]});
  CHECK(partial.result.missing_shards() == std::vector<cheeger::shard>{{1, 3}});
  const auto completed = merge_of(g, {shards[1], {partial.options, partial.result}});
  CHECK(completed.result.curves == merged.result.curves);
  CHECK(completed.result.history == merged.result.history);

  const auto seeds = merge_of(g, {record_of(g, {.rounds = 1, .nulls = 1, .seed = 2}), shards[0]});
  CHECK(seeds.result.rounds == 2);
  CHECK(seeds.result.nulls == 2);
  CHECK(seeds.result.at(cheeger::curve::best, 1) == shards[0].result.at(cheeger::curve::best, 1));
}

TEST_CASE("a merge believes no number, in the graph or in a rewired copy") {
  const auto g = test::make_csr<std::uint32_t, double>(edges_to_shard());
  const shard_record honest = record_of(g, {.rounds = 1, .nulls = 1});
  shard_record boastful = honest;
  for (auto& found : boastful.result.curves) {
    auto set = found.points.best();
    set.cut /= 2;
    found.points.offer(set);
  }
  const auto merged = merge_of(g, {boastful});
  CHECK(merged.corrected_sets == 4);
  for (const auto& found : honest.result.curves) {
    CHECK(merged.result.at(found.kind, found.null).best().conductance ==
          doctest::Approx(found.points.best().conductance));
  }

  shard_record other = honest;
  ++other.result.history[1].hash;
  CHECK(merge_of(g, {other}).dropped_nulls == 1);
  CHECK(merge_of(g, {other}).result.curves.size() == 2);
  other.options.core = true;
  CHECK_THROWS_AS((void)merge_of(g, {honest, other}), std::invalid_argument);
}

TEST_CASE("a search goes on from each checkpoint to its end, and no curve gets worse") {
  using enum cheeger::curve;
  const auto g = test::make_csr<std::uint32_t, double>(edges_to_shard());
  const cheeger::profile_options options{.curves = {flow, best}, .rounds = 2, .nulls = 1};
  std::vector<shard_record> saved;
  const auto keep = [&](const auto& so_far) { saved.push_back({options, so_far}); };
  const auto whole =
      cheeger::continue_profile(g, options, {.checkpoint = keep, .checkpoint_seconds = 0});
  CHECK(whole.curves == record_of(g, options).result.curves);
  REQUIRE(!saved.empty());
  CHECK(saved.front().result.rounds == 1);

  auto stopping = options;
  stopping.progress = [](double done) { return done < 0.8; };
  saved.resize(1);
  saved.push_back({options, record_of(g, stopping).result});
  CHECK(saved.back().result.history.at(1).rounds.size() == 1);
  for (const shard_record& before : saved) {
    shard_record now = cheeger::plan_resume(before, {.rounds = 2});
    CHECK(now.options.rounds == 2);
    now.result = cheeger::continue_profile(g, now.options, {.saved = now.result});
    CHECK(now.result.history == whole.history);
    CHECK(now.is_finished());
    check_no_curve_is_worse(now, before);
  }
  const auto path = test::make_csr<std::uint32_t, double>(test::path(60));
  CHECK_THROWS_AS((void)cheeger::continue_profile(path, options, {.saved = whole}),
                  std::invalid_argument);
}

TEST_CASE("a finished shard resumes with new rounds of its own") {
  const auto g = test::make_csr<std::uint32_t, double>(edges_to_shard());
  const shard_record before = record_of(g, {.rounds = 1, .shard = {2, 4}});
  shard_record now = cheeger::plan_resume(before, {.rounds = 1});
  CHECK(now.options.rounds == 7);
  now.result = cheeger::continue_profile(g, now.options, {.saved = now.result});
  CHECK(now.result.rounds == 2);
  CHECK(now.result.history.front().rounds.contains(1, 6));
  check_no_curve_is_worse(now, before);
}

TEST_CASE("plan_resume keeps what it is not told to change") {
  using enum cheeger::curve;
  const auto g = test::make_csr<std::uint32_t, double>(edges_to_shard());
  shard_record saved = record_of(g, {.curves = {flow}, .rounds = 2, .nulls = 1, .seed = 4});
  const auto more = cheeger::plan_resume(saved).options;
  CHECK(more.curves == std::vector{flow});
  CHECK(more.nulls == 1);
  CHECK(more.seed == 4);
  CHECK(more.rounds == 2 + cheeger::effort::standard);
  CHECK(cheeger::plan_resume(saved, {.rounds = 3, .seed = 5}).options.rounds == 3);

  saved.options.rounds = 5;  // As if it had been stopped after two.
  CHECK(cheeger::plan_resume(saved, {.rounds = 3}).options.rounds == 5);
  CHECK(cheeger::plan_resume(saved, {.curves = {{best}}, .rounds = 3}).options.rounds == 8);
}
