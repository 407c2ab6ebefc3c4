// The options of every command. Only this unit includes CLI11, which is slow to compile.

#include <cheeger/io/write_graph.hpp>

#include <CLI/CLI.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <iostream>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "arguments.hpp"
#include "commands.hpp"
#include "options/improve.hpp"
#include "options/local.hpp"
#include "options/ncp.hpp"
#include "options/score.hpp"
#include "options/tree.hpp"
#include "suggestions.hpp"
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
  app.add_option("--core-out", command.core_out, "Write the core to this file as an edge list")
      ->type_name("FILE");
  add_nulls(app, command.nulls);
  add_seed(app, command.seed);
  add_threads(app, command.threads);
  add_json(app, command.json);
  add_input(app, command.input);
}

void add_options(CLI::App& app, fiedler_command& command) {
  app.add_option("--out", command.out, "Write the vector to this file as CSV; - prints it")
      ->type_name("FILE");
  add_number(app, "--tolerance", command.tolerance, 1e-10, 0.1,
             with_default("Stop once the residual is below this share of the eigenvalue",
                          command.tolerance));
  add_count(
      app, "--passes", command.passes, 1, 1'000'000'000,
      with_default(
          "Stop after this many passes over the graph; a small graph gets up to 32 times as many",
          command.passes));
  add_seed(app, command.seed);
  add_threads(app, command.threads);
  add_json(app, command.json);
  add_input(app, command.input);
}

void add_options(CLI::App& app, rewire_command& command) {
  add_graph_output(app, command.out);
  add_count(app, "--swaps-per-edge", command.options.swaps_per_edge, 1, 1'000'000,
            with_default("Try this many swaps for each edge; more of them mix the graph better",
                         command.options.swaps_per_edge));
  add_seed(app, command.options.seed);
  add_input(app, command.input);
}

void add_options(CLI::App& app, convert_command& command) {
  add_input(app, command.input);
  app.add_option("OUT", command.out,
                 "The file to write: its extension gives the format, and .gz zips it; - prints it")
      ->required();
  add_format(app, "--to", command.to, "Write this format, whatever OUT is called",
             cheeger::has_writer);
  app.add_flag("--largest-component", command.largest_component,
               "Keep only the largest connected component of the result");
  app.add_flag(
      "--lengths", command.input.reading.lengths,
      "Take the weights for lengths, so that a repeated pair keeps the least and not the sum");
  CLI::Option* project = add_value(app, "--project", "left|right",
                                   "For a FILE with two kinds of node: keep those of this side, "
                                   "and join the ones that share a neighbour",
                                   [&](const std::string& word) {
                                     command.project = static_cast<cheeger::bipartite_side>(
                                         choose("--project", word, {"left", "right"}));
                                   });
  app.add_flag("--counts", command.counts,
               "Weigh each edge by the number of neighbours that its nodes share")
      ->needs(project);
  add_max_edges(app, command.projection.max_edges)->needs(project);
  CLI::Option* mutual =
      app.add_flag("--mutual", command.mutual,
                   "Read FILE as a log of messages, and join the people who wrote to each other")
          ->excludes(project, "--weighted", "--weight");
  add_count(app, "--max-recipients", command.contacts.max_recipients, 1, 4'000'000'000,
            with_default("Leave out messages with more recipients than this",
                         command.contacts.max_recipients))
      ->needs(mutual);
  app.add_option("--message-column", command.log.message_column,
                 "Take a sender's rows that agree in this column for one message: a name, or a "
                 "number from 1")
      ->needs(mutual);
  app.add_flag(
         "--row-per-message", command.log.row_per_message,
         "Take each row for a message of its own; without a header, all of its fields are people")
      ->needs(mutual)
      ->excludes("--message-column");
}

void add_options(CLI::App& app, chung_lu_command& command) {
  cheeger::power_law_options& law = command.law;
  CLI::Option* like = add_parameter(
      app, {"--like", &command.like, "Take the nodes' names and expected degrees from this graph"});
  CLI::Option* weights = add_parameter(app, {"--weights", &command.weights,
                                             "Take the expected degrees from this file, with a "
                                             "number, or a name and a number, on each line"});
  like->each(protect_input);
  weights->each(protect_input)->excludes(like);
  for (const parameter& given : std::vector<parameter>{
           {"--nodes", &law.vertices,
            "The number of nodes, whose expected degrees then follow a power law"},
           {"--exponent", &law.exponent, "The exponent of the power law, above 2"},
           {"--mean-degree", &law.mean_degree,
            "The mean expected degree, which is met only if --max-degree is very large"},
           {"--max-degree", &law.max_degree, "The largest expected degree"}}) {
    add_parameter(app, given)->excludes(like, weights);
  }
  add_graph_output(app, command.out);
  add_max_edges(app, command.options.max_edges);
  add_seed(app, command.options.seed);
  add_reading(app, command.reading);
}

/// Ends the help of a command or model.
void add_example(CLI::App& app) {
  constexpr auto examples = std::to_array<std::string_view>({
      "info graph.txt",
      "ncp graph.txt --out results --null 1",
      "merge graph.txt run1 run2 --out merged",
      "local graph.txt --from 7 --size 20",
      "improve graph.txt --set 1,2,3,4 --method local-flow",
      "whiskers graph.txt --core-out core.txt",
      "fiedler graph.txt --out vector.csv",
      "tree graph.txt --out tree --cut 4",
      "score graph.txt --groups groups.csv --sort conductance",
      "rewire graph.txt --out rewired.txt --seed 2",
      "convert graph.txt graph.graphml --largest-component",
      "generate forest-fire --nodes 1000 --forward 0.37 --backward 0.32 --out graph.txt",
      "generate preferential --nodes 1000 --links 3 --out graph.txt",
      "generate copying --nodes 1000 --links 3 --beta 0.1 --out graph.txt",
      "generate geometric --nodes 1000 --links 10 --out graph.txt",
      "generate hierarchical --levels 4 --out graph.txt",
      "generate gnm --nodes 1000 --edges 5000 --out graph.txt",
      "generate gnp --nodes 1000 --probability 0.01 --out graph.txt",
      "generate path --nodes 1000 --out graph.txt",
      "generate cycle --nodes 1000 --out graph.txt",
      "generate clique --nodes 50 --out graph.txt",
      "generate grid --shape 30x30 --periodic --out graph.txt",
      "generate swiss-roll --nodes 1000 --neighbors 8 --out graph.txt",
      "generate planted --groups 4 --group-size 32 --out graph.txt --groups-out groups.csv",
      "generate chung-lu --like graph.txt --out random.txt",
  });
  const std::string& parent = app.get_parent()->get_name();
  const std::string start = concat(parent == "generate" ? "generate " : "", app.get_name(), ' ');
  const auto* const example = std::ranges::find_if(
      examples, [&](std::string_view line) { return line.starts_with(start); });
  if (example == examples.end()) return;
  const std::string above = app.get_footer();
  app.footer(concat(above, above.empty() ? "" : "\n", "Example: cheeger ", *example));
}

template <class Command>
void add_command(CLI::App& parent, const std::string& name, const std::string& summary) {
  const auto command = std::make_shared<Command>();
  CLI::App& app = *parent.add_subcommand(name, summary);
  // Declaring every command's options would take longer than reading a small graph.
  app.preparse_callback([&app, command](std::size_t /*arguments*/) {
    add_options(app, *command);
    add_example(app);
  });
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
    add_example(app);
    app.callback([out, write = listed.write] { write(*out); });
  }
  add_command<chung_lu_command>(generate, "chung-lu", "A random graph with given expected degrees");
  generate.require_subcommand(0, 1);
  generate.callback([&generate] {
    require(!generate.get_subcommands().empty(),
            "generate needs a model: ", CLI::detail::join(subcommand_names(generate), ", "));
  });
  add_example(generate);  // After the models, which would inherit it.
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
  app.footer("For a command's options and an example, run: cheeger COMMAND --help");
  try {
    app.parse(argc, argv);
    if (app.get_subcommands().empty()) std::cout << app.help();
  } catch (const CLI::Success& request) {
    app.exit(request);
  } catch (const CLI::ParseError& error) {
    refuse_unknown_word(app);
    fail(error.what(), "; see --help");
  }
}

}  // namespace cli
