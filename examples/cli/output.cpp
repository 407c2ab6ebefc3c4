#include "output.hpp"

#include <algorithm>
#include <iostream>

namespace cli {

namespace {

std::string plain_text(const facts& value) {
  if (value.is_number()) return rounded(value);
  if (value.is_boolean()) return value.get<bool>() ? "yes" : "no";
  if (value.is_null()) return "none";
  // A list of names, in the form that --from and --set take.
  std::string list;
  for (const facts& name : value) {
    if (!list.empty()) list += ',';
    cheeger::detail::spell_field(list, name.get_ref<const std::string&>());
  }
  return list;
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
