// The options of every command. Only this file includes CLI11, which is slow to compile.
#include <cheeger/support/error.hpp>

#include <CLI/CLI.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iostream>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <type_traits>
#include <vector>

#include "commands.hpp"

namespace cli {

namespace {

using cheeger::detail::concat;
using cheeger::detail::require;

/// An option whose one value goes to a function.
CLI::Option* add_value(CLI::App& app, const std::string& flag, const std::string& kind,
                       const std::string& help,
                       const std::function<void(const std::string&)>& take) {
  return app.add_option_function(flag, take, help)->type_name(kind);
}

/// CLI11 by itself would wrap -1 round to a huge count, and read 010 as 8.
template <class Number>
std::optional<Number> number_in(std::string_view text) {
  Number value{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

template <class Number>
CLI::Option* add_number(CLI::App& app, const std::string& flag, auto& target, Number least,
                        Number most, const std::string& help) {
  constexpr bool whole = std::is_integral_v<Number>;
  return add_value(app, flag, whole ? "N" : "X", help, [=, &target](const std::string& text) {
    const auto value = number_in<Number>(text);
    require(value && *value >= least && *value <= most, flag, " must be a ", whole ? "whole " : "",
            "number from ", least, " to ", most, ", not '", text, "'");
    target = value.value_or(least);
  });
}

CLI::Option* add_count(CLI::App& app, const std::string& flag, auto& target, std::size_t least,
                       std::size_t most, const std::string& help) {
  return add_number(app, flag, target, least, most, help);
}

/// The place of the word among the choices, in any letter case.
std::size_t choose(std::string_view flag, const std::string& word,
                   const std::vector<std::string_view>& choices) {
  const auto found = std::find(choices.begin(), choices.end(), CLI::detail::to_lower(word));
  require(found != choices.end(), flag, " takes ", CLI::detail::join(choices, ", "), ", not '",
          word, "'");
  return static_cast<std::size_t>(found - choices.begin());
}

void add_either(CLI::App& app, std::optional<bool>& target, const std::string& yes,
                const std::string& yes_help, const std::string& no, const std::string& no_help) {
  const auto set = [&target](bool value) { return [&target, value] { target = value; }; };
  CLI::Option* first = app.add_flag_callback(yes, set(true), yes_help);
  app.add_flag_callback(no, set(false), no_help)->excludes(first);
}

void add_input(CLI::App& app, input_arguments& input) {
  cheeger::read_options& reading = input.reading;
  app.add_option("FILE", input.file, "An edge list, plain or gzipped; - for standard input")
      ->required();
  app.option_defaults()->group("Reading FILE");
  add_value(app, "--format", "edgelist", "Read it as this, whatever it looks like",
            [&](const std::string& word) {
              choose("--format", word, {"edgelist"});
              reading.format = cheeger::file_format::edge_list;
            });
  add_either(app, reading.weighted, "--weighted", "The third column holds weights", "--unweighted",
             "Ignore all but the two ends");
  app.add_option("--weight-column", reading.weight_column, "Its name, or its number from 1")
      ->excludes("--unweighted");
  add_either(app, reading.header, "--header", "The first line is no edge", "--no-header",
             "The first line is an edge");
  add_value(app, "--separator", "CHAR", "One character, or tab, or space",
            [&](const std::string& word) {
              if (word == "tab" || word == "\\t") {
                reading.separator = '\t';
              } else {
                require(word == "space" || (word.size() == 1 && word != "\""),
                        "--separator takes one character, tab or space, not '", word, "'");
                reading.separator = word == "space" ? ' ' : word[0];
              }
            });
  add_either(app, reading.decimal_comma, "--decimal-comma", "A weight of 1,234 is a fraction",
             "--decimal-point", "A weight of 1.234 is a fraction");
  app.add_flag_callback(
      "--no-comments", [&] { reading.comments = false; }, "Names may start with # or %");
  app.add_option("--encoding", reading.encoding, "Such as UTF-16 or CP1252 (default UTF-8)");
  app.option_defaults()->group("Options");
}

void add_seed(CLI::App& app, std::uint64_t& seed) {
  add_number(app, "--seed", seed, std::uint64_t{0}, std::numeric_limits<std::uint64_t>::max(),
             "Of all random choices (default 1)");
}

void add_threads(CLI::App& app, std::size_t& threads) {
  add_count(app, "--threads", threads, 1, 4096, "Default: one for each core");
}

void add_nulls(CLI::App& app, std::size_t& nulls) {
  add_count(app, "--null", nulls, 0, 10'000,
            concat("Rewired copies to compare with (default ", nulls, ")"));
}

void add_json(CLI::App& app, bool& json) { app.add_flag("--json", json, "Print JSON"); }

void add_nodes(CLI::App& app, const std::string& flag, node_arguments& nodes) {
  app.add_option(flag, nodes.lists,
                 R"(Names with commas between; "in quotes" if one holds a comma)")
      ->type_name("NODES")
      ->allow_extra_args(false);
  app.add_option(flag + "-file", nodes.file, "A file with one name on each line")
      ->type_name("FILE");
  app.parse_complete_callback([flag, &nodes] {
    require(!nodes.lists.empty() || !nodes.file.empty(), flag, " or ", flag, "-file is required");
  });
}

void add_method(CLI::App& app, const std::string& method) {
  add_value(app, "--method", method, "How to search",
            [method](const std::string& word) { choose("--method", word, {method}); });
}

void add_graph_output(CLI::App& app, std::string& out) {
  app.add_option("-o,--out", out, "The edge list, gzipped if it ends in .gz (default: print it)")
      ->type_name("FILE");
}

void add_folder_output(CLI::App& app, std::string& out) {
  app.add_option("-o,--out", out, "The folder for the results")->type_name("DIR")->required();
}

void add_options(CLI::App& app, info_command& command) {
  add_seed(app, command.seed);
  add_threads(app, command.threads);
  add_json(app, command.json);
  add_input(app, command.input);
}

void add_options(CLI::App& app, ncp_command& command) {
  using cheeger::effort;
  cheeger::profile_options& options = command.options;
  add_folder_output(app, command.out);
  add_value(
      app, "--curves", "LIST",
      concat("Of ", CLI::detail::join(cheeger::curve_names, ", "), " (default best,connected)"),
      [&](const std::string& list) {
        options.curves.clear();
        for (const std::string& word : CLI::detail::split(list, ',')) {
          const auto kind = static_cast<cheeger::curve>(
              choose("--curves", CLI::detail::trim_copy(word),
                     {cheeger::curve_names.begin(), cheeger::curve_names.end()}));
          if (std::count(options.curves.begin(), options.curves.end(), kind) == 0) {
            options.curves.push_back(kind);
          }
        }
      });
  add_value(app, "--effort", "fast|default|deep", "How hard to search",
            [&](const std::string& word) {
              constexpr std::array rounds{effort::fast, effort::standard, effort::deep};
              options.rounds = rounds.at(choose("--effort", word, {"fast", "default", "deep"}));
            });
  add_count(app, "--rounds", options.rounds, 1, 1'000'000'000, "Search this many rounds")
      ->excludes("--effort");
  add_number(app, "--time", options.seconds, 0.001, 1e9, "Search for about this many seconds")
      ->excludes("--effort", "--rounds");
  add_nulls(app, options.nulls);
  app.add_flag("--core", options.core, "Profile the core, with the whiskers cut off");
  app.add_flag("--no-sets", command.no_sets, "Leave out sets.jsonl");
  app.add_flag("--no-report", command.no_report, "Leave out the plot");
  add_seed(app, options.seed);
  add_threads(app, command.threads);
  add_json(app, command.json);
  add_input(app, command.input);
}

void add_options(CLI::App& app, local_command& command) {
  add_nodes(app, "--from", command.from);
  add_method(app, "pagerank");
  app.add_flag("--improve", command.improve, "Then take the best subset, by MQI");
  add_number(app, "--teleport", command.options.teleport, 1e-6, 1.0,
             "Of the lazy walk; a smaller one looks further afield (default 0.01)");
  add_number(app, "--tolerance", command.options.tolerance, 1e-300, 1e300,
             "Residual allowed for each unit of degree (default: the best of a series)");
  add_json(app, command.json);
  add_input(app, command.input);
}

void add_options(CLI::App& app, improve_command& command) {
  add_nodes(app, "--set", command.set);
  add_method(app, "mqi");
  add_json(app, command.json);
  add_input(app, command.input);
}

void add_options(CLI::App& app, whiskers_command& command) {
  app.add_option("--core-out", command.core_out, "Write the core as an edge list")
      ->type_name("FILE");
  add_nulls(app, command.nulls);
  add_seed(app, command.seed);
  add_threads(app, command.threads);
  add_json(app, command.json);
  add_input(app, command.input);
}

void add_options(CLI::App& app, tree_command& command) {
  cheeger::tree_options& options = command.options;
  add_folder_output(app, command.out);
  add_value(app, "--cut", "K|best", "Cut it into K groups (default: at the best modularity)",
            [&](const std::string& word) {
              options.groups = number_in<std::size_t>(word);
              require(options.groups > 0U || CLI::detail::to_lower(word) == "best",
                      "--cut takes a number of groups or best, not '", word, "'");
            });
  add_nulls(app, options.nulls);
  app.add_flag("--lengths", options.splitting.lengths, "Weights are lengths, not strengths");
  add_count(app, "--sample", options.splitting.sample, 1, 4'000'000'000,
            "Estimate betweenness from this many sources: quicker, and approximate");
  add_value(app, "--fit-range", "MIN-MAX",
            "The sizes to fit a power law to (default: 2 to a fifth of the largest)",
            [&](const std::string& text) {
              const std::size_t dash = std::min(text.find('-'), text.size());
              const auto min = number_in<std::size_t>(text.substr(0, dash)).value_or(0);
              const auto max =
                  number_in<std::size_t>(text.substr(std::min(dash + 1, text.size()))).value_or(0);
              require(0 < min && min < max,
                      "--fit-range takes two rising sizes, as in 2-200, not '", text, "'");
              options.fit_range = {min, max};
            });
  CLI::Option* groups =
      app.add_option("--groups", command.groups, "Known groups, to colour the tree by")
          ->type_name("FILE");
  add_value(
      app, "--groups-as", "lines|pairs", "A line of that file is a group, or a node and its label",
      [&](const std::string& word) {
        constexpr std::array layouts{cheeger::groups_layout::lines, cheeger::groups_layout::pairs};
        command.groups_layout = layouts.at(choose("--groups-as", word, {"lines", "pairs"}));
      })
      ->needs(groups);
  app.add_flag("--no-report", command.no_report, "Leave out the pictures");
  add_seed(app, options.splitting.seed);
  add_threads(app, command.threads);
  add_json(app, command.json);
  add_input(app, command.input);
}

void add_options(CLI::App& app, rewire_command& command) {
  add_graph_output(app, command.out);
  add_count(app, "--swaps-per-edge", command.options.swaps_per_edge, 1, 1'000'000,
            concat("Swaps to try (default ", command.options.swaps_per_edge, ")"));
  add_seed(app, command.options.seed);
  add_input(app, command.input);
}

void add_options(CLI::App& app, forest_fire_command& command) {
  cheeger::forest_fire_options& options = command.options;
  add_graph_output(app, command.out);
  add_count(app, "--nodes", options.vertices, 2, 4'000'000'000,
            concat("Default ", options.vertices));
  add_number(app, "--forward", options.forward, 0.0, 1.0,
             concat("Probability of burning along a link (default ", options.forward, ")"));
  add_number(app, "--backward", options.backward, 0.0, 1.0,
             concat("Probability of burning against a link (default ", options.backward, ")"));
  add_count(app, "--max-edges", options.max_edges, 1, 1'000'000'000'000,
            concat("Refuse a graph with more (default ", options.max_edges, ")"));
  add_seed(app, options.seed);
}

template <class Command>
void add_command(CLI::App& parent, const std::string& name, const std::string& summary) {
  const auto command = std::make_shared<Command>();
  CLI::App& app = *parent.add_subcommand(name, summary);
  // Declaring every command's options would take longer than reading a small graph.
  app.preparse_callback([&app, command](std::size_t /*arguments*/) { add_options(app, *command); });
  app.callback([command] { run(*command); });
}

}  // namespace

void run(int argc, const char* const* argv) {
  CLI::App app("Measures the community structure of networks.", "cheeger");
  app.set_version_flag("--version", "cheeger " CHEEGER_VERSION);
  app.require_subcommand(0, 1);
  add_command<info_command>(app, "info", "Size, components, degrees, clustering, distance, core");
  add_command<ncp_command>(app, "ncp", "The network community profile: a plot, a table, the sets");
  add_command<local_command>(app, "local", "The best set around some nodes");
  add_command<improve_command>(app, "improve", "The best subset of a set");
  add_command<whiskers_command>(app, "whiskers", "Bridges, whiskers and the core");
  add_command<tree_command>(app, "tree", "The Girvan-Newman tree, measured as a river network");
  add_command<rewire_command>(app, "rewire", "A random graph with the same degrees");
  CLI::App& generate = *app.add_subcommand("generate", "An edge list from a model");
  add_command<forest_fire_command>(generate, "forest-fire", "Each new node links to what it burns");
  generate.callback(
      [&] { require(!generate.get_subcommands().empty(), "generate needs a model: forest-fire"); });
  try {
    app.parse(argc, argv);
    if (app.get_subcommands().empty()) std::cout << app.help();
  } catch (const CLI::Success& request) {
    app.exit(request);
  } catch (const CLI::ParseError& error) {
    cheeger::detail::fail(error.what(), "; see --help");
  }
}

}  // namespace cli
