#pragma once

#include <optional>
#include <vector>

#include "engine/machine/machine.hpp"
#include "engine/rules/finding.hpp"

namespace compat {

// --feature and --memory.
struct Demands {
  Strings features;
  std::optional<double> memory_gb;
};

// Builds that share one environment: one driver, one Python, one system toolkit. The first is the one asked about.
using Stack = std::vector<const Build*>;

// The one evaluator: a pure function, which every command calls. `issues` are those for every framework.
Assessment evaluate(const Stack& stack, const Machine& machine, const Demands& demands, const Nvidia& nvidia,
                    const std::vector<KnownIssue>& issues);

// The image that the driver takes for a GPU from a fatbin with these targets, built with the toolkit `cuda`:
// the best SASS or else the newest PTX, with no fallback to older PTX.
std::optional<Target> chosen_image(const Targets& targets, Capability gpu, const std::optional<Version>& cuda,
                                   const Nvidia& nvidia);

// A bare branch, such as 535, stands for the newest driver of that branch.
bool driver_reaches(const Version& driver, const Version& needed, const Nvidia& nvidia);

// On a driver older than this the build fails, whatever the GPU, its dependencies and the system's toolkit.
Version least_driver(const Build& build, Os os, const Nvidia& nvidia);

// The first toolkit that writes PTX of this ISA version; its paired driver is the oldest that reads it.
const Toolkit* toolkit_for_ptx(const Version& isa, const Nvidia& nvidia);

}  // namespace compat
