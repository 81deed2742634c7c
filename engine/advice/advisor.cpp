#include "engine/advice/advisor.hpp"

#include "engine/base/lists.hpp"

namespace compat {
namespace {

// Keeps the builds that match, unless none does.
template <typename Predicate>
void prefer(Stack& builds, Predicate matches) {
  if (std::ranges::any_of(builds, matches)) std::erase_if(builds, std::not_fn(matches));
}

bool has_variant(const Build& build, const std::string& variant) {
  return variant.empty() || variant == build.variant ||
         (build.cuda && variant == fmt::format("cu{}{}", build.cuda->major(), build.cuda->minor()));
}

// A pin of 2.5.1.post116 asks for a build of 2.5.1.
bool admits_release(const Spec& spec, const std::optional<Version>& pinned, const Version& release) {
  return pinned ? pinned->starts_with(release) || *pinned == release : spec.versions.contains(release);
}

bool has_version(const Build& build, const Spec& spec) {
  if (spec.versions.contains(build.version)) return true;
  const auto published = build.suffix.empty() ? std::nullopt : Version::parse(build.version.text() + build.suffix);
  return published && spec.versions.contains(*published);
}

void add_finding(Assessment& assessment, Finding finding) {
  assessment.verdict = std::max(assessment.verdict, finding.verdict);
  for (Verdict& verdict : assessment.gpus) verdict = std::max(verdict, finding.verdict);
  assessment.findings.push_back(std::move(finding));
}

void keep_unresolved(Assessment& assessment, const Assessment& part) {
  for (const Finding& finding : part.findings) {
    if (std::holds_alternative<detail::Unresolved>(finding.detail)) add_finding(assessment, finding);
  }
}

// In choosing, a GPU build that fails comes before one that has no GPU code: it is the one that can say why.
int badness(Verdict verdict) {
  return verdict == Verdict::cpu_only ? static_cast<int>(Verdict::fails) + 1 : static_cast<int>(verdict);
}
int badness(const Choice& choice) { return badness(choice.assessment.verdict); }

void keep_better(std::optional<Choice>& best, std::optional<Choice> other) {
  if (other && (!best || badness(*other) < badness(*best))) best = std::move(other);
}

}  // namespace

Machine machine_with(Capability capability, Platform platform) {
  const bool windows = platform == Platform::windows || platform == Platform::windows_aarch64;
  const bool arm = platform == Platform::linux_aarch64 || platform == Platform::windows_aarch64;
  return {.gpus = {{.models = {{.capability = capability}}}},
          .os = windows ? Os::windows : Os::gnu_linux,
          .cpu = arm ? Cpu::aarch64 : Cpu::x86_64};
}

Advisor::Advisor(const Catalog& catalog, Machine machine, Demands demands)
    : catalog_(&catalog), machine_(std::move(machine)), demands_(std::move(demands)) {}

const Framework& Advisor::framework(const Spec& spec) const {
  if (const Framework* found = catalog_->framework(spec.name)) return *found;
  const std::string suggestion = did_you_mean(spec.name, catalog_->framework_names());
  throw InputError("unknown framework '{}'{}", spec.name,
                   suggestion.empty() ? "; compat list shows those that are known" : suggestion);
}

Stack Advisor::matching_in(const Spec& spec, Channel channel, const Version& version) const {
  const auto pinned = spec.versions.pinned();
  if (!admits_release(spec, pinned, version)) return {};

  // pip's names mean nothing on conda, where torch is pytorch.
  const bool names_package = channel == Channel::pip && catalog_->is_only_a_package(spec.name);
  Stack builds;
  for (const Build& build : catalog_->builds(framework(spec), machine_.platform(), version)) {
    if (build.channel == channel && has_version(build, spec) && has_variant(build, spec.variant) &&
        (!names_package || package_name(build.package) == spec.name)) {
      builds.push_back(&build);
    }
  }
  prefer(builds, [&](const Build* build) { return build->variant == spec.variant; });
  // tensorflow==1.15+cu100 means that variant under any of the framework's packages.
  if (spec.variant.empty() && (pinned || catalog_->is_only_a_package(spec.name))) {
    prefer(builds, [&](const Build* build) { return package_name(build->package) == spec.name; });
  }
  if (spec.extras.empty()) return builds;
  const auto is_selected = [&](const Build* build) {
    return std::ranges::any_of(spec.extras, [&](const std::string& extra) { return build->has_extra(extra); });
  };
  if (std::ranges::any_of(builds, is_selected) ||
      std::ranges::any_of(catalog_->builds(framework(spec), machine_.platform()), is_selected)) {
    return filtered(builds, is_selected);
  }
  // An extra that selects no build of any release, such as vllm[audio], leaves the plain package.
  prefer(builds, [](const Build* build) { return build->extras.empty(); });
  return builds;
}

Stack Advisor::matching(const Spec& spec, Channel channel) const {
  Stack builds;
  for (const Version& version : catalog_->versions(framework(spec), machine_.platform())) {
    builds.append_range(matching_in(spec, channel, version));
  }
  return builds;
}

Stack Advisor::candidates(const Spec& spec, Channel channel, const Version& version) const {
  Stack builds = matching_in(spec, channel, version);
  if (spec.is_pinned() && spec.extras.empty()) prefer(builds, [](const Build* build) { return build->extras.empty(); });
  if (spec.is_pinned()) prefer(builds, [](const Build* build) { return build->is_default; });
  prefer(builds, [](const Build* build) { return !build->is_cpu_only(); });
  return builds;
}

std::optional<Choice> Advisor::choose(const Spec& spec, Channel channel) const {
  for (const bool prerelease : {false, true}) {
    Stack newest;
    for (const Version& version : catalog_->versions(framework(spec), machine_.platform())) {
      if (!newest.empty() && !version.starts_with(newest.front()->version.major_minor())) break;
      const Stack builds = version.is_prerelease() == prerelease ? candidates(spec, channel, version) : Stack();
      // A patch that came only for the CPU does not stand for its release.
      if (!builds.empty() && !builds.front()->is_cpu_only()) return best_of(builds);
      if (newest.empty()) newest = builds;
    }
    if (!newest.empty()) return best_of(newest);
  }
  return std::nullopt;
}

std::optional<Choice> Advisor::best_of(const Stack& builds) const {
  if (builds.empty()) return std::nullopt;
  const auto preference = [&](const Build* build) {
    const Choice& choice = judged(*build);
    const auto* with_code = find_first(choice.stack, [](const Build* part) { return part->cuda.has_value(); });
    const int cuda = with_code ? (*with_code)->cuda->major() * 100 + (*with_code)->cuda->minor() : 0;
    return std::tuple(badness(choice), !build->is_default, build->system_cuda, -cuda);
  };
  return judged(**std::ranges::min_element(builds, {}, preference));
}

Verdict Advisor::outlook(const Framework& framework, const Version& version, Channel channel) const {
  // A dependency that is installed is not the one that the outlook took.
  if (!installed_.empty()) return Verdict::runs;
  // It was taken with the platform's own drivers and no forward compatibility.
  const bool driver_counts = machine_.driver && !machine_.forward_compat && machine_.os != Os::wsl;
  Verdict worst = Verdict::runs;
  for (const Gpu& gpu : machine_.gpus) {
    if (gpu.hidden || gpu.models.empty()) continue;
    Verdict best = Verdict::fails;
    for (const GpuModel& model : gpu.models) {
      const Outlook there = catalog_->outlook(framework, machine_.platform(), version, channel, model.capability);
      if (!driver_counts || machine_.driver->major() >= there.least_branch) best = std::min(best, there.best);
    }
    worst = std::max(worst, best);
  }
  return worst;
}

Assessment Advisor::assess(const Stack& stack) const {
  return evaluate(stack, machine_, demands_, catalog_->nvidia(), catalog_->issues());
}

std::optional<Choice> Advisor::with_dependency(const Choice& dependant, const Spec& spec, bool same_cuda) const {
  const Build& build = dependant.build();
  const auto joined = [&](const Build& other) {
    const Choice& dependency = judged(other);
    Choice both{dependant.stack};
    for (const Build* part : dependency.stack) {
      if (!std::ranges::contains(mapped(both.stack, &Build::framework), part->framework)) both.stack.push_back(part);
    }
    both.assessment = assess(both.stack);
    keep_unresolved(both.assessment, dependant.assessment);
    keep_unresolved(both.assessment, dependency.assessment);
    return both;
  };
  const Framework& needed = framework(spec);
  if (const auto* found = find_first(installed_, [&](const Build* b) { return b->framework == &needed; }))
    return joined(**found);

  const auto pinned = spec.versions.pinned();
  std::optional<Choice> best;
  for (const Channel channel : {build.channel, Channel::pip}) {
    for (const Version& version : catalog_->versions(needed, machine_.platform())) {
      if (!admits_release(spec, pinned, version)) continue;
      if (best && !spec.is_pinned() && badness(outlook(needed, version, channel)) >= badness(*best)) continue;
      Stack builds = candidates(spec, channel, version);
      if (same_cuda && build.cuda && !spec.is_pinned()) {
        std::erase_if(builds,
                      [&](const Build* other) { return other->cuda && other->cuda->major() != build.cuda->major(); });
        prefer(builds, [&](const Build* other) { return other->cuda == build.cuda; });
      }
      const auto alone = best_of(builds);
      if (alone && (!best || badness(*alone) < badness(*best))) keep_better(best, joined(alone->build()));
      // No dependency makes the dependant better than it is alone.
      if (best && badness(*best) <= badness(dependant)) return best;
    }
    if (best || channel == Channel::pip) break;
  }
  return best;
}

bool Advisor::may_beat(const Spec& spec, const Choice& rival) const {
  const Framework& needed = framework(spec);
  const auto pinned = spec.versions.pinned();
  return std::ranges::any_of(catalog_->versions(needed, machine_.platform()), [&](const Version& version) {
    return admits_release(spec, pinned, version) && badness(outlook(needed, version, Channel::pip)) < badness(rival);
  });
}

const Choice& Advisor::judged(const Build& build) const {
  const auto [entry, is_new] = judged_.try_emplace(&build);
  if (!is_new) return entry->second;
  // The build alone stands in while its dependencies are judged, which ends any cycle among them.
  entry->second = {{&build}, assess({&build})};
  if (build.needs.empty()) return entry->second;

  Choice choice = entry->second;
  for (const Dependency& dependency : build.needs) {
    if (!dependency.feature.empty() && !std::ranges::contains(demands_.features, dependency.feature)) continue;
    std::vector<Spec> choices = filtered(dependency.choices, [&](const Spec& spec) {
      return std::ranges::contains(mapped(installed_, &Build::framework), catalog_->framework(spec.name));
    });
    std::optional<Choice> best;
    for (const Spec& spec : choices.empty() ? dependency.choices : choices) {
      if (best && badness(*best) <= badness(choice)) break;
      if (best && build.channel == Channel::pip && !may_beat(spec, *best)) continue;
      keep_better(best, with_dependency(choice, spec, dependency.feature.empty()));
    }
    if (best) {
      choice = std::move(*best);
    } else {
      add_finding(choice.assessment,
                  {Code::missing_fact, Verdict::unknown, detail::Unresolved{&dependency}, build.sources.build, &build});
    }
  }
  return entry->second = std::move(choice);
}

Choice Advisor::judge(const Build& build) const {
  Choice choice = judged(build);
  // The caller's build may not outlive this advisor, and its address may come again.
  judged_.erase(&build);
  return choice;
}

}  // namespace compat
