// Draws a community tree as SVG from its layout, and tells a page where each node lies.
#pragma once
#include <cheeger/hierarchy/community_tree.hpp>
#include <cheeger/report/detail/drawing/label_placer.hpp>
#include <cheeger/report/detail/drawing/plane.hpp>
#include <cheeger/report/detail/drawing/svg_text.hpp>
#include <cheeger/report/detail/drawing/tree_colours.hpp>
#include <cheeger/report/tree_layout.hpp>
#include <cheeger/support/detail/require.hpp>
#include <cheeger/support/detail/xml_text.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cheeger::detail {

template <class Options>  // tree_plot_options
class tree_writer {
 public:
  tree_writer(const community_tree& tree, const tree_layout& layout, const Options& options)
      : tree_(tree),
        layout_(layout),
        options_(options),
        colours_(options.groups.empty() ? colour_by_order(tree)
                                        : colour_by_group(tree, options.groups)),
        width_(std::clamp(std::round(520 + 5 * layout.width), 640.0, 1100.0)),
        top_((options.title.empty() ? 0 : 30) + (options.approximate ? 20 : 0)),
        scale_(
            std::min(56.0, (width_ - 2 * margin) / std::max({layout.width, layout.height, 1.0}))),
        radius_(std::clamp(scale_ * (options.groups.empty() ? 0.11 : 0.2), 0.8, 5.0)) {
    require(layout.positions.size() == tree.num_nodes(), "tree_svg: ", layout.positions.size(),
            " positions for ", tree.num_nodes(), " nodes");
    require(options.names.empty() || options.names.size() == tree.num_leaves(),
            "tree_svg: ", options.names.size(), " names for ", tree.num_leaves(), " vertices");
  }

  [[nodiscard]] std::string svg() && {
    body_ += svg_heading(width_ / 2, 26, options_.title);
    if (options_.approximate) body_ += approximate_note(width_ / 2, top_ - 6);
    draw_edges();
    draw_leaves();
    write("<g class='notes'>\n");
    draw_labels();
    const double height = draw_legend();
    write("</g>\n");
    return svg_file(width_, height, options_.title, body_);
  }

  /// Where a node lies in the picture.
  [[nodiscard]] plane_point at(std::size_t v) const {
    return layout_.positions[v] * scale_ +
           plane_point{(width_ - scale_ * layout_.width) / 2, top_ + margin};
  }

  [[nodiscard]] std::string name_of(std::size_t u) const {
    return options_.names.empty() ? concat(u) : options_.names[u];
  }

 private:
  // In pixels.
  static constexpr double margin = 36;
  static constexpr double root_radius = 6;
  static constexpr std::size_t longest_name = 24;

  [[nodiscard]] double bottom() const {
    return std::ceil(top_ + 2 * margin + scale_ * layout_.height);
  }
  [[nodiscard]] bool has_edge(std::size_t v) const {
    return v != tree_.root() && !tree_.is_join(tree_.parent(v));
  }
  void write(const auto&... parts) { (append(body_, parts), ...); }

  /// Whole tenths of a pixel keep the file small.
  static plane_point tenths(plane_point p) { return {std::round(10 * p.x), std::round(10 * p.y)}; }
  static std::string pair(plane_point p) { return concat(p.x, ' ', p.y); }

  /// In tenths of a pixel.
  [[nodiscard]] double river_width(std::size_t v) const {
    const double narrowest = std::clamp(0.07 * scale_, std::min(0.55, 0.15 * scale_), 1.5);
    const double widest = std::clamp(1.3 * scale_, 1.0, 7.0);  // More would hide the leaves.
    return std::ceil(10 * std::min(widest, narrowest * std::pow(tree_.size(v), 0.29)));
  }

  /// One path for each width and colour, the widest on top.
  void draw_edges() {
    std::map<std::pair<double, std::size_t>, std::string> paths;
    for (std::size_t v = 0; v < tree_.num_nodes(); ++v) {
      if (!has_edge(v)) continue;
      const plane_point from = tenths(at(v));
      paths[{river_width(v), colours_.entry_of[v]}] +=
          concat('M', pair(from), 'l', pair(tenths(at(tree_.parent(v))) - from));
    }
    write("<g class='edges' transform='scale(0.1)' fill='none' stroke-linecap='round'>\n");
    for (const auto& [style, path] : paths) {
      write("<path stroke='", colours_.entries[style.second].colour, "' stroke-width='",
            style.first, "' d='", path, "'/>\n");
    }
    write("</g>\n");
  }

  /// A marker is made for a radius of 3.
  void draw_markers(const legend_entry& entry, const std::vector<plane_point>& places,
                    double radius) {
    const double zoom = rounded(radius / 3);
    write("<path class='leaves' transform='scale(", zoom, ")' fill='", entry.colour, "' d='");
    for (const plane_point p : places) {
      write('M', std::round(10 * p.x / zoom) / 10, ' ', std::round(10 * p.y / zoom) / 10,
            entry.marker);
    }
    write("'/>\n");
  }

  void draw_leaves() {
    std::map<std::size_t, std::vector<plane_point>> places;
    for (std::size_t u = 0; u < tree_.num_leaves(); ++u) {
      if (radius_ > 1 || !options_.groups.empty() || !has_edge(u)) {
        places[colours_.entry_of[u]].push_back(at(u));
      }
    }
    for (const auto& [entry, of_entry] : places) {
      draw_markers(colours_.entries[entry], of_entry, radius_);
    }
  }

  void draw_circle(std::string_view attributes, plane_point p, double radius) {
    write("<circle ", attributes, " cx='", rounded(p.x), "' cy='", rounded(p.y), "' r='",
          rounded(radius), "' stroke='black'/>\n");
  }
  void draw_root(plane_point p, double radius) {
    draw_circle(concat("class='root' fill='#f0e442' stroke-width='", rounded(radius / 4), '\''), p,
                radius);
  }
  void draw_leader(plane_point p, double radius) {
    draw_circle("class='leader' fill='none'", p, radius);
  }

  /// The first leader of each of the largest branches that are not the larger part of another.
  [[nodiscard]] std::vector<std::size_t> leaders() const {
    std::vector<std::size_t> branches;
    for (std::size_t i = 0; i < tree_.num_splits(); ++i) {
      const std::size_t v = tree_.num_leaves() + i;
      if (has_edge(v) && tree_.children(tree_.parent(v))[0] == v) continue;
      if (tree_.size(v) >= 4) branches.push_back(v);
    }
    std::ranges::stable_sort(branches, std::greater{}, [&](auto v) { return tree_.size(v); });
    std::vector<std::size_t> found;
    double room = 2.5 * width_;  // Long names would bury the tree.
    for (const std::size_t v : branches) {
      if (found.size() == options_.leaders || room < 0) break;
      room -= text_width(name_of(found.emplace_back(tree_.leaders(v)[0])), longest_name, 13);
    }
    return found;
  }

  [[nodiscard]] std::vector<segment> lines() const {
    std::vector<segment> found;
    found.reserve(tree_.num_leaves() + tree_.num_splits());
    for (std::size_t v = 0; v < tree_.num_leaves() + tree_.num_splits(); ++v) {
      found.push_back({at(v), at(has_edge(v) ? tree_.parent(v) : v)});
    }
    return found;
  }

  /// Leaves it out if there is no room. One that had to move away gets a line to its node.
  void draw_label(label_placer& placer, std::size_t v, const std::string& text, double distance,
                  double font_size, std::string_view attributes) {
    const plane_point p = at(v);
    const auto place =
        placer.place(p, has_edge(v) ? direction(p - at(tree_.parent(v))) : plane_point{-1, 0},
                     {text_width(text, longest_name, font_size), font_size}, distance);
    if (!place) return;
    if (const plane_point gap = place->nearest(p) - p; length(gap) > distance + 5) {
      const plane_point from = p + direction(gap) * (distance - 2);
      write("<path d='M", rounded(from.x), ' ', rounded(from.y), 'L', rounded(p.x + gap.x), ' ',
            rounded(p.y + gap.y), "' stroke='black' stroke-width='0.6'/>\n");
    }
    // The text is narrower than its box, so it starts from the side that faces the node.
    std::pair<double, std::string_view> anchor{(place->low.x + place->high.x) / 2, "middle"};
    if (p.x < place->low.x + font_size / 4) anchor = {place->low.x, "start"};
    if (p.x > place->high.x - font_size / 4) anchor = {place->high.x, "end"};
    body_ += svg_text(
        anchor.first, place->high.y - 0.15 * font_size,
        concat("text-anchor='", anchor.second, "' ", attributes, " font-size='", font_size, '\''),
        xml_text(text, longest_name));
  }

  void draw_labels() {
    if (tree_.num_leaves() == 0) return;
    label_placer placer({{2, top_ + 2}, {width_ - 2, bottom()}}, lines(), radius_);
    const std::vector<std::size_t> leading = leaders();
    const std::size_t root = tree_.components()[0];
    const double ring = radius_ + 2.5;
    for (const std::size_t top : tree_.components()) {
      if (!tree_.is_leaf(top)) draw_root(at(top), top == root ? root_radius : 0.7 * radius_ + 0.5);
    }
    placer.reserve(box{}.with(at(root)).widened(root_radius));
    for (const std::size_t u : leading) {
      draw_leader(at(u), ring);
      placer.reserve(box{}.with(at(u)).widened(0.7 * ring));
    }
    write("<g stroke='white' stroke-width='3' stroke-linejoin='round' paint-order='stroke'>\n");
    if (!tree_.is_leaf(root)) {
      draw_label(placer, root, "root", root_radius + 3, 13, "font-style='italic'");
    }
    for (const std::size_t u : leading) {
      draw_label(placer, u, name_of(u), ring + 2, 13, "class='name' font-weight='bold'");
    }
    if (tree_.num_leaves() <= options_.name_all_up_to) {
      for (std::size_t u = 0; u < tree_.num_leaves(); ++u) {
        if (std::ranges::find(leading, u) != leading.end()) continue;
        draw_label(placer, u, name_of(u), radius_ + 2, 11, "class='name' fill='#444444'");
      }
    }
    write("</g>\n");
  }

  [[nodiscard]] std::vector<legend_entry> entries_in_use() const {
    std::vector<bool> used(colours_.entries.size());
    for (std::size_t v = 0; v < tree_.num_nodes(); ++v) {
      if (tree_.is_leaf(v) || has_edge(v)) used[colours_.entry_of[v]] = true;
    }
    std::vector<legend_entry> entries;
    for (std::size_t i = 0; i < used.size(); ++i) {
      if (used[i] && !colours_.entries[i].label.empty()) entries.push_back(colours_.entries[i]);
    }
    return entries;
  }

  /// Below the tree, in columns. Returns the height of the picture.
  double draw_legend() {
    constexpr std::string_view leader_label = "leader";
    double entry_width = text_width(leader_label, longest_name, 13);
    const std::vector<legend_entry> entries = entries_in_use();
    for (const legend_entry& entry : entries) {
      entry_width = std::max(entry_width, text_width(entry.label, longest_name, 13));
    }
    entry_width += 26;
    plane_point next{margin, bottom() + 10};
    const auto label = [&](std::string_view text) {
      if (next.x + entry_width > width_ - margin / 2) next = {margin, next.y + 20};
      body_ += svg_text(next.x + 11, next.y + 4.5, "class='legend'", xml_text(text, longest_name));
      return std::exchange(next, next + plane_point{entry_width, 0});
    };
    for (const legend_entry& entry : entries) draw_markers(entry, {label(entry.label)}, 4.8);
    if (!leaders().empty()) draw_leader(label(leader_label), 5);
    return next.y + 18;
  }

  const community_tree& tree_;
  const tree_layout& layout_;
  const Options& options_;
  tree_colours colours_;
  double width_;
  double top_;
  double scale_;   ///< Pixels for one unit of the layout.
  double radius_;  ///< Of a leaf.
  std::string body_;
};

}  // namespace cheeger::detail
