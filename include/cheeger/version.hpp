// The library's version, for the preprocessor. CMake reads it from here.
#pragma once

// NOLINTBEGIN(modernize-macro-to-enum): #if cannot see an enumerator.
#define CHEEGER_VERSION_MAJOR 0  ///< The first part of the version.
#define CHEEGER_VERSION_MINOR 1  ///< The second part of the version.
#define CHEEGER_VERSION_PATCH 0  ///< The third part of the version.
// NOLINTEND(modernize-macro-to-enum)

/// The version as one number that can be compared: 1.2.3 is 10203.
#define CHEEGER_VERSION \
  (CHEEGER_VERSION_MAJOR * 10000 + CHEEGER_VERSION_MINOR * 100 + CHEEGER_VERSION_PATCH)
