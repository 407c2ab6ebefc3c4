#include "study.hpp"

#include <cheeger/generators/rewire.hpp>
#include <cheeger/graph/components.hpp>
#include <cheeger/graph/subgraph.hpp>
#include <cheeger/io/output_folder.hpp>
#include <cheeger/structure/whiskers.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <iomanip>
#include <sstream>
#include <utility>

namespace reproduce {

study::study(std::filesystem::path figures, std::filesystem::path data)
    : figures_(std::move(figures)), data_(std::move(data)) {
  std::filesystem::create_directories(figures_);
}

void study::for_each_real(std::span<const std::string_view> names,
                          const std::function<void(const std::string&, const graph&)>& visit) {
  for (const std::string_view name : names) {
    const std::string file = concat(name, ".txt.gz");
    if (has(file)) visit(std::string(name), read_graph(data_ / file));
  }
}

void study::for_each_grouped(
    std::span<const std::string_view> names,
    const std::function<void(const std::string&, const graph&, const node_groups&)>& visit) {
  for_each_real(names, [&](const std::string& name, const graph& g) {
    const std::string file = name + ".groups";
    if (has(file)) visit(name, g, read_groups(data_ / file, data_ / (name + ".txt.gz")));
  });
}

bool study::has(const std::string& file) {
  if (!data_.empty() && std::filesystem::exists(data_ / file)) return true;
  if (std::ranges::count(skipped_, file) == 0) skipped_.push_back(file);
  return false;
}

const profile& study::real_profile(const std::string& name, const graph& g) {
  if (!profiles_.contains(name)) {
    profiles_[name] = profile_of(g, {curve::spectral, curve::best, curve::whiskers});
  }
  return profiles_[name];
}

void study::save(const std::string& name, const std::string& svg) const {
  cheeger::output_file file(figures_ / (name + ".svg"));
  file.stream() << svg;
  file.commit();
}

void study::report_skipped() {
  if (skipped_.empty()) return;
  std::cout << "\nSKIPPED, since CHEEGER_DATA_DIR " << (data_.empty() ? "is not set:" : "lacks:");
  for (const std::string& file : std::exchange(skipped_, {})) std::cout << ' ' << file;
  std::cout << '\n';
}

graph rewired(const graph& g, std::uint64_t seed) {
  const graph connected = cheeger::induced_subgraph(g, cheeger::largest_component(g));
  return cheeger::rewire(connected, {.seed = seed}).graph;
}

std::size_t largest_whisker(const graph& g) {
  const auto sizes = cheeger::find_whiskers(g).size_distribution();
  return sizes.empty() ? 0 : sizes.back().size;
}

cheeger::chart empty_plot(const std::string& title) {
  return {.title = title,
          .x = {.label = "Size of the set (nodes)", .covers = {1}},
          .y = {.label = "Conductance", .covers = {0.1, 1}}};
}

void draw(cheeger::chart& plot, const profile& found, curve kind) {
  plot.series.push_back(
      {std::string(name_of(kind)), shape(found, kind).points(), static_cast<std::size_t>(kind)});
}

void draw_behind(cheeger::chart& plot, const profile& other, const std::string& label) {
  for (const curve kind : {curve::spectral, curve::best}) {
    draw(plot, other, kind);
    plot.series.back().label += ", " + label;
    plot.series.back().kind = cheeger::series_kind::reference;
  }
}

void shapes_table() {
  table("graph", "nodes", "edges", "spectral: lowest", "rise", "slope", "best: lowest", "rise",
        "slope");
}

cheeger::chart describe(const std::string& name, const profile& found) {
  const auto cells = [&](curve kind) {
    const shape line(found, kind);
    return concat(lowest_point(line), " | ", brief(line.rise()), " | ", two_decimals(line.slope()));
  };
  row(name, found.vertices, found.edges, cells(curve::spectral), cells(curve::best));
  auto plot = empty_plot(name);
  draw(plot, found, curve::spectral);
  draw(plot, found, curve::best);
  return plot;
}

cheeger::chart describe_with_null(const std::string& name, const profile& found, const graph& g) {
  auto plot = describe(name, found);
  const profile null = profile_of(rewired(g));
  describe("(rewired)", null);
  draw_behind(plot, null, "rewired");
  return plot;
}

std::string brief(double value) {
  if (!std::isfinite(value)) return "none";
  if (value >= 10) return concat(std::lround(value));
  std::ostringstream text;
  text << std::showpoint << std::setprecision(2) << value;
  return text.str();
}

double two_decimals(double value) {
  return std::round(100 * value) / 100 + 0.0;  // Adding 0 turns -0 into 0.
}

std::string percent(std::size_t part, std::size_t whole) {
  return concat(std::lround(100 * static_cast<double>(part) / static_cast<double>(whole)), '%');
}

std::string lowest_point(const shape& line) {
  return concat(brief(line.lowest().y), " at ", std::lround(line.lowest().x));
}

}  // namespace reproduce
