// cheeger score: conductance and the other scores of each known group.
#include "score.hpp"

#include <cheeger/io/saved_scores.hpp>
#include <cheeger/scores/score_groups.hpp>
#include <cheeger/support/executor.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <iostream>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "input.hpp"
#include "output.hpp"
#include "terminal.hpp"
#include "text.hpp"

namespace cli {

namespace {

using field_list = std::vector<cheeger::score_field>;

/// Files get every score, and a terminal as many as fit.
field_list fields_to_show(const score_command& command) {
  if (!command.scores.empty()) return command.scores;
  field_list fields(cheeger::score_fields.begin(), cheeger::score_fields.end());
  if (command.out || command.json) return fields;
  using set = cheeger::set_scores;
  constexpr std::array brief{&set::size,        &set::cut,
                             &set::conductance, &set::internal_density,
                             &set::pieces,      &set::coherence};
  std::erase_if(fields, [&](const cheeger::score_field& field) {
    const bool sorts = command.sort && command.sort->value == field.value;
    return !sorts && std::ranges::count(brief, field.value) == 0;
  });
  return fields;
}

cheeger::score_work work_for(const field_list& fields, const score_command& command) {
  auto work = command.sort ? command.sort->work : cheeger::score_work::counting;
  for (const cheeger::score_field& field : fields) work = std::max(work, field.work);
  return work;
}

/// Groups without the score come last.
void put_best_first(const cheeger::score_field& by, std::vector<cheeger::set_scores>& groups,
                    std::vector<std::string>& labels) {
  std::vector<std::pair<double, std::size_t>> ranks(groups.size());
  const double sign = by.better == cheeger::better_when::low ? 1 : -1;
  const double worst = sign * std::numeric_limits<double>::infinity();
  for (std::size_t i = 0; i < groups.size(); ++i) {
    ranks[i] = {sign * (groups[i].*by.value).value_or(worst), i};
  }
  std::ranges::sort(ranks);
  const auto reorder = [&](auto& items) {
    auto before = items;
    for (std::size_t i = 0; i < ranks.size(); ++i) items[i] = std::move(before[ranks[i].second]);
  };
  reorder(groups);
  reorder(labels);
}

/// Labels come last, so that no length or script of theirs can bend the columns.
void print_score_table(const field_list& fields, const std::vector<cheeger::set_scores>& groups,
                       const std::vector<std::string>& labels) {
  std::vector<std::string> lines(groups.size() + 1);
  for (const cheeger::score_field& field : fields) {
    std::vector<std::string> cells{std::string(field.name)};
    for (const cheeger::set_scores& group : groups) {
      const std::optional<double> score = group.*field.value;
      cells.push_back(score ? rounded(*score) : "-");
    }
    const std::size_t width = std::ranges::max(cells, {}, &std::string::size).size();
    for (std::size_t i = 0; i < cells.size(); ++i) {
      lines[i].append(width - cells[i].size(), ' ').append(cells[i]).append("  ");
    }
  }
  std::cout << lines[0] << "group\n";
  for (std::size_t i = 0; i < groups.size(); ++i) {
    std::string line = lines[i + 1] + labels[i];
    std::ranges::replace_if(
        line, [](unsigned char c) { return c < ' '; }, ' ');
    std::cout << line << '\n';
  }
  std::cout << '\n';
}

void print_whole_grouping(const cheeger::grouping_scores& scores, std::size_t nodes) {
  facts told;
  told["groups"] = scores.groups.size();
  told["nodes_in_groups"] = scores.covered;
  told["nodes_in_no_group"] = nodes - scores.covered;
  told["groups_overlap"] = scores.overlap;
  if (scores.modularity) told["modularity"] = *scores.modularity;
  if (scores.coverage) told["coverage"] = *scores.coverage;
  print(told, false);
}

}  // namespace

void run(const score_command& command) {
  require(!command.groups.source.empty(), "--groups needs a file or a node attribute");
  const auto table = file_if_given(command.out);
  check_not_both_printed(table, command.json);
  const cheeger::network network = read_network(command.input, command.groups);
  cheeger::known_groups known = read_known_groups(command.groups, network, command.input);
  const field_list fields = fields_to_show(command);
  const cheeger::score_options options{.work = work_for(fields, command),
                                       .executor = cheeger::threads(command.threads)};
  cheeger::grouping_scores scores = watch("Scoring", options, [&](const auto& watched) {
    return std::visit([&](const auto& g) { return score_groups(g, known.members, watched); },
                      network.graph);
  });
  if (command.sort) put_best_first(*command.sort, scores.groups, known.labels);

  if (table) {
    table->write([&](std::ostream& out) { write_scores_csv(out, scores, known.labels, fields); });
  }
  if (command.json) return write_scores_json(std::cout, scores, known.labels, fields);
  if (!table) print_score_table(fields, scores.groups, known.labels);
  if (!table || !table->is_printed()) print_whole_grouping(scores, network.names.size());
}

}  // namespace cli
