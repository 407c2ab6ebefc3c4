// The curves `best` and `connected`: the lower envelope of the published methods.
#pragma once
#include <cheeger/graph/working_graph.hpp>
#include <cheeger/profile/flow_search.hpp>
#include <cheeger/profile/piece_sweep.hpp>
#include <cheeger/profile/record_book.hpp>
#include <cheeger/profile/search_round.hpp>
#include <cheeger/profile/spectral_search.hpp>
#include <cheeger/profile/whisker_search.hpp>

#include <cstddef>

namespace cheeger::detail {

template <class Weight>
class best_search {
 public:
  explicit best_search(const working_graph<Weight>& graph)
      : graph_(&graph), whiskers_(graph), spectral_(graph), flow_(graph) {}

  void run(search_round round, record_book_for<Weight>& best, record_book_for<Weight>& connected) {
    round.share /= 3;
    whiskers_.run(round, best);
    spectral_.run(round, best);
    flow_.run(round, best);
    round.run_batch(*graph_, connected, best.bins(), 0,
                    [&](std::size_t bin, std::size_t /*worker*/, auto& found) {
                      piece_sweep<Weight>().offer_pieces(*graph_, best[bin].members, found);
                    });
  }

 private:
  const working_graph<Weight>* graph_;
  whisker_search<Weight> whiskers_;
  spectral_search<Weight> spectral_;
  flow_search<Weight> flow_;
};

}  // namespace cheeger::detail
