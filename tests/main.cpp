#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include "support/skip.hpp"

int main(int argc, char** argv) {
  constexpr int skipped = 77;  // As tests/CMakeLists.txt tells CTest.
  const int status = doctest::Context(argc, argv).run();
  return status == 0 && test::was_skipped ? skipped : status;
}

TEST_CASE("skips and then fails" * doctest::skip()) {
  test::was_skipped = true;
  FAIL("CTest runs this case to see that its failure shows");
}
