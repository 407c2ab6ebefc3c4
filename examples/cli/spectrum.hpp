// The calls that need Spectra, which is slow to compile, so that one unit holds them all.
#pragma once
#include <cheeger/io/network.hpp>
#include <cheeger/profile/profile_bound.hpp>
#include <cheeger/profile/profile_options.hpp>

#include <cstddef>

#include "commands.hpp"

namespace cli {

/// With as much effort as a profile of this many rounds.
[[nodiscard]] cheeger::profile_bound bound_of(const cheeger::network& network,
                                              const cheeger::profile_options& asked,
                                              std::size_t threads, std::size_t rounds);

}  // namespace cli
