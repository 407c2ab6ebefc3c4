// The scores of one set, as Leskovec, Lang and Mahoney (2010) and Yang and Leskovec (2012) compare
// them. docs/methods/scores.md has the formulas.
//
// To add a score, give it a field in set_scores and a row in score_fields, both below, and its
// formula in scores/detail/set_scorer.hpp. The CSV, the JSON and the program follow the rows.
#pragma once
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace cheeger {

/// With weights, an edge counts its weight and a degree is a sum of weights, except in triangles.
/// A score is absent where it is undefined, or where its work was not asked for.
struct set_scores {
  using score = std::optional<double>;  ///< Counts are doubles too, so that one table lists all.

  score size;          ///< The number of members.
  score volume;        ///< The sum of their degrees.
  score cut;           ///< The edges with one end inside.
  score edges_inside;  ///< The edges with both ends inside.

  score conductance;       ///< cut / min(volume, volume of the rest).
  score expansion;         ///< cut / size.
  score cut_ratio;         ///< cut / pairs with one end inside.
  score normalized_cut;    ///< cut / volume + cut / (2 (m - edges_inside) + cut).
  score max_odf;           ///< The highest out-degree fraction: a member's share of edges out.
  score average_odf;       ///< The mean out-degree fraction.
  score flake_odf;         ///< The share of members with more edges out than in.
  score internal_density;  ///< edges_inside / pairs of members.
  score average_degree;    ///< 2 edges_inside / size.
  score fomd;              ///< The share with more edges inside than the graph's median degree.
  score modularity;        ///< The set's term of Newman's modularity.
  score modularity_ratio;  ///< edges_inside over what the degrees lead one to expect.
  score separability;      ///< edges_inside / cut.

  score tpr;         ///< The share of members that lie on a triangle within the set.
  score clustering;  ///< The mean clustering coefficient within the set.

  score pieces;        ///< How many connected pieces the members fall into.
  score cohesiveness;  ///< As cheeger::cohesiveness(), so for a large set an estimate from above.
  score coherence;     ///< cohesiveness / conductance.

  bool operator==(const set_scores&) const = default;  ///< Compares every score exactly.
};

/// What it takes to find a score. Each costs several times the one before.
enum class score_work : std::uint8_t {
  counting,    ///< One pass over the members' edges.
  triangles,   ///< Counting the triangles within the set.
  inner_cuts,  ///< Searching for the best cut within the set.
};

/// Which end of a score's range means a good community.
enum class better_when : std::uint8_t {
  high,  ///< As for density.
  low,   ///< As for conductance.
};

/// Describes one score, for going through the scores by name.
struct score_field {
  std::string_view name;                   ///< Its name in the CSV, the JSON and the program.
  set_scores::score set_scores::*value;    ///< Its field: read it as `scores.*field.value`.
  better_when better = better_when::high;  ///< Which groups come first when sorted by it.
  score_work work = score_work::counting;  ///< The least score_options::work that gives it.
};

/// Every score, in the order of the CSV's columns.
inline constexpr auto score_fields = std::to_array<score_field>({
    {"size", &set_scores::size},
    {"volume", &set_scores::volume},
    {"cut", &set_scores::cut, better_when::low},
    {"edges_inside", &set_scores::edges_inside},
    {"conductance", &set_scores::conductance, better_when::low},
    {"expansion", &set_scores::expansion, better_when::low},
    {"cut_ratio", &set_scores::cut_ratio, better_when::low},
    {"normalized_cut", &set_scores::normalized_cut, better_when::low},
    {"max_odf", &set_scores::max_odf, better_when::low},
    {"average_odf", &set_scores::average_odf, better_when::low},
    {"flake_odf", &set_scores::flake_odf, better_when::low},
    {"internal_density", &set_scores::internal_density},
    {"average_degree", &set_scores::average_degree},
    {"fomd", &set_scores::fomd},
    {"modularity", &set_scores::modularity},
    {"modularity_ratio", &set_scores::modularity_ratio},
    {"separability", &set_scores::separability},
    {"tpr", &set_scores::tpr, better_when::high, score_work::triangles},
    {"clustering", &set_scores::clustering, better_when::high, score_work::triangles},
    {"pieces", &set_scores::pieces, better_when::low, score_work::inner_cuts},
    {"cohesiveness", &set_scores::cohesiveness, better_when::high, score_work::inner_cuts},
    {"coherence", &set_scores::coherence, better_when::high, score_work::inner_cuts},
});
static_assert(sizeof(set_scores) == score_fields.size() * sizeof(set_scores::score),
              "each field of set_scores needs a row in score_fields");

}  // namespace cheeger
