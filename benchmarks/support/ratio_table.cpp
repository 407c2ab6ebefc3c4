#include "support/ratio_table.hpp"

#include <cheeger/support/detail/require.hpp>

#include <cmath>
#include <iomanip>

namespace bench {

std::string run_name(const contest& entry, const network& input, std::string_view side) {
  return cheeger::detail::concat(entry.job, '/', input.name(), '/', side);
}

void ratio_table::ReportRuns(const std::vector<Run>& runs) {
  ConsoleReporter::ReportRuns(runs);
  for (const Run& run : runs) {
    failed_ = failed_ || run.error_occurred;
    if (run.error_occurred || run.run_type != Run::RT_Iteration) continue;
    const timing now{1e3 * run.cpu_accumulated_time / static_cast<double>(run.iterations),
                     run.counters};
    timing& kept = timings_.try_emplace(run.run_name.function_name, now).first->second;
    if (now.milliseconds < kept.milliseconds) kept = now;
  }
}

bool ratio_table::agree(const timing& a, const timing& b, const std::string& counter) {
  if (counter.empty()) return true;
  if (!a.counters.contains(counter) || !b.counters.contains(counter)) return false;
  const double value = a.counters.at(counter);
  return std::abs(value - b.counters.at(counter)) <= 1e-12 * std::abs(value);
}

bool ratio_table::compare(const contest& entry, const peer& rival,
                          const std::vector<network>& networks, std::ostream& out) const {
  const auto row = [&](const auto& name, const auto& ours, const auto& theirs, const auto& ratio) {
    out << std::left << std::setw(24) << name << std::right << std::fixed << std::setprecision(3)
        << std::setw(16) << ours << std::setw(16) << theirs << std::setprecision(2) << std::setw(10)
        << ratio << '\n';
  };
  bool agreed = true;
  int rows = 0;
  double log_sum = 0;
  for (const network& input : networks) {
    const auto ours = timings_.find(run_name(entry, input, our_name));
    const auto theirs = timings_.find(run_name(entry, input, rival.name));
    if (ours == timings_.end() || theirs == timings_.end()) continue;
    if (rows++ == 0) {
      out << '\n';
      row(entry.job, std::string(our_name) + " ms", rival.name + " ms", "ratio");
    }
    const double ratio = theirs->second.milliseconds / ours->second.milliseconds;
    log_sum += std::log(ratio);
    row("  " + input.name(), ours->second.milliseconds, theirs->second.milliseconds, ratio);
    if (!agree(ours->second, theirs->second, entry.must_agree)) {
      out << "    FAILED: the two disagree on " << entry.must_agree << '\n';
      agreed = false;
    }
  }
  if (rows > 0) row("  geometric mean", "", "", std::exp(log_sum / rows));
  return agreed;
}

}  // namespace bench
