// Graphs of few dimensions fall, and expanders are flat. The 2008 paper's figure 2.
#include <cheeger/generators/random_graphs.hpp>
#include <cheeger/generators/regular_graphs.hpp>
#include <cheeger/generators/swiss_roll.hpp>

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "sections.hpp"

namespace reproduce {
namespace {

/// Several graphs in one plot, with a colour each: `spectral` is dashed.
class shared_plot {
 public:
  explicit shared_plot(const std::string& title)
      : plot_(empty_plot(title + " (solid: best; dashed: spectral)")) {}

  void add(const std::string& name, const graph& g) {
    const profile found = profile_of(g);
    describe(name, found);
    const std::size_t style = plot_.series.size() / 2;
    plot_.series.push_back({name, shape(found, curve::best).points(), style});
    plot_.series.push_back(
        {"", shape(found, curve::spectral).points(), style, cheeger::series_kind::reference});
  }

  [[nodiscard]] std::string svg() const { return chart_svg(plot_); }

 private:
  cheeger::chart plot_;
};

}  // namespace

void geometry(study& work) {
  shapes_table();
  shared_plot grids("Grids");
  grids.add("path", cheeger::path_graph(10'000));
  grids.add("square grid", cheeger::grid_graph({.shape = {200, 200}}));
  grids.add("cubic grid", cheeger::grid_graph({.shape = {32, 32, 32}}));
  work.save("grids", grids.svg());

  shared_plot surfaces("Surfaces");
  surfaces.add("Swiss roll", cheeger::swiss_roll({.vertices = 10'000, .neighbors = 10}));
  constexpr std::array<std::string_view, 2> names{"power", "usroads"};
  work.for_each_real(names,
                     [&](const std::string& name, const graph& g) { surfaces.add(name, g); });
  work.save("surfaces", surfaces.svg());
}

void expanders(study& work) {
  shapes_table();
  shared_plot plot("Expanders");
  constexpr std::size_t n = 100'000;
  for (const std::size_t degree : {4U, 6U, 8U}) {
    plot.add(concat("G(n,m), degree ", degree),
             cheeger::gnm({.vertices = n, .edges = degree * n / 2}));
  }
  plot.add("clique", cheeger::clique_graph(200));
  work.save("expanders", plot.svg());
}

}  // namespace reproduce
