// The graph of people who wrote to each other, without bulk mail, as Arenas, Danon, Diaz-Guilera,
// Gleiser and Guimera build it in "Community analysis in social networks" (2004), section 3.1.
#pragma once
#include <cheeger/graph/builder.hpp>
#include <cheeger/graph/csr_graph.hpp>
#include <cheeger/graph/detail/working_graph.hpp>
#include <cheeger/graph/graph_traits.hpp>
#include <cheeger/graph/vertex_set.hpp>
#include <cheeger/support/detail/marker.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

namespace cheeger {

/// Who wrote to whom. Message i went from senders[i] to recipients[i].
struct message_log {
  std::size_t people = 0;                     ///< The number of people. They are numbered from 0.
  std::vector<std::uint32_t> senders{};       ///< The sender of each message.
  vertex_groups<std::uint32_t> recipients{};  ///< The recipients of each message.

  /// Appends one message.
  void add(std::uint32_t sender, std::span<const std::uint32_t> to) {
    senders.push_back(sender);
    recipients.vertices.insert(recipients.vertices.end(), to.begin(), to.end());
    recipients.end_group();
  }
};

/// Options of mutual_contacts().
struct mutual_options {
  /// A message to more people is left out. The sender does not count, and nobody counts twice.
  std::size_t max_recipients = 50;
};

/// The result of mutual_contacts().
struct mutual_result {
  csr_graph<> graph;              ///< It has a vertex for each person.
  std::size_t bulk_messages = 0;  ///< The messages that had too many recipients.
  std::size_t one_way_pairs = 0;  ///< Pairs in which, bulk aside, only one wrote to the other.
};

/// Joins two people if each wrote to the other, in messages that were not bulk mail.
/// @throws std::out_of_range if a person is not below `log.people`.
/// @throws std::invalid_argument if the numbers of senders and of messages differ.
/// @cost Time and memory linear in the log.
[[nodiscard]] inline mutual_result mutual_contacts(const message_log& log,
                                                   const mutual_options& options = {}) {
  detail::require(log.senders.size() == log.recipients.size(), "mutual_contacts: there are ",
                  log.senders.size(), " senders for ", log.recipients.size(), " messages");
  mutual_result result;
  detail::marker seen;
  const auto is_new = [&](std::uint32_t u) {
    detail::require<std::out_of_range>(u < log.people, "mutual_contacts: person ", u,
                                       " is not among ", log.people, " people");
    return seen.insert(u);
  };
  graph_builder<> upward(log.people);  // From the lower number to the higher.
  graph_builder<> downward(log.people);
  for (std::size_t i = 0; i < log.senders.size(); ++i) {
    const std::uint32_t u = log.senders[i];
    seen.reset(log.people);
    is_new(u);
    if (detail::at(std::ranges::count_if(log.recipients[i], is_new)) > options.max_recipients) {
      ++result.bulk_messages;
      continue;
    }
    for (const std::uint32_t v : log.recipients[i]) (u < v ? upward : downward).add_edge(u, v);
  }

  const csr_graph<> up = upward.build();
  const csr_graph<> down = downward.build();
  detail::row_writer<std::uint32_t, unweighted> both(log.people, 0);
  for (std::size_t u = 0; u < log.people; ++u) {
    seen.reset(log.people);
    for (const std::uint32_t v : cheeger::neighbors(up, u)) seen.insert(v);
    for (const std::uint32_t v : cheeger::neighbors(down, u)) {
      if (seen.contains(v)) both.add(v, 1);
    }
    both.end_row();
  }
  result.graph = std::move(both).finish();
  result.one_way_pairs = num_edges(up) + num_edges(down) - 2 * num_edges(result.graph);
  return result;
}

}  // namespace cheeger
