// Tests that lack their data. CTest shows such a test as skipped, unless it has failed too.
#pragma once
#include <doctest/doctest.h>

#include <cstdlib>
#include <string>

namespace test {

inline bool was_skipped = false;

/// Where CHEEGER_NO_SKIPS says that all the data should be there, a skip is a failure.
inline void skip(const std::string& reason) {
  was_skipped = true;
  MESSAGE("Skipped: ", reason);
  CHECK(std::getenv("CHEEGER_NO_SKIPS") == nullptr);
}

}  // namespace test
