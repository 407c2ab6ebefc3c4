// Compiles the library's heaviest templates once for a whole program. Include this in every source
// file that calls a profile, a bound or fiedler, and write `CHEEGER_INSTANTIATE_TEMPLATES;` in one
// of them, outside any namespace. Link cheeger::spectral, which brings Eigen.
#pragma once
#include <cheeger/profile/detail/bound/bound_search.hpp>
#include <cheeger/profile/detail/runs/curve_searches.hpp>
#include <cheeger/spectral/detail/lowest_mode.hpp>

/// @cond
// Their entry points are marked noinline, since a compiler would otherwise instantiate them again
// to see whether to inline them.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a keyword and a type.
#define CHEEGER_DETAIL_SEARCHES(how, Weight)          \
  how class cheeger::detail::best_search<Weight>;     \
  how class cheeger::detail::bound_search<Weight>;    \
  how class cheeger::detail::flow_search<Weight>;     \
  how class cheeger::detail::mode_search<Weight>;     \
  how class cheeger::detail::spectral_search<Weight>; \
  how class cheeger::detail::whisker_search<Weight>
// NOLINTEND(bugprone-macro-parentheses)

CHEEGER_DETAIL_SEARCHES(extern template, cheeger::unweighted);
CHEEGER_DETAIL_SEARCHES(extern template, double);
/// @endcond

/// Compiles the templates that this header declares, for graphs with and without weights.
#define CHEEGER_INSTANTIATE_TEMPLATES                     \
  CHEEGER_DETAIL_SEARCHES(template, cheeger::unweighted); \
  CHEEGER_DETAIL_SEARCHES(template, double)
