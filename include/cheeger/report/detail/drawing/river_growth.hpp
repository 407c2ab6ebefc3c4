// Lays out one binary tree by growing it: first the largest streams as a few straight edges, then
// twice the detail at each stage, with the drawing relaxed in between. A stream runs from a fork
// through the larger child at each split; the smaller children are its tributaries.
#pragma once
#include <cheeger/report/detail/drawing/planar_tree.hpp>
#include <cheeger/report/detail/drawing/plane.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

namespace cheeger::detail {

class river_growth {
 public:
  /// The tree is given by the number of leaves below each node, in preorder, smaller child first.
  explicit river_growth(std::vector<std::size_t> sizes)
      : size_(std::move(sizes)), place_(size_.size()), at_(size_.size()), shown_(size_.size()) {
    trace_stream(0);
    for (std::size_t v = 0; v < size_.size(); ++v) {
      if (is_inner(v)) trace_stream(tributary(v));
    }
  }

  /// A leaf has an area of about 5 to itself.
  [[nodiscard]] std::vector<plane_point> positions() && {
    const std::size_t tip = place_[0].tip;
    shown_[0] = shown_[tip] = 1;
    at_[0] = {-std::sqrt(static_cast<double>(size_[0])), 0};
    at_[tip] = at_[0] * -1;
    for (least_shown_ = std::bit_floor(size_[0] / 2); least_shown_ > 0; least_shown_ /= 2) {
      subdivide_streams();
      add_tributaries();
      relax_stage();
    }
    return std::move(at_);
  }

 private:
  /// The place of a node on its stream.
  struct stream_place {
    std::size_t tip = 0;
    double distance = 0;  ///< From where the stream forks off, along edges at rest.
  };

  [[nodiscard]] bool is_inner(std::size_t v) const { return size_[v] > 1; }
  [[nodiscard]] static std::size_t tributary(std::size_t v) { return v + 1; }
  [[nodiscard]] std::size_t onward(std::size_t v) const { return v + 2 * size_[tributary(v)]; }
  [[nodiscard]] double resolution() const { return std::sqrt(static_cast<double>(least_shown_)); }

  /// The more tributaries a stream has, the closer they lie. A large one gets more room.
  void trace_stream(std::size_t first) {
    const std::size_t tip = first + 2 * size_[first] - 2;
    double inner_nodes = 0;
    for (std::size_t v = first; v != tip; v = onward(v)) ++inner_nodes;
    const double spacing = 0.9 / std::sqrt(std::sqrt(1 + inner_nodes / 6));
    const auto room = [&](std::size_t branch) {
      return 0.1 * (std::sqrt(static_cast<double>(size_[branch])) - 1);
    };
    double distance = first == 0 ? 0 : spacing + 1.5 * room(first);
    for (std::size_t v = first; v != tip; v = onward(v)) {
      place_[v] = {tip, distance};
      distance += spacing + room(tributary(v));
    }
    place_[tip] = {tip, distance};
  }

  /// The next node on v's stream that is shown. The stream's tip must be shown.
  [[nodiscard]] std::size_t shown_after(std::size_t v) const {
    do {
      v = onward(v);
    } while (shown_[v] == 0);
    return v;
  }

  /// Shows an inner node for every `least_shown_` leaves along each stream, on the edge there.
  void subdivide_streams() {
    const auto subdivide = [&](plane_point from, double start, std::size_t first) {
      const std::size_t end = shown_[first] != 0 ? first : shown_after(first);
      for (std::size_t v = first; v != end; v = onward(v)) {
        const double share = (place_[v].distance - start) / (place_[end].distance - start);
        at_[v] = from + (at_[end] - from) * share;
        if (size_[v] / least_shown_ != size_[onward(v)] / least_shown_) shown_[v] = 1;
      }
    };
    for (const std::size_t v : make_particles()) {
      if (!is_inner(v)) continue;
      subdivide(at_[v], place_[v].distance, onward(v));
      if (shown_[place_[tributary(v)].tip] != 0) subdivide(at_[v], 0, tributary(v));
    }
  }

  /// Shows each stream of `least_shown_` leaves or more, as one edge that leans towards the tip of
  /// the stream that it leaves. Neighbours take opposite sides.
  void add_tributaries() {
    std::vector<plane_point> first_step(size_.size());
    // For each stream, by its tip, the side of its latest tributary: positive for the left.
    std::vector<double> balance(size_.size());
    const std::vector<std::size_t> old = make_particles();
    for (std::size_t i = 0; i < old.size(); ++i) {
      const std::size_t v = old[i];
      if (!is_inner(v) || size_[tributary(v)] < least_shown_) continue;
      const std::size_t tip = place_[tributary(v)].tip;
      const plane_point ahead = direction(at_[shown_after(v)] - at_[v]);
      double& side = balance[place_[v].tip];
      if (shown_[tip] != 0) {
        side = cross(ahead, particles_[i + 1].at - at_[v]);
        continue;
      }
      side = side > 0 ? -1 : 1;
      const plane_point behind =
          v == 0 ? ahead : direction(at_[v] - particles_[particles_[i].parent].at);
      first_step[tip] = rotated(direction(ahead + behind), fork_turn(side)) * (0.6 * resolution());
      at_[tip] = at_[v];
      shown_[tip] = 1;
    }
    const std::vector<std::size_t> nodes = make_particles();
    std::vector<plane_point> steps;
    steps.reserve(nodes.size());
    for (const std::size_t v : nodes) {
      // Without a nudge, a straight stream would stay straight.
      const plane_point nudge{0, static_cast<double>(steps.size() % 3) * resolution() / 100};
      steps.push_back(first_step[v] + nudge);
    }
    move_without_crossing(particles_, std::move(steps), resolution() / 8);
    store_positions(nodes);
  }

  void relax_stage() {
    const std::vector<std::size_t> nodes = make_particles();
    // Coarse stages are cheap, and decide the shape.
    const std::size_t steps = std::clamp<std::size_t>(20 * size_[0] / nodes.size(), 15, 200);
    for (std::size_t step = 0; step < steps; ++step) relax(particles_, resolution());
    store_positions(nodes);
  }

  /// Makes a particle of each node that is shown, and returns those nodes.
  std::vector<std::size_t> make_particles() {
    std::vector<std::size_t> nodes;
    std::vector<std::size_t> above(size_.size());  // The particle of the nearest ancestor shown.
    particles_.clear();
    double charge = 0;
    for (std::size_t v = 0; v < size_.size(); ++v) {
      std::size_t nearest = above[v];
      charge += 0.5;
      if (shown_[v] != 0) {
        nearest = nodes.size();
        nodes.push_back(v);
        particles_.push_back(
            {.parent = above[v], .at = at_[v], .charge = std::exchange(charge, 0)});
        if (v != 0) attach_spring(particles_.back(), place_[v], place_[nodes[above[v]]]);
      }
      if (is_inner(v)) above[tributary(v)] = above[onward(v)] = nearest;
    }
    // What is hidden lies along the edges, so their ends share its charge.
    for (particle& b : particles_) {
      b.charge /= 2;
      particles_[b.parent].charge += b.charge;
    }
    return nodes;
  }

  /// An edge that stands for many tributaries is kept short, so that bends appear stage by stage.
  void attach_spring(particle& b, const stream_place& lower, const stream_place& upper) const {
    b.forks = lower.tip != upper.tip;
    const double span = lower.distance - (b.forks ? 0 : upper.distance);
    b.rest_length = std::min(span, 1.2 * std::sqrt(b.charge + static_cast<double>(least_shown_)));
    b.stiffness = 25 * static_cast<double>(least_shown_) / b.rest_length;
  }

  void store_positions(const std::vector<std::size_t>& nodes) {
    for (std::size_t i = 0; i < nodes.size(); ++i) at_[nodes[i]] = particles_[i].at;
  }

  std::vector<std::size_t> size_;
  std::vector<stream_place> place_;
  std::vector<plane_point> at_;
  std::vector<char> shown_;
  std::vector<particle> particles_;
  std::size_t least_shown_ = 1;  ///< The size of the smallest streams shown.
};

}  // namespace cheeger::detail
