#include "output.hpp"

#include <cheeger/io/node_list.hpp>

#include <algorithm>
#include <iostream>
#include <vector>

namespace cli {

namespace {

std::string plain_text(const facts& value) {
  if (value.is_number()) return rounded(value);
  if (value.is_boolean()) return value.get<bool>() ? "yes" : "no";
  if (value.is_null()) return "none";
  if (value.is_string()) return cheeger::join_names({&value.get_ref<const std::string&>(), 1});
  // A list of names, in the form that --from and --set take.
  return cheeger::join_names(value.get<std::vector<std::string>>());
}

}  // namespace

void print(const facts& told, bool json) {
  if (json) {
    std::cout << told.dump() << '\n';
    return;
  }
  std::size_t width = 0;
  for (const auto& fact : told.items()) width = std::max(width, fact.key().size());
  for (const auto& fact : told.items()) {
    std::string label = fact.key();
    std::replace(label.begin(), label.end(), '_', ' ');
    label.resize(width + 2, ' ');
    std::cout << label << plain_text(fact.value()) << '\n';
  }
}

}  // namespace cli
