// The searches, compiled once for the program, the tests and the reproduction.
#include <cheeger/extern_templates.hpp>

CHEEGER_INSTANTIATE_TEMPLATES;
