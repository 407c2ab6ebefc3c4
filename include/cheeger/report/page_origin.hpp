// How a report came about, which it shows at its foot.
#pragma once
#include <string>

namespace cheeger {

/// How a report came about. All text is UTF-8 and is shown as it is. An empty text is left out.
struct page_origin {
  std::string command{};  ///< The command that would make the page again.
  std::string version{};  ///< The program and its version, such as "cheeger 0.1.0".
};

}  // namespace cheeger
