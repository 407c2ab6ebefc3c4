#include <cheeger/scores/score_groups.hpp>
#include <cheeger/support/executor.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include "scores/score_oracle.hpp"
#include "support/cut_oracle.hpp"
#include "support/graphs.hpp"

namespace {

using weight_matrix = std::vector<std::vector<double>>;

/// In tenths, so that sums are exact.
weight_matrix tenths_of(const test::edge_list& list) {
  weight_matrix tenths(list.vertices, std::vector<double>(list.vertices));
  for (const test::edge& e : list.edges)
    tenths[e.u][e.v] = tenths[e.v][e.u] = std::round(10 * e.weight);
  return tenths;
}

std::vector<double> row_sums(const weight_matrix& matrix) {
  std::vector<double> sums(matrix.size());
  for (std::size_t u = 0; u < matrix.size(); ++u) {
    for (const double entry : matrix[u]) sums[u] += entry;
  }
  return sums;
}

double slow_clustering(const weight_matrix& joined, std::size_t u) {
  double paths = 0;
  double closed = 0;
  for (std::size_t v = 0; v < joined.size(); ++v) {
    for (std::size_t w = 0; w < v; ++w) {
      if (joined[u][v] == 0 || joined[u][w] == 0) continue;
      paths += 1;
      closed += joined[v][w] > 0 ? 1 : 0;
    }
  }
  return closed > 0 ? closed / paths : 0;
}

/// Straight from the formulas, so not finite where a score is undefined.
std::map<std::string, double> slow_scores(const test::edge_list& list, const auto& members) {
  const auto [c, vol, rest] = oracle::count_cut(list, members);
  const auto n = static_cast<double>(list.vertices);
  const auto s = static_cast<double>(members.size());
  const double m = (vol + rest) / 2;
  const weight_matrix inner = tenths_of(oracle::edges_among(list, members));
  const std::vector<double> in = row_sums(inner);
  const std::vector<double> degrees = row_sums(tenths_of(list));
  std::vector<double> sorted = degrees;
  std::ranges::sort(sorted);
  const double median = (sorted[sorted.size() / 2] + sorted[(sorted.size() - 1) / 2]) / 2;

  std::map<std::string, double> scores;
  for (const char* mean : {"max_odf", "average_odf", "flake_odf", "fomd", "tpr", "clustering"}) {
    scores[mean] = members.empty() ? NAN : 0;
  }
  double e = 0;
  for (std::size_t i = 0; i < members.size(); ++i) {
    const double d = degrees[static_cast<std::size_t>(members[i])];
    const double odf = d > 0 ? (d - in[i]) / d : 0;
    e += in[i] / 20;
    scores["max_odf"] = std::max(scores["max_odf"], odf);
    scores["average_odf"] += odf / s;
    scores["flake_odf"] += d - in[i] > d / 2 ? 1 / s : 0;
    scores["fomd"] += in[i] > median ? 1 / s : 0;
    scores["tpr"] += slow_clustering(inner, i) > 0 ? 1 / s : 0;
    scores["clustering"] += slow_clustering(inner, i) / s;
  }
  const double expected = vol * vol / (4 * m);
  const double inner_cut = members.size() < 2 ? NAN : oracle::cohesiveness(list, members);
  scores.insert({{"size", s},
                 {"volume", vol},
                 {"cut", c},
                 {"edges_inside", e},
                 {"conductance", c / std::min(vol, rest)},
                 {"expansion", c / s},
                 {"cut_ratio", c / (s * (n - s))},
                 {"normalized_cut", rest > 0 ? c / vol + c / (2 * (m - e) + c) : NAN},
                 {"internal_density", e / (s * (s - 1) / 2)},
                 {"average_degree", 2 * e / s},
                 {"modularity", (e - expected) / m},
                 {"modularity_ratio", e / expected},
                 {"separability", e / c},
                 {"pieces", static_cast<double>(oracle::count_pieces(list, members))},
                 {"cohesiveness", inner_cut},
                 {"coherence", inner_cut == 0 ? 0 : inner_cut / (c / std::min(vol, rest))}});
  return scores;
}

}  // namespace

TEST_CASE_TEMPLATE("each score of a group follows its formula, or is absent", Model,
                   CHEEGER_GRAPH_MODELS) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    const auto list = test::random_edges<typename Model::weight>({.max_vertices = 9, .seed = seed});
    const auto groups =
        test::random_groups<typename Model::vertex>(list.vertices, 4, cheeger::random_stream(seed));
    const auto found = cheeger::score_groups(Model(list).graph, groups);
    for (std::size_t i = 0; i < groups.size(); ++i) {
      const auto expected = slow_scores(list, groups[i]);
      REQUIRE(expected.size() == cheeger::score_fields.size());
      for (const cheeger::score_field& field : cheeger::score_fields) {
        const std::string name(field.name);
        CAPTURE(name);
        const double truth = std::isfinite(expected.at(name)) ? expected.at(name) : -9;
        CHECK((found.groups[i].*field.value).value_or(-9) == doctest::Approx(truth));
      }
    }
  }
}

TEST_CASE_TEMPLATE("a grouping's modularity leaves alone each vertex in no group", Model,
                   test::plain_csr, test::decimal_csr) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    const auto list = test::random_edges<typename Model::weight>({.connected = true, .seed = seed});
    auto groups =
        test::random_groups<typename Model::vertex>(list.vertices, 1, cheeger::random_stream(seed));
    groups.offsets = {0, groups.vertices.size() / 2, groups.vertices.size()};
    const std::vector<bool> first = oracle::flags(list.vertices, groups[0]);
    const std::vector<bool> second = oracle::flags(list.vertices, groups[1]);
    const weight_matrix a = tenths_of(list);
    const std::vector<double> degrees = row_sums(a);
    const double total = row_sums({degrees})[0];
    double inside = 0;
    double expected = 0;
    for (std::size_t u = 0; u < a.size(); ++u) {
      for (std::size_t v = 0; v < a.size(); ++v) {
        if (u != v && !(first[u] && first[v]) && !(second[u] && second[v])) continue;
        inside += a[u][v] / total;
        expected += degrees[u] * degrees[v] / total / total;
      }
    }
    const auto found = cheeger::score_groups(Model(list).graph, groups);
    CHECK(found.covered == groups.vertices.size());
    CHECK(found.coverage.value_or(-9) == doctest::Approx(inside));
    CHECK(found.modularity.value_or(-9) == doctest::Approx(inside - expected));
  }
}

TEST_CASE("scores are the same on any number of threads, and with less work where they are given") {
  const auto g = test::make_csr(test::grid(6, 6));
  const auto groups = test::random_groups<std::uint32_t>(36, 30, cheeger::random_stream(1));
  const auto all = cheeger::score_groups(g, groups);
  CHECK(all.overlap);
  CHECK(!all.modularity);
  CHECK(cheeger::score_groups(g, groups, {.executor = cheeger::threads(3)}).groups == all.groups);
  CHECK(cheeger::score_set(g, groups[3]) == all.groups[3]);
  for (const auto work : {cheeger::score_work::counting, cheeger::score_work::triangles}) {
    auto expected = all.groups;
    for (const cheeger::score_field& field : cheeger::score_fields) {
      if (field.work <= work) continue;
      for (cheeger::set_scores& set : expected) (set.*field.value).reset();
    }
    CHECK(cheeger::score_groups(g, groups, {.work = work}).groups == expected);
  }
  const auto stopped = cheeger::score_groups(g, groups, {.progress = [](double) { return false; }});
  CHECK(stopped.stopped);
  CHECK(stopped.groups.front() == all.groups.front());
  CHECK(stopped.groups.back() == cheeger::set_scores{});
}

TEST_CASE("scores that are ratios of weights keep to any scale of them") {
  const std::vector triangle{0U, 1U, 2U};
  for (const double scale : {1e-200, 1.0, 1e200}) {
    test::edge_list list = test::barbell();
    for (test::edge& e : list.edges) e.weight = scale;
    const auto g = test::make_csr<std::uint32_t, double>(list);
    const cheeger::set_scores set = cheeger::score_set(g, triangle);
    CHECK(set.modularity.value_or(0) == doctest::Approx(5.0 / 28));
    CHECK(set.modularity_ratio.value_or(0) == doctest::Approx(12.0 / 7));
    CHECK(set.coherence.value_or(0) == doctest::Approx(7));
    CHECK_THROWS_AS((void)cheeger::score_set(g, std::vector{6U}), std::out_of_range);
  }
}
