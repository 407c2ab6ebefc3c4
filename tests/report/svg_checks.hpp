// Looks into the text of a picture.
#pragma once
#include <cstddef>
#include <string>
#include <string_view>

namespace test {

inline std::size_t count_in_svg(const std::string& svg, std::string_view part) {
  std::size_t count = 0;
  for (auto at = svg.find(part); at != std::string::npos; at = svg.find(part, at + 1)) ++count;
  return count;
}

}  // namespace test
