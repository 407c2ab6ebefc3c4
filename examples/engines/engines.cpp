#include "engines.hpp"

CHEEGER_ENGINES(template, cheeger::unweighted);
CHEEGER_ENGINES(template, double);
