// A tree drawn with straight edges, which relaxes under forces and never lets two edges meet.
// Repulsion is summed as by Barnes and Hut, and the springs are solved exactly, so that a long
// chain settles as quickly as a short one. A step takes time O(n log n).
#pragma once
#include <cheeger/report/detail/drawing/plane.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

namespace cheeger::detail {

/// A node with the edge to its parent. Nodes are kept in preorder, and the root is its own parent.
struct particle {
  std::size_t parent = 0;
  plane_point at{};
  double charge = 0;  ///< How hard it repels, and so how much room it takes.
  double rest_length = 0;
  double stiffness = 0;
  bool forks = false;  ///< The edge leaves its parent's line, where others carry it on.
};

/// Calls test(v, w) for each suspect edge v and the edges whose boxes come within `gap` of its own.
void for_each_near_pair(const std::vector<box>& bounds, double gap, const auto& is_suspect,
                        const auto& test) {
  const summary_tree<box> edges(bounds);
  // Edges that follow each other mostly lie together, so a few share one search.
  constexpr std::size_t together = 8;
  std::vector<std::size_t> near;
  for (std::size_t first = 1; first < bounds.size(); first += together) {
    const std::size_t end = std::min(first + together, bounds.size());
    box group;
    for (std::size_t v = first; v < end; ++v) {
      if (is_suspect(v)) group = group.with(bounds[v].widened(gap));
    }
    near.clear();
    for_each_meeting(edges, group, [&](std::size_t w) {
      if (w > first || !is_suspect(w)) near.push_back(w);
    });
    for (std::size_t v = first; v < end; ++v) {
      if (!is_suspect(v)) continue;
      const box reach = bounds[v].widened(gap);
      for (const std::size_t w : near) {
        if (bounds[w].meets(reach)) test(v, w);
      }
    }
  }
}

/// The four ends of each pair of edges that the steps would bring within `gap` of each other, among
/// the pairs with an end that is `suspect`. Edges that are closer already may close in a little.
[[nodiscard]] inline std::vector<std::array<std::size_t, 4>> collisions(
    const std::vector<particle>& particles, const std::vector<plane_point>& steps,
    const std::vector<char>& suspect, double gap) {
  const auto now = [&](std::size_t v) {
    return segment{particles[particles[v].parent].at, particles[v].at};
  };
  const auto next = [&](std::size_t v) {
    return segment{now(v).from + steps[particles[v].parent], now(v).to + steps[v]};
  };
  const auto is_suspect = [&](std::size_t v) {
    return suspect[v] + suspect[particles[v].parent] > 0;
  };
  std::vector<box> bounds(particles.size());
  for (std::size_t v = 1; v < particles.size(); ++v)
    bounds[v] = box{}.with(next(v).from).with(next(v).to);

  std::vector<std::array<std::size_t, 4>> found;
  const auto test = [&](std::size_t v, std::size_t w) {
    const std::size_t above_v = particles[v].parent;
    const std::size_t above_w = particles[w].parent;
    if (above_v == above_w || above_v == w || above_w == v || (w < v && is_suspect(w))) return;
    const double apart = next(v).squared_distance(next(w));
    if (apart >= gap * gap || apart > 0.8 * now(v).squared_distance(now(w))) return;
    found.push_back({v, w, above_v, above_w});
  };
  for_each_near_pair(bounds, gap, is_suspect, test);
  return found;
}

/// Takes as much of each step as keeps the edges apart. Edges that would collide first move more
/// and more as one, so that a crowd does not jam. If that fails they slow down, and at last stop.
inline void move_without_crossing(std::vector<particle>& particles, std::vector<plane_point> steps,
                                  double gap) {
  // Round by round: what a colliding particle keeps of its own step, and takes of the mean step.
  constexpr std::array own{0.5, 0.5, 0.3, 0.3, 0.1, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0};
  constexpr std::array mean{0.5, 0.5, 0.7, 0.7, 0.9, 1.0, 1.0, 1.0, 1.0, 0.5, 0.5, 0.5, 0.0};
  std::vector<char> changed(particles.size(), 1);
  for (std::size_t round = 0; std::ranges::find(changed, 1) != changed.end();
       round = std::min(round + 1, own.size() - 1)) {
    const auto found = collisions(particles, steps, changed, gap);
    std::ranges::fill(changed, 0);
    for (const auto& ends : found) {
      plane_point shared;
      for (const std::size_t v : ends) shared += steps[v] * (mean[round] / 4);
      for (const std::size_t v : ends) {
        const plane_point step = steps[v] * own[round] + shared;
        if (std::exchange(steps[v], step) != step) changed[v] = 1;
      }
    }
  }
  for (std::size_t v = 0; v < particles.size(); ++v) particles[v].at += steps[v];
}

/// Several particles, taken as one charge by those that are far away.
struct charge_cloud {
  plane_point centre{};
  double charge = 0;
  double spread = 0;  ///< The mean squared distance from the centre.

  [[nodiscard]] charge_cloud with(const charge_cloud& other) const {
    if (other.charge == 0) return *this;
    const double share = other.charge / (charge + other.charge);
    const plane_point gap = other.centre - centre;
    return {centre + gap * share, charge + other.charge,
            (1 - share) * (spread + share * dot(gap, gap)) + share * other.spread};
  }
};

/// The particles, and charges along the long edges, which keep other nodes away and so part the
/// branches. The total stays the same, or else longer edges would widen the drawing for ever.
[[nodiscard]] inline std::vector<charge_cloud> charges_of(const std::vector<particle>& particles,
                                                          double resolution) {
  const auto pieces_of = [&](const particle& b) {
    return std::max(1,
                    static_cast<int>(length(particles[b.parent].at - b.at) / (1.5 * resolution)));
  };
  double total = 0;
  double on_edges = 1;
  for (const particle& b : particles) {
    total += b.charge;
    on_edges += pieces_of(b) - 1;
  }
  const double each = std::min(3 * resolution * resolution, 0.5 * total / on_edges);
  const double scale = total / (total + each * on_edges);
  std::vector<charge_cloud> charges;
  for (const particle& b : particles) {
    const int pieces = pieces_of(b);
    for (int i = pieces - 1; i > 0; --i) {
      charges.push_back(
          {b.at + (particles[b.parent].at - b.at) * (1.0 * i / pieces), scale * each});
    }
    charges.push_back({b.at, scale * b.charge});
  }
  return charges;
}

/// What acts on a unit of charge at one place.
struct field {
  plane_point force{};
  double steepness = 0;  ///< How fast the force changes there, which bounds a stable step.
};

/// The field at each particle. Each charge repels with a force of charge / distance, softened
/// within about `resolution`. Particles that follow each other mostly lie together, so a few share
/// one search.
[[nodiscard]] inline std::vector<field> repulsion(const summary_tree<charge_cloud>& clouds,
                                                  const std::vector<particle>& particles,
                                                  double resolution) {
  constexpr std::size_t lanes = 16;
  using row = std::array<float, lanes>;
  std::vector<field> fields(particles.size());
  const auto softening = static_cast<float>(resolution * resolution);
  for (std::size_t first = 0; first < particles.size(); first += lanes) {
    const std::size_t count = std::min(lanes, particles.size() - first);
    const plane_point origin = particles[first].at;
    box group;
    row x{};
    row y{};
    for (std::size_t i = 0; i < count; ++i) {
      group = group.with(particles[first + i].at);
      x[i] = static_cast<float>(particles[first + i].at.x - origin.x);
      y[i] = static_cast<float>(particles[first + i].at.y - origin.y);
    }
    row force_x{};
    row force_y{};
    row steepness{};
    const auto too_close_to_add = [&](const charge_cloud& cloud) {
      const plane_point gap = group.nearest(cloud.centre) - cloud.centre;
      if (dot(gap, gap) + resolution * resolution < 9 * cloud.spread) return true;
      const auto centre_x = static_cast<float>(cloud.centre.x - origin.x);
      const auto centre_y = static_cast<float>(cloud.centre.y - origin.y);
      const auto charge = static_cast<float>(cloud.charge);
      for (std::size_t i = 0; i < lanes; ++i) {
        const float away_x = x[i] - centre_x;
        const float away_y = y[i] - centre_y;
        const float inverse = 1 / (away_x * away_x + away_y * away_y + softening);
        force_x[i] += away_x * (charge * inverse);
        force_y[i] += away_y * (charge * inverse);
        steepness[i] += charge * inverse * inverse;
      }
      return false;
    };
    clouds.search(too_close_to_add, [](std::size_t) {});
    for (std::size_t i = 0; i < count; ++i) {
      fields[first + i] = {{force_x[i], force_y[i]}, steepness[i] * softening};
    }
  }
  return fields;
}

/// From the direction of the main line to that of a fork on its left (1) or right (-1).
[[nodiscard]] inline plane_point fork_turn(double side) {
  return {0.5, std::copysign(0.866, side)};
}

/// The edge as its spring would have it: turned a little towards the line that it carries on, or
/// towards the angle of a fork. That smooths bends and opens forks.
[[nodiscard]] inline plane_point edge_at_rest(const std::vector<particle>& particles,
                                              const particle& b) {
  const particle& joint = particles[b.parent];
  const plane_point now = direction(b.at - joint.at);
  if (b.parent == 0) return now * b.rest_length;
  plane_point wanted = direction(joint.at - particles[joint.parent].at);
  if (b.forks) wanted = rotated(wanted, fork_turn(cross(wanted, now)));
  return direction(now + wanted * (b.forks ? 0.9 : 0.5)) * b.rest_length;
}

/// One step towards the balance of repulsion, the springs, and a pull to the origin under which
/// free charges would fill an ellipse evenly. `resolution` is about the distance between particles.
inline void relax(std::vector<particle>& particles, double resolution) {
  constexpr plane_point pull{0.5, 0.7};
  const std::vector<field> fields = repulsion(
      summary_tree<charge_cloud>(charges_of(particles, resolution)), particles, resolution / 2);

  // Each particle v solves inertia[v] * step[v] + its springs' pull on the steps = its force.
  std::vector<double> inertia(particles.size());
  std::vector<plane_point> step(particles.size());
  for (std::size_t v = particles.size(); v-- > 0;) {
    const particle& b = particles[v];
    const field& felt = fields[v];
    step[v] += (felt.force - plane_point{pull.x * b.at.x, pull.y * b.at.y}) * b.charge;
    inertia[v] += b.charge * (1 + felt.steepness * 0.5);
    if (v == 0) break;
    const plane_point tension =
        (b.at - particles[b.parent].at - edge_at_rest(particles, b)) * b.stiffness;
    step[v] = step[v] - tension;
    const double passed_up = b.stiffness / (b.stiffness + inertia[v]);
    step[b.parent] += tension + step[v] * passed_up;
    inertia[b.parent] += inertia[v] * passed_up;
  }
  for (std::size_t v = 0; v < particles.size(); ++v) {
    const particle& b = particles[v];
    step[v] = (step[v] + step[b.parent] * b.stiffness) * (1 / (inertia[v] + b.stiffness));
  }
  for (plane_point& s : step) s = s * 0.4;  // Full steps overshoot, and crowd the trunks.
  move_without_crossing(particles, std::move(step), resolution / 8);
}

}  // namespace cheeger::detail
