// The closing table of a run: each peer's CPU time over ours, by network.
#pragma once
#include <benchmark/benchmark.h>

#include <map>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "support/comparison.hpp"
#include "support/networks.hpp"

namespace bench {

[[nodiscard]] std::string run_name(const contest& entry, const network& input,
                                   std::string_view side);

/// Prints each run as the console reporter does, and remembers it. Of repetitions, the fastest
/// counts, since noise only adds time.
class ratio_table : public benchmark::ConsoleReporter {
 public:
  ratio_table() : ConsoleReporter(OO_None) {}

  void ReportRuns(const std::vector<Run>& runs) override;

  /// Prints the ratios and their geometric mean. False if the two sides disagree.
  [[nodiscard]] bool compare(const contest& entry, const peer& rival,
                             const std::vector<network>& networks, std::ostream& out) const;

  [[nodiscard]] bool any_run_failed() const { return failed_; }

 private:
  struct timing {
    double milliseconds = 0;
    benchmark::UserCounters counters;
  };

  [[nodiscard]] static bool agree(const timing& a, const timing& b, const std::string& counter);

  std::map<std::string, timing> timings_;
  bool failed_ = false;
};

}  // namespace bench
