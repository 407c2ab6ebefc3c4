// Profile a graph as the program does, save it, and search on from the folder at each later run.
#include <cheeger/extern_templates.hpp>
#include <cheeger/generators/forest_fire.hpp>
#include <cheeger/io/profile_folder.hpp>
#include <cheeger/profile/analyze_profile.hpp>

#include <filesystem>
#include <iostream>

int main() try {
  const std::filesystem::path folder = "saved-profile";
  const auto g = cheeger::forest_fire({.vertices = 300});
  const auto names = cheeger::node_names::numbered(cheeger::num_vertices(g));

  cheeger::profile_record_for<cheeger::csr_graph<>> record{.options = {.nulls = 1}};
  if (std::filesystem::exists(folder)) {
    record = cheeger::plan_resume(cheeger::load_profile(g, names, folder), {.rounds = 2});
  }
  record.result = cheeger::analyze_profile(g, record.options, {.saved = record.result});
  cheeger::save_profile(g, names, record, folder);
  std::cout << "After " << record.result.rounds << " rounds, the least conductance is "
            << record.result.at(cheeger::curve::best).best().conductance << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
