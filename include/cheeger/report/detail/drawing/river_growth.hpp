// Lays out one binary tree by growing it: first the largest streams as a few straight reaches, then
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
      : size_(std::move(sizes)), course_(size_.size()), at_(size_.size()), shown_(size_.size()) {
    trace_streams();
  }

  /// A leaf has an area of about 5 to itself.
  [[nodiscard]] std::vector<plane_point> positions() && {
    const std::size_t tip = course_[0].tip;
    shown_[0] = shown_[tip] = 1;
    at_[0] = {-std::sqrt(static_cast<double>(size_[0])), 0};
    at_[tip] = at_[0] * -1;
    for (detail_ = std::bit_floor(size_[0] / 2); detail_ > 0; detail_ /= 2) {
      add_joints();
      sprout_tributaries();
      settle();
    }
    return std::move(at_);
  }

 private:
  /// The place of a node on its stream.
  struct course {
    std::size_t tip = 0;
    double distance = 0;  ///< From where the stream forks off, along edges at rest.
  };

  [[nodiscard]] bool is_joint(std::size_t v) const { return size_[v] > 1; }
  [[nodiscard]] static std::size_t tributary(std::size_t v) { return v + 1; }
  [[nodiscard]] std::size_t onward(std::size_t v) const { return v + 2 * size_[tributary(v)]; }
  [[nodiscard]] double grain() const { return std::sqrt(static_cast<double>(detail_)); }

  void trace_streams() {
    trace_stream(0);
    for (std::size_t v = 0; v < size_.size(); ++v) {
      if (is_joint(v)) trace_stream(tributary(v));
    }
  }

  /// The longer a comb, the closer its teeth. A fork into large branches gets room on all sides.
  void trace_stream(std::size_t first) {
    const std::size_t tip = first + 2 * size_[first] - 2;
    double joints = 0;
    for (std::size_t v = first; v != tip; v = onward(v)) ++joints;
    const double spacing = 0.9 / std::sqrt(std::sqrt(1 + joints / 6));
    const auto room = [&](std::size_t branch) {
      return 0.1 * (std::sqrt(static_cast<double>(size_[branch])) - 1);
    };
    double distance = first == 0 ? 0 : spacing + 1.5 * room(first);
    for (std::size_t v = first; v != tip; v = onward(v)) {
      course_[v] = {tip, distance};
      distance += spacing + room(tributary(v));
    }
    course_[tip] = {tip, distance};
  }

  /// The next node on v's stream that is shown. The tip must be.
  [[nodiscard]] std::size_t shown_after(std::size_t v) const {
    do {
      v = onward(v);
    } while (shown_[v] == 0);
    return v;
  }

  /// Shows a joint for every `detail_` leaves along each stream, on the edge that passes it.
  void add_joints() {
    const auto subdivide = [&](plane_point from, double start, std::size_t first) {
      const std::size_t end = shown_[first] != 0 ? first : shown_after(first);
      for (std::size_t v = first; v != end; v = onward(v)) {
        const double share = (course_[v].distance - start) / (course_[end].distance - start);
        at_[v] = from + (at_[end] - from) * share;
        if (size_[v] / detail_ != size_[onward(v)] / detail_) shown_[v] = 1;
      }
    };
    for (const std::size_t v : gather()) {
      if (!is_joint(v)) continue;
      subdivide(at_[v], course_[v].distance, onward(v));
      if (shown_[course_[tributary(v)].tip] != 0) subdivide(at_[v], 0, tributary(v));
    }
  }

  /// Shows each stream of `detail_` leaves or more, as one edge that leans towards the tip of the
  /// stream that it leaves. Neighbours take opposite sides.
  void sprout_tributaries() {
    std::vector<plane_point> shoot(size_.size());
    std::vector<double> balance(
        size_.size());  // By tip: the recent growth on the left, less right.
    const std::vector<std::size_t> old = gather();
    for (std::size_t i = 0; i < old.size(); ++i) {
      const std::size_t v = old[i];
      if (!is_joint(v) || size_[tributary(v)] < detail_) continue;
      const std::size_t tip = course_[tributary(v)].tip;
      const plane_point ahead = direction(at_[shown_after(v)] - at_[v]);
      double& side = balance[course_[v].tip];
      if (shown_[tip] != 0) {
        side = cross(ahead, particles_[i + 1].at - at_[v]);
        continue;
      }
      side = side > 0 ? -1 : 1;
      const plane_point behind =
          v == 0 ? ahead : direction(at_[v] - particles_[particles_[i].parent].at);
      shoot[tip] = rotated(direction(ahead + behind), fork_turn(side)) * (0.6 * grain());
      at_[tip] = at_[v];
      shown_[tip] = 1;
    }
    const std::vector<std::size_t> nodes = gather();
    std::vector<plane_point> steps;
    steps.reserve(nodes.size());
    for (const std::size_t v : nodes) {
      // Without a nudge, a straight comb would stay straight.
      const plane_point nudge{0, static_cast<double>(steps.size() % 3) * grain() / 100};
      steps.push_back(shoot[v] + nudge);
    }
    move_without_crossing(particles_, std::move(steps), grain() / 8);
    keep(nodes);
  }

  void settle() {
    const std::vector<std::size_t> nodes = gather();
    // Coarse stages are cheap, and decide the shape.
    const std::size_t steps = std::clamp<std::size_t>(20 * size_[0] / nodes.size(), 15, 200);
    for (std::size_t step = 0; step < steps; ++step) relax(particles_, grain());
    keep(nodes);
  }

  /// Makes a particle of each node that is shown, and returns those nodes.
  std::vector<std::size_t> gather() {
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
        if (v != 0) attach_spring(particles_.back(), course_[v], course_[nodes[above[v]]]);
      }
      if (is_joint(v)) above[tributary(v)] = above[onward(v)] = nearest;
    }
    // What is hidden lies along the edges, so their ends share its charge.
    for (particle& b : particles_) {
      b.charge /= 2;
      particles_[b.parent].charge += b.charge;
    }
    return nodes;
  }

  /// An edge that stands for a long comb is kept short, so that bends appear a little at each
  /// stage.
  void attach_spring(particle& b, const course& lower, const course& upper) const {
    b.forks = lower.tip != upper.tip;
    const double span = lower.distance - (b.forks ? 0 : upper.distance);
    b.rest_length = std::min(span, 1.2 * std::sqrt(b.charge + static_cast<double>(detail_)));
    b.stiffness = 25 * static_cast<double>(detail_) / b.rest_length;
  }

  void keep(const std::vector<std::size_t>& nodes) {
    for (std::size_t i = 0; i < nodes.size(); ++i) at_[nodes[i]] = particles_[i].at;
  }

  std::vector<std::size_t> size_;
  std::vector<course> course_;
  std::vector<plane_point> at_;
  std::vector<char> shown_;
  std::vector<particle> particles_;
  std::size_t detail_ = 1;  ///< The size of the smallest streams shown.
};

}  // namespace cheeger::detail
