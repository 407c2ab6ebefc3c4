// What is made of a tree or a profile once it is found: its measures, pictures, pages and files.
#include <cheeger/all.hpp>

#include <benchmark/benchmark.h>

#include <array>
#include <cstddef>
#include <sstream>
#include <vector>

#include "support/comparison.hpp"

namespace {

/// Found once for each network. The tree takes the edges in random order, which costs no search.
struct found_results {
  explicit found_results(const bench::graph& g)
      : names(cheeger::node_names::numbered(num_vertices(g))),
        profile(cheeger::community_profile(g, {.rounds = 1})) {
    bench::for_each_edge(g, [&](auto u, auto v) { removals.push_back({u, v, 1}); });
    cheeger::random_stream(1).shuffle(removals);
    tree = cheeger::community_tree(g, removals);
  }

  cheeger::node_names names;
  cheeger::profile_result_for<bench::graph> profile;
  std::vector<cheeger::scored_edge<bench::vertex>> removals;
  cheeger::community_tree tree;
};

/// `call(g, found)` returns a number.
bench::comparison on_results(const char* job, auto call, std::size_t large = 100'000) {
  const auto run = [call](benchmark::State& state, const bench::network& input) {
    const found_results found(input.graph());
    bench::time_call(state, [&] { return call(input.graph(), found); });
  };
  return bench::comparison({.job = job, .ours = run, .sizes = {1'000, large}, .shapes = true});
}

/// `write(out, g, found)` fills a stream.
bench::comparison writing(const char* job, auto write) {
  return on_results(job, [write](const bench::graph& g, const found_results& found) {
    std::ostringstream out;
    write(out, g, found);
    return out.view().size();
  });
}

void our_exact_profile(benchmark::State& state, const bench::network& input) {
  const auto g = cheeger::gnm({.vertices = input.size() / 3, .edges = input.size()});
  bench::time_call(state, [&] { return cheeger::exact_profile(g).curves.size(); });
}

[[maybe_unused]] const std::array result_jobs{
    on_results("community_tree",
               [](auto& g, auto& found) {
                 return cheeger::community_tree(g, found.removals).num_nodes();
               }),
    on_results("modularity_of_cuts",
               [](auto& g, auto& found) { return modularity_of_cuts(g, found.tree).best(); }),
    on_results("cut_tree",
               [](auto& g, auto& found) {
                 return cut_tree(found.tree, num_vertices(g) / 2).branches.size();
               }),
    on_results("strahler", [](auto&, auto& found) { return strahler(found.tree).orders.size(); }),
    on_results("linkage", [](auto&, auto& found) { return linkage(found.tree).size(); }),
    on_results("sizes",
               [](auto&, auto& found) {
                 return cheeger::distribution_of(community_sizes(found.tree)).points.size();
               }),
    on_results("drainage",
               [](auto&, auto& found) {
                 return cheeger::distribution_of(drainage_areas(found.tree)).points.size();
               }),
    on_results(
        "lay_out", [](auto&, auto& found) { return lay_out(found.tree).width; }, 20'000),
    on_results(
        "tree_svg", [](auto&, auto& found) { return tree_svg(found.tree).size(); }, 20'000),
    on_results("profile_svg", [](auto&, auto& found) { return profile_svg(found.profile).size(); }),
    on_results(
        "profile_html",
        [](auto& g, auto& found) { return profile_html(g, found.names, found.profile).size(); }),
    writing("write_sets", [](auto& out, auto&,
                             auto& found) { write_profile_sets(out, found.profile, found.names); }),
    writing("write_newick",
            [](auto& out, auto&, auto& found) { write_newick(out, found.tree, found.names); }),
    writing("write_edge_list",
            [](auto& out, auto& g, auto& found) { write_edge_list(out, g, found.names); }),
    writing("write_graphml",
            [](auto& out, auto& g, auto& found) { write_graphml(out, g, found.names); }),
    writing("write_matrix_market", [](auto& out, auto& g, auto&) { write_matrix_market(out, g); }),
    writing("write_metis", [](auto& out, auto& g, auto&) { write_metis(out, g); }),
    bench::comparison({.job = "exact_profile", .ours = our_exact_profile, .sizes = {48, 72}}),
};

}  // namespace
