// The scores of one set, as Leskovec, Lang and Mahoney (2010) and Yang and Leskovec (2012) compare
// them. docs/methods/scores.md has the formulas.
#pragma once
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace cheeger {

/// With weights, an edge counts its weight and a degree is a sum of weights, except in triangles.
/// A score is absent where it is undefined, or where its work was not asked for.
struct set_scores {
  using score = std::optional<double>;

  score size;
  score volume;
  score cut;
  score edges_inside;

  score conductance;     ///< cut / min(volume, volume of the rest).
  score expansion;       ///< cut / size.
  score cut_ratio;       ///< cut / pairs with one end inside.
  score normalized_cut;  ///< cut / volume + cut / (2 (m - edges_inside) + cut).
  score max_odf;         ///< A member's out-degree fraction is the share of its edges that leave.
  score average_odf;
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
  score cohesiveness;  ///< As in coherence.hpp, so for a large set an estimate from above.
  score coherence;

  bool operator==(const set_scores&) const = default;
};

/// What it takes to find a score. Each costs several times the one before.
enum class score_work : std::uint8_t { counting, triangles, inner_cuts };

/// For going through the scores by name.
struct score_field {
  std::string_view name;
  set_scores::score set_scores::*value;
  bool low_is_better = false;
  score_work work = score_work::counting;
};

inline constexpr auto score_fields = std::to_array<score_field>({
    {"size", &set_scores::size},
    {"volume", &set_scores::volume},
    {"cut", &set_scores::cut, true},
    {"edges_inside", &set_scores::edges_inside},
    {"conductance", &set_scores::conductance, true},
    {"expansion", &set_scores::expansion, true},
    {"cut_ratio", &set_scores::cut_ratio, true},
    {"normalized_cut", &set_scores::normalized_cut, true},
    {"max_odf", &set_scores::max_odf, true},
    {"average_odf", &set_scores::average_odf, true},
    {"flake_odf", &set_scores::flake_odf, true},
    {"internal_density", &set_scores::internal_density},
    {"average_degree", &set_scores::average_degree},
    {"fomd", &set_scores::fomd},
    {"modularity", &set_scores::modularity},
    {"modularity_ratio", &set_scores::modularity_ratio},
    {"separability", &set_scores::separability},
    {"tpr", &set_scores::tpr, false, score_work::triangles},
    {"clustering", &set_scores::clustering, false, score_work::triangles},
    {"pieces", &set_scores::pieces, true, score_work::inner_cuts},
    {"cohesiveness", &set_scores::cohesiveness, false, score_work::inner_cuts},
    {"coherence", &set_scores::coherence, false, score_work::inner_cuts},
});

}  // namespace cheeger
