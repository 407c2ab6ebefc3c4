// The options of every command. Only this unit includes CLI11, which is slow to compile.

#include <cheeger/io/write_graph.hpp>

#include <CLI/CLI.hpp>

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <memory>
#include <string>
#include <vector>

#include "arguments.hpp"
#include "commands.hpp"
#include "options/improve.hpp"
#include "options/local.hpp"
#include "options/ncp.hpp"
#include "options/score.hpp"
#include "options/tree.hpp"
#include "text.hpp"

namespace cli {

namespace {

void add_options(CLI::App& app, info_command& command) {
  add_seed(app, command.seed);
  add_threads(app, command.threads);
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

void add_options(CLI::App& app, fiedler_command& command) {
  app.add_option("--out", command.out, "Write the vector as CSV; - to print it")->type_name("FILE");
  add_number(app, "--tolerance", command.tolerance, 1e-10, 0.1,
             "The residual, as a share of the eigenvalue (default 0.001)");
  add_count(app, "--passes", command.passes, 1, 1'000'000'000,
            concat("Over the graph, at most; up to 32 times as many if it is small (default ",
                   command.passes, ")"));
  add_seed(app, command.seed);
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

void add_options(CLI::App& app, convert_command& command) {
  add_input(app, command.input);
  app.add_option("OUT", command.out,
                 "Its extension gives the format, and .gz zips it; - to print it")
      ->required();
  add_format(app, "--to", command.to, "Write this format, whatever OUT is called",
             cheeger::has_writer);
  app.add_flag("--largest-component", command.largest_component, "Keep only that, as a last step");
  app.add_flag("--lengths", command.input.reading.lengths,
               "Weights are lengths: of a repeated pair's, keep the least");
  CLI::Option* project = add_value(
      app, "--project", "left|right",
      "FILE has two kinds of node: keep this one, and join those that share a neighbour",
      [&](const std::string& word) {
        command.project =
            static_cast<cheeger::bipartite_side>(choose("--project", word, {"left", "right"}));
      });
  app.add_flag("--counts", command.counts, "Weigh each edge by the neighbours shared")
      ->needs(project);
  add_max_edges(app, command.projection.max_edges)->needs(project);
  CLI::Option* mutual =
      app.add_flag("--mutual", command.mutual, "FILE logs messages: join those who wrote both ways")
          ->excludes(project, "--weighted", "--weight");
  add_count(app, "--max-recipients", command.contacts.max_recipients, 1, 4'000'000'000,
            concat("Leave out messages to more (default ", command.contacts.max_recipients, ")"))
      ->needs(mutual);
  app.add_option("--message-column", command.log.message_column,
                 "A sender's rows that agree here are one message: its name, or its number from 1")
      ->needs(mutual);
  app.add_flag("--row-per-message", command.log.row_per_message,
               "Join no rows; without a header, all fields are people")
      ->needs(mutual)
      ->excludes("--message-column");
}

void add_options(CLI::App& app, chung_lu_command& command) {
  cheeger::power_law_options& law = command.law;
  CLI::Option* like =
      add_parameter(app, {"--like", &command.like, "Take the names and degrees of this graph"});
  CLI::Option* weights = add_parameter(
      app, {"--weights", &command.weights, "Each line has a weight, or a name and a weight"});
  like->each(protect_input);
  weights->each(protect_input)->excludes(like);
  for (const parameter& given : std::vector<parameter>{
           {"--nodes", &law.vertices, "Without a file, weights follow a power law: how many"},
           {"--exponent", &law.exponent, "Of that law, above 2"},
           {"--mean-degree", &law.mean_degree, "The mean weight, if the largest is very large"},
           {"--max-degree", &law.max_degree, "The largest weight"}}) {
    add_parameter(app, given)->excludes(like, weights);
  }
  add_graph_output(app, command.out);
  add_max_edges(app, command.options.max_edges);
  add_seed(app, command.options.seed);
  add_reading(app, command.reading);
}

template <class Command>
void add_command(CLI::App& parent, const std::string& name, const std::string& summary) {
  const auto command = std::make_shared<Command>();
  CLI::App& app = *parent.add_subcommand(name, summary);
  // Declaring every command's options would take longer than reading a small graph.
  app.preparse_callback([&app, command](std::size_t /*arguments*/) { add_options(app, *command); });
  app.callback([command] { run(*command); });
}

void add_models(CLI::App& generate) {
  for (const model& listed : models()) {
    CLI::App& app = *generate.add_subcommand(listed.name, listed.summary);
    const auto out = std::make_shared<std::string>("-");
    for (const parameter& given : listed.parameters) add_parameter(app, given);
    add_graph_output(app, *out);
    add_max_edges(app, *listed.max_edges);
    if (listed.seed != nullptr) add_seed(app, *listed.seed);
    app.callback([out, write = listed.write] { write(*out); });
  }
  add_command<chung_lu_command>(generate, "chung-lu", "A random graph with given expected degrees");
  generate.require_subcommand(0, 1);
  generate.callback([&generate] {
    const auto name = [](const CLI::App* app) { return app->get_name(); };
    require(!generate.get_subcommands().empty(), "generate needs a model: ",
            CLI::detail::join(generate.get_subcommands({}), name, ", "));
  });
}

}  // namespace

void run(int argc, const char* const* argv) {
  CLI::App app("Measures the community structure of networks.", "cheeger");
  app.set_version_flag("--version", name_and_version());
  app.require_subcommand(0, 1);
  add_command<info_command>(app, "info", "Size, components, degrees, clustering, distance, core");
  add_command<ncp_command>(app, "ncp", "The network community profile: a plot, a table, the sets");
  add_command<merge_command>(app, "merge", "One profile from several runs or shards of ncp");
  add_command<local_command>(app, "local", "The best set around some nodes");
  add_command<improve_command>(app, "improve", "A better set near a given one");
  add_command<whiskers_command>(app, "whiskers", "Bridges, whiskers and the core");
  add_command<fiedler_command>(app, "fiedler", "The Fiedler vector, and the best cut along it");
  add_command<tree_command>(app, "tree", "The Girvan-Newman tree, measured as a river network");
  add_command<score_command>(app, "score", "Conductance and other scores of known groups");
  add_command<rewire_command>(app, "rewire", "A random graph with the same degrees");
  add_command<convert_command>(
      app, "convert", "Another format, the largest component, a projection, mutual contacts");
  CLI::App& generate = *app.add_subcommand("generate", "An edge list from a model");
  generate.preparse_callback([&](std::size_t /*arguments*/) { add_models(generate); });
  try {
    app.parse(argc, argv);
    if (app.get_subcommands().empty()) std::cout << app.help();
  } catch (const CLI::Success& request) {
    app.exit(request);
  } catch (const CLI::ParseError& error) {
    fail(error.what(), "; see --help");
  }
}

}  // namespace cli
