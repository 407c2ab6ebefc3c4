// The library's heaviest templates, which engines.cpp compiles once for the program, the tests and
// the reproduction. A unit that includes this links to those. Their entry points are marked
// noinline, since a compiler would otherwise instantiate them again to see whether to inline them.
#pragma once
#include <cheeger/profile/conductance_bound.hpp>
#include <cheeger/profile/detail/curves/flow_search.hpp>
#include <cheeger/profile/detail/curves/spectral_search.hpp>
#include <cheeger/profile/detail/curves/whisker_search.hpp>
#include <cheeger/profile/detail/search/best_search.hpp>
#include <cheeger/spectral/detail/lowest_mode.hpp>

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a keyword and a type.
#define CHEEGER_ENGINES(how, Weight)                  \
  how class cheeger::detail::best_search<Weight>;     \
  how class cheeger::detail::bound_search<Weight>;    \
  how class cheeger::detail::flow_search<Weight>;     \
  how class cheeger::detail::mode_search<Weight>;     \
  how class cheeger::detail::spectral_search<Weight>; \
  how class cheeger::detail::whisker_search<Weight>
// NOLINTEND(bugprone-macro-parentheses)

CHEEGER_ENGINES(extern template, cheeger::unweighted);
CHEEGER_ENGINES(extern template, double);
