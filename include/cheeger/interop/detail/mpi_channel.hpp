// The functions of a rank_group, over MPI. A rank that fails tells all the others at once, so that
// they can stop their work early.
#pragma once
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/support/executor.hpp>

#include <mpi.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <new>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

namespace cheeger::detail {

class mpi_channel {
 public:
  /// A duplicate keeps our messages apart from the caller's. No rank could recover from a lost
  /// message alone, so an error within MPI ends them all.
  explicit mpi_channel(MPI_Comm communicator) {
    MPI_Comm_dup(communicator, &ranks_);
    MPI_Comm_set_errhandler(ranks_, MPI_ERRORS_ARE_FATAL);
    MPI_Comm_rank(ranks_, &rank_);
    MPI_Comm_size(ranks_, &size_);
  }

  mpi_channel(const mpi_channel&) = delete;
  mpi_channel& operator=(const mpi_channel&) = delete;

  ~mpi_channel() {
    int finalized = 0;
    MPI_Finalized(&finalized);
    if (finalized == 0) MPI_Comm_free(&ranks_);
  }

  [[nodiscard]] shard rank() const { return {at(rank_), at(size_)}; }

  std::string agree(std::string error) {
    std::vector<MPI_Request> requests;
    for (int other = 0; other < size_ && !error.empty(); ++other) {
      MPI_Isend(nullptr, 0, MPI_BYTE, other, failure_tag, ranks_, &requests.emplace_back());
    }
    const int length = static_cast<int>(std::min(error.size(), first_piece));
    std::vector<int> lengths(at(size_));
    MPI_Request gathering{};
    MPI_Iallgather(&length, 1, MPI_INT, lengths.data(), 1, MPI_INT, ranks_, &gathering);
    sleep_until(gathering);

    std::string first;
    for (int other = 0; other < size_; ++other) {
      if (lengths[at(other)] == 0) continue;
      MPI_Recv(nullptr, 0, MPI_BYTE, other, failure_tag, ranks_, MPI_STATUS_IGNORE);
      if (!first.empty()) continue;
      error.resize(at(lengths[at(other)]));
      MPI_Bcast(error.data(), lengths[at(other)], MPI_CHAR, other, ranks_);
      first = error;
    }
    for (MPI_Request& notice : requests) sleep_until(notice);
    return first;
  }

  [[nodiscard]] bool other_failed() const {
    int came = 0;
    MPI_Iprobe(MPI_ANY_SOURCE, failure_tag, ranks_, &came, MPI_STATUS_IGNORE);
    return came != 0;
  }

  void send_to_first(std::string_view bytes) const {
    const std::uint64_t size = bytes.size();
    MPI_Send(&size, 1, MPI_UINT64_T, 0, data_tag, ranks_);
    int has_room = 0;
    MPI_Recv(&has_room, 1, MPI_INT, 0, data_tag, ranks_, MPI_STATUS_IGNORE);
    for (std::size_t sent = 0; has_room != 0 && sent < size; sent += at(next_piece(sent, size))) {
      MPI_Send(bytes.data() + sent, next_piece(sent, size), MPI_BYTE, 0, data_tag, ranks_);
    }
  }

  [[nodiscard]] std::string receive(int from) const {
    std::uint64_t size = 0;
    MPI_Recv(&size, 1, MPI_UINT64_T, from, data_tag, ranks_, MPI_STATUS_IGNORE);
    const auto answer = [&](int has_room) {
      MPI_Send(&has_room, 1, MPI_INT, from, data_tag, ranks_);
    };
    std::string bytes;
    try {
      bytes.resize(size);
    } catch (const std::bad_alloc&) {
      answer(0);
      throw;
    }
    answer(1);
    for (std::size_t got = 0; got < size; got += at(next_piece(got, size))) {
      MPI_Recv(bytes.data() + got, next_piece(got, size), MPI_BYTE, from, data_tag, ranks_,
               MPI_STATUS_IGNORE);
    }
    return bytes;
  }

 private:
  static constexpr int failure_tag = 1;
  static constexpr int data_tag = 2;
  static constexpr std::size_t first_piece = std::size_t{1} << 16U;
  static constexpr std::size_t largest_piece = std::size_t{1} << 30U;

  /// MPI counts in int, so a message goes in pieces. They double, so that they are few.
  static int next_piece(std::size_t done, std::size_t size) {
    return static_cast<int>(std::min(size - done, std::clamp(done, first_piece, largest_piece)));
  }

  /// MPI_Wait would spin, on a core that a slower rank may need.
  static void sleep_until(MPI_Request& request) {
    int done = 0;
    while (MPI_Test(&request, &done, MPI_STATUS_IGNORE) == MPI_SUCCESS && done == 0) {
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
  }

  MPI_Comm ranks_ = MPI_COMM_NULL;
  int rank_ = 0;
  int size_ = 1;
};

}  // namespace cheeger::detail
