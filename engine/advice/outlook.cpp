#include "engine/advice/outlook.hpp"

#include "engine/advice/advisor.hpp"
#include "engine/base/lists.hpp"
#include "engine/catalog/database.hpp"

namespace compat {
namespace {

// No older branch runs the build and the releases that it pins, such as torchvision's torch.
int least_branch(const Build& build, const Advisor& advisor) {
  const auto own = [&](const Build* part) {
    return least_driver(*part, advisor.machine().os_or_default(), advisor.catalog().nvidia()).major();
  };
  int least = own(&build);
  for (const Dependency& dependency : build.needs) {
    const Spec& spec = dependency.choices.front();
    if (!dependency.feature.empty() || dependency.choices.size() > 1 || !spec.is_pinned()) continue;
    Stack pinned = advisor.matching(spec, build.channel);
    if (pinned.empty()) pinned = advisor.matching(spec, Channel::pip);
    if (!pinned.empty()) least = std::max(least, std::ranges::min(mapped(pinned, own)));
  }
  return least;
}

Outlook outlook_of(const Stack& builds, const Advisor& advisor) {
  const auto best = advisor.best_of(builds);
  if (!best) return {Verdict::fails};
  const Stack hopeful = filtered(builds, [&](const Build* build) { return advisor.verdict(*build) != Verdict::fails; });
  const std::vector<int> branches = mapped(hopeful, [&](const Build* build) { return least_branch(*build, advisor); });
  return {best->assessment.verdict, branches.empty() ? 0 : std::ranges::min(branches)};
}

void record_outlook(const Advisor& advisor, const Framework& framework, Capability gpu) {
  const Platform platform = advisor.machine().platform();
  const Nvidia& nvidia = advisor.catalog().nvidia();
  std::string codes;
  for (const Channel channel : all_channels) {
    for (const Version& version : advisor.catalog().versions(framework, platform)) {
      codes += outlook_of(advisor.candidates({.name = framework.id}, channel, version), advisor).code(nvidia);
    }
  }
  const std::string hopeless = Outlook{Verdict::fails}.code(nvidia);
  while (codes.size() > hopeless.size() && codes.ends_with(hopeless)) codes.resize(codes.size() - hopeless.size());
  advisor.catalog().database().execute("INSERT INTO outlook VALUES (?, ?, ?, ?)",
                                       {framework.id, name(platform), gpu.text(), codes});
}

}  // namespace

void add_outlook(const Catalog& catalog, std::vector<const Framework*> frameworks) {
  // Those that others need come first, so that the others' searches are short too.
  const Strings dependants =
      catalog.database().rows("SELECT DISTINCT framework FROM builds WHERE needs IS NOT NULL", {}, &Row::text);
  std::ranges::stable_sort(
      frameworks, {}, [&](const Framework* framework) { return std::ranges::contains(dependants, framework->id); });
  for (const Platform platform : published_platforms) {
    for (const Architecture& gpu : catalog.nvidia().architectures) {
      const Advisor advisor(catalog, machine_with(gpu.capability, platform));
      for (const Framework* framework : frameworks) record_outlook(advisor, *framework, gpu.capability);
    }
  }
}

}  // namespace compat
