#include "tournament.hpp"

#include <cheeger/io/output_folder.hpp>
#include <cheeger/io/write_graph.hpp>
#include <cheeger/support/detail/require.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <ctime>
#include <exception>
#include <iostream>
#include <numeric>
#include <set>
#include <string_view>
#include <utility>
#include <variant>

#include "entrant.hpp"
#include "graphs.hpp"
#include "ranking.hpp"
#include "results.hpp"
#include "sets_file.hpp"
#include "verifier.hpp"

namespace suite {
namespace {

using cheeger::detail::concat;
using cheeger::detail::require;

void save(const std::filesystem::path& path, const auto& write) {
  cheeger::output_file file(path);
  write(file.stream());
  file.commit();
}

void save_chart(const std::filesystem::path& path, const cheeger::chart& plot) {
  save(path, [&](std::ostream& out) { out << cheeger::chart_svg(plot); });
}

std::vector<named_graph> gather_graphs(const options& asked) {
  std::vector<named_graph> graphs;
  graphs.reserve(asked.generated.size() + asked.files.size());
  for (const std::string& name : asked.generated) graphs.push_back(generate(name, asked.seed));
  for (const std::string& file : asked.files) {
    try {
      graphs.push_back(load(file, asked.reading));
    } catch (const cheeger::io_error& error) {
      const std::string_view message = error.what();
      const auto names = [&](const char* flag) {
        return message.find(flag) != std::string_view::npos;
      };
      if (!names(" --") || names("--unweighted") || names("--encoding")) throw;
      throw cheeger::io_error(
          concat(message, " (to `cheeger convert`, and give bench its output)"));
    }
  }
  require(!graphs.empty(), "no graph was chosen");
  std::set<std::string> taken;
  for (named_graph& input : graphs) {
    const std::string stem = input.name;
    for (int copy = 2; !taken.insert(input.name).second; ++copy)
      input.name = concat(stem, '-', copy);
  }
  return graphs;
}

std::vector<algorithm> chosen_algorithms(const options& asked) {
  std::vector<algorithm> chosen = entrant::all();
  std::erase_if(chosen, [&](const algorithm& entered) {
    return !asked.entrants.empty() && std::ranges::count(asked.entrants, entered.name) == 0 &&
           std::ranges::count(asked.entrants, family_of(entered.name)) == 0;
  });
  std::vector<std::string> names;
  names.reserve(chosen.size() + asked.sets.size());
  for (const algorithm& entered : chosen) names.push_back(entered.name);
  for (const handed_in& sets : asked.sets) names.push_back(sets.name);
  require(!names.empty(), "no entrant was chosen");
  for (const std::string& name : names) {
    require(!name.empty(), "an entrant's name is empty");
    require(std::ranges::count(names, name) == 1, "two entrants are called ", cheeger::cite(name),
            "; --name renames a file of sets");
  }
  return chosen;
}

void check_sets(const handed_in& sets, std::size_t graphs) {
  require(graphs == 1 || sets.pattern.find("{}") != std::string::npos, sets.pattern,
          " holds the sets of one graph, and ", graphs,
          " were chosen; name one, or write {} for each graph's name");
  require(sets.seconds.empty() || sets.seconds.size() == graphs,
          "--seconds needs a time for each graph: ", graphs, ", not ", sets.seconds.size());
  for (const double seconds : sets.seconds) {
    require(seconds > 0 && std::isfinite(seconds), "--seconds must be positive, got ", seconds);
  }
}

void judge(standing& row, const any_graph& graph, const std::vector<claim>& claims) {
  try {
    row.best = best_in_bins(verify(graph, claims));
  } catch (const false_claim& error) {
    row.fault = error.what();
  }
}

standing judge_file(const handed_in& sets, const named_graph& input, std::size_t place,
                    const cheeger::read_groups_options& reading) {
  std::string path = sets.pattern;
  if (const auto mark = path.find("{}"); mark != std::string::npos)
    path.replace(mark, 2, input.name);
  standing row{.entrant = sets.name};
  if (!sets.seconds.empty()) row.seconds = sets.seconds[place];
  judge(row, input.graph,
        read_sets(cheeger::read_text(path, reading.encoding), input.names,
                  count_vertices(input.graph), reading));
  return row;
}

standing judge_run(const algorithm& entered, const any_graph& graph, std::uint64_t seed) {
  standing row{.entrant = entered.name};
  try {
    const std::clock_t start = std::clock();
    const std::vector<claim> claims = entered.run(graph, seed);
    row.seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    judge(row, graph, claims);
  } catch (const std::exception& error) {
    row.fault = concat("it threw: ", error.what());
  }
  return row;
}

void announce(const named_graph& input) {
  std::visit(
      [&](const auto& g) {
        std::cerr << input.name << ": " << num_vertices(g) << " nodes, " << num_edges(g)
                  << (g.is_weighted ? " weighted edges" : " edges");
        if (num_vertices(g) < input.names.size()) std::cerr << " in the largest component";
      },
      input.graph);
  std::cerr << ' ';
}

/// So that other programs can find sets in it.
void save_graph(const std::filesystem::path& folder, const named_graph& input) {
  std::vector<vertex> inside(count_vertices(input.graph));
  std::iota(inside.begin(), inside.end(), 0U);
  const cheeger::node_names names = input.names.select(inside);
  std::filesystem::create_directories(folder);
  save(folder / (input.name + ".txt"), [&](std::ostream& out) {
    std::visit([&](const auto& g) { cheeger::write_edge_list(out, g, names); }, input.graph);
  });
}

}  // namespace

bool hold_tournament(const options& asked) {
  const std::vector<algorithm> algorithms = chosen_algorithms(asked);
  const std::vector<named_graph> graphs = gather_graphs(asked);
  for (const handed_in& sets : asked.sets) check_sets(sets, graphs.size());
  std::vector<heat> heats;
  for (const named_graph& input : graphs) {
    heat run{input.name, {}};
    for (const handed_in& sets : asked.sets) {
      run.table.push_back(judge_file(sets, input, heats.size(), asked.reading_sets));
    }
    heats.push_back(std::move(run));
  }
  std::filesystem::create_directories(asked.out);

  for (std::size_t i = 0; i < graphs.size(); ++i) {
    if (i < asked.generated.size()) save_graph(asked.out / "graphs", graphs[i]);
    announce(graphs[i]);
    for (const algorithm& entered : algorithms) {
      heats[i].table.push_back(judge_run(entered, graphs[i].graph, asked.seed));
      std::cerr << '.';
    }
    std::cerr << '\n';
    rank_on_graph(heats[i].table, count_vertices(graphs[i].graph));
  }

  const std::vector<standing> overall = rank_overall(heats);
  std::cerr << '\n';
  print_ranking(std::cout, overall, heats);
  save(asked.out / "ranking.csv",
       [&](std::ostream& out) { out << ranking_csv(overall, heats, asked.seed); });
  save(asked.out / "profiles.csv", [&](std::ostream& out) { out << profiles_csv(heats); });
  save_chart(asked.out / "depth.svg", depth_chart(overall));
  for (const heat& run : heats) {
    save_chart(asked.out / concat("profiles-", run.graph, ".svg"), profiles_chart(run));
  }
  std::cerr << "\nDepth is conductance over the least found, as a geometric mean over sizes.\n"
            << "ranking.csv, depth.svg and the profiles are in " << asked.out.string() << '\n';
  return std::ranges::all_of(overall, [](const standing& row) { return row.rank > 0; });
}

}  // namespace suite
