// The bound that ncp and merge draw.
#pragma once
#include <cheeger/io/network.hpp>
#include <cheeger/profile/profile_bound.hpp>
#include <cheeger/profile/profile_options.hpp>

#include <cstddef>
#include <functional>

#include "commands.hpp"

namespace cli {

/// With as much effort as a profile of this many rounds, or as the time allows.
[[nodiscard]] cheeger::profile_bound bound_of(const cheeger::network& network,
                                              const cheeger::profile_options& asked,
                                              std::size_t threads, std::size_t rounds,
                                              const std::function<bool()>& has_time);

}  // namespace cli
