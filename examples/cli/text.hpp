// Building the program's messages.
#pragma once
#include <cheeger/io/node_names.hpp>
#include <cheeger/report/finding.hpp>
#include <cheeger/version.hpp>

#include <sstream>
#include <stdexcept>
#include <string>

namespace cli {

using cheeger::cite;
using cheeger::counted;
using cheeger::significant;

[[nodiscard, gnu::noinline]] std::string concat(const auto&... parts) {
  std::ostringstream text;
  (text << ... << parts);
  return text.str();
}

[[noreturn]] void fail(const auto&... parts) { throw std::runtime_error(concat(parts...)); }

void require(bool condition, const auto&... parts) {
  if (!condition) fail(parts...);
}

[[nodiscard]] inline std::string name_and_version() {
  return concat("cheeger ", CHEEGER_VERSION_MAJOR, '.', CHEEGER_VERSION_MINOR, '.',
                CHEEGER_VERSION_PATCH);
}

}  // namespace cli
