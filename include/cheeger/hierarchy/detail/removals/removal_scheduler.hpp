// Removes the edges of all fragments, and shares that work among the threads. What happens to one
// fragment depends on no other, so the threads may share its searches or take a fragment each,
// whichever keeps them busy.
#pragma once
#include <cheeger/hierarchy/detail/betweenness/distance_table.hpp>
#include <cheeger/hierarchy/detail/betweenness/fragment.hpp>
#include <cheeger/hierarchy/detail/betweenness/path_scores.hpp>
#include <cheeger/hierarchy/detail/removals/exact_removals.hpp>
#include <cheeger/hierarchy/detail/removals/removal_log.hpp>
#include <cheeger/hierarchy/detail/removals/sampled_removals.hpp>
#include <cheeger/support/detail/progress_meter.hpp>
#include <cheeger/support/detail/vectors.hpp>
#include <cheeger/support/executor.hpp>
#include <cheeger/support/progress.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <iterator>
#include <utility>
#include <vector>

namespace cheeger::detail {

class removal_scheduler {
 public:
  removal_scheduler(const removal_settings& settings, const executor& workers,
                    const progress_callback& progress, vector_width width)
      : settings_(settings),
        meter_(progress),
        together_(workers, width, meter_),
        alone_(workers.workers(), search_context({}, width, meter_)),
        share_of_(settings) {}

  /// Returns false if it was stopped.
  bool run(std::vector<pending_fragment> pending, removal_log& log) {
    const std::size_t workers = alone_.size();
    share_of_.scale_to(pending);
    const auto share = [&](const pending_fragment& work) { return share_of_(work); };
    while (!pending.empty() && meter_.advance(0)) {
      std::ranges::sort(pending, std::greater{}, share);
      // Tables that are in use at once share the memory limit, and any one may have all of it.
      const bool one_dominates =
          share(pending[0]) * static_cast<double>(workers) > 1.2 * share_of_(pending);
      const bool needs_memory =
          !is_worth_sampling(pending[0].part, settings_.sample) &&
          distance_table::bytes_for(pending[0].part.nodes) > settings_.table_bytes / workers;
      const std::size_t count =
          (one_dominates && pending[0].part.edges.size() > 200) || needs_memory ? 1
                                                                                : pending.size();
      std::vector<std::vector<pending_fragment>> left(count);
      together_.workers.for_each(count, [&](std::size_t i, std::size_t worker) {
        left[i] =
            advance(std::exchange(pending[i], {}), count == 1 ? together_ : alone_[worker], log);
      });
      pending.erase(pending.begin(), pending.begin() + static_cast<std::ptrdiff_t>(count));
      for (auto& parts : left) std::ranges::move(parts, std::back_inserter(pending));
    }
    return !meter_.stopped();
  }

  /// The number of single-source searches so far.
  [[nodiscard]] std::size_t searches() const {
    std::size_t sum = together_.searches;
    for (const search_context& context : alone_) sum += context.searches;
    return sum;
  }

 private:
  std::vector<pending_fragment> advance(const pending_fragment& work, search_context& context,
                                        removal_log& log) {
    if (!is_worth_sampling(work.part, settings_.sample))
      return exact_removals(work, settings_, context, log).run(share_of_);
    auto left = remove_by_sample(work, settings_, context, log);
    meter_.advance(share_of_(work) - share_of_(left));
    return left;
  }

  removal_settings settings_;
  progress_meter meter_;
  search_context together_;
  std::vector<search_context> alone_;
  time_forecast share_of_;
};

}  // namespace cheeger::detail
