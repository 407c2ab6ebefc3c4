// The ranks of an MPI communicator, for shared_profile to share its rounds among. Link
// cheeger::mpi. Only the calling thread uses MPI, so MPI_THREAD_FUNNELED is enough.
#pragma once
#include <cheeger/interop/detail/mpi_channel.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/rank_group.hpp>

#include <mpi.h>

#include <cstddef>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

namespace cheeger {

/// Makes a rank_group of the ranks of a communicator. Every one of them must call it.
/// @throws std::logic_error if MPI has not been initialised.
[[nodiscard]] inline rank_group mpi_ranks(MPI_Comm communicator) {
  int initialized = 0;
  MPI_Initialized(&initialized);
  detail::require<std::logic_error>(initialized != 0, "mpi_ranks: call MPI_Init_thread first");
  const auto channel = std::make_shared<detail::mpi_channel>(communicator);
  return {
      .rank = channel->rank(),
      .agree = [channel](const std::string& error) { return channel->agree(error); },
      .other_failed = [channel] { return channel->other_failed(); },
      .send_to_first = [channel](std::string_view bytes) { channel->send_to_first(bytes); },
      .receive = [channel](std::size_t from) { return channel->receive(static_cast<int>(from)); }};
}

}  // namespace cheeger
