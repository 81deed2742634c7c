#pragma once

#include "engine/catalog/catalog.hpp"

namespace compat {

// Unoptimised, recording it takes minutes; and so the tests see the catalogue both with it and without.
#ifdef NDEBUG
constexpr bool records_outlook = true;
#else
constexpr bool records_outlook = false;
#endif

// Records, for each of these frameworks' releases, their Outlook on each capability.
// Searches then pass over hopeless releases without reading them. It changes no answer, and may be absent.
void add_outlook(const Catalog& catalog, std::vector<const Framework*> frameworks);

}  // namespace compat
