#include "engine/base/lists.hpp"
#include "engine/rules/trial.hpp"

// The known issues from the YAML.
namespace compat {
namespace {

bool admits(const Strings& choices, std::string_view value) {
  return choices.empty() || std::ranges::contains(choices, value);
}

template <NamedEnum Enum>
bool admits(const Strings& choices, Enum value) {
  return choices.empty() || std::ranges::contains(choices, name(value));
}

bool admits(const Range& range, const std::optional<Version>& version) {
  return range.holds_everything() || (version && range.contains(*version));
}

bool admits_any(const Strings& choices, const Strings& values) {
  return choices.empty() || std::ranges::find_first_of(choices, values) != choices.end();
}

// Where the Python is open, a fault that needs both a certain Python and a feature that nobody asked for is too remote.
bool concerns_python(const KnownIssue& issue, const Trial& trial) {
  if (issue.python.holds_everything()) return true;
  const std::optional<Version>& python = trial.machine.python;
  return python ? issue.python.contains(python->major_minor()) : admits_any(issue.features, trial.demands.features);
}

bool concerns(const KnownIssue& issue, const Trial& trial, const Build& build, const Seat& seat) {
  return issue.capability.contains(seat.capability) && issue.versions.contains(build.version) &&
         admits_any(issue.libraries, build.libraries) && admits(issue.variants, build.variant) &&
         admits(issue.packages, build.package) && admits(issue.channels, build.channel) &&
         (admits(issue.platforms, build.platform) ||
          (trial.machine.os == Os::wsl && std::ranges::contains(issue.platforms, "wsl"))) &&
         admits(issue.cuda_from, build.system_cuda ? "system" : "bundled") &&
         (admits(issue.gpus, seat.model->name) || std::ranges::contains(issue.gpus, seat.model->kind)) &&
         (!trial.machine.driver || issue.driver.contains(*trial.machine.driver)) && concerns_python(issue, trial) &&
         (!issue.only_jit || runs_from_ptx(build, seat, trial.nvidia));
}

bool strikes(const Suspect& suspect, const Runtime& runtime) {
  return admits(suspect.issue->cuda, runtime.cuda) && admits(suspect.issue->cudnn, runtime.cudnn);
}

// A fault in a path that was not asked for, or under a driver or Python that is assumed suitable, is a caveat.
Verdict verdict_of(const KnownIssue& issue, const Trial& trial) {
  const bool decides = admits_any(issue.features, trial.demands.features) &&
                       admits(issue.driver, trial.machine.driver) &&
                       (issue.python.holds_everything() || trial.machine.python);
  return decides ? issue.verdict.value_or(Verdict::runs) : Verdict::runs;
}

// Where every driver up to some branch is at fault, the one that is assumed must be past them.
void require_driver_past(const KnownIssue& issue, Trial& trial, const Build& build) {
  if (trial.machine.driver || !issue.verdict || !admits_any(issue.features, trial.demands.features)) return;
  if (!issue.driver.has_upper_end() || issue.driver.lies_above(Version(1))) return;
  const auto is_past = [&](const DriverBranch& known) { return issue.driver.lies_below(Version(known.branch)); };
  if (const DriverBranch* first = find_first(trial.nvidia.drivers, is_past)) {
    trial.require_driver(Version(first->branch), detail::DriverBound::Cause::build, &build, issue.source);
  }
}

}  // namespace

std::vector<Suspect> suspected_issues(const Trial& trial, const Build& build) {
  std::vector<Suspect> suspects;
  const auto add_from = [&](const std::vector<KnownIssue>& issues) {
    for (const Seat& seat : trial.seats) {
      for (const KnownIssue& issue : issues) {
        if (concerns(issue, trial, build, seat)) suspects.push_back({&issue, &seat});
      }
    }
  };
  if (build.framework) add_from(build.framework->issues);
  if (build.has_gpu_code()) add_from(trial.issues);
  return suspects;
}

void check_known_issues(Trial& trial, const Runtime& runtime, const Seat& seat) {
  for (const Suspect& suspect : runtime.suspects) {
    // A build and its dependency often share the library at fault.
    const auto is_this = [&](const Finding& finding) {
      const auto* known = std::get_if<detail::Issue>(&finding.detail);
      return known && known->issue == suspect.issue && finding.gpu == seat.gpu;
    };
    if (suspect.seat != &seat || !strikes(suspect, runtime) || std::ranges::any_of(trial.findings, is_this)) continue;
    const KnownIssue& issue = *suspect.issue;
    require_driver_past(issue, trial, *runtime.build);
    trial.object(seat,
                 {Code::known_issue, verdict_of(issue, trial), detail::Issue{&issue}, issue.source, runtime.build});
  }
}

Verdict verdict_of_issues(const Trial& trial, const Runtime& runtime) {
  Verdict worst = Verdict::runs;
  for (const Suspect& suspect : runtime.suspects) {
    if (strikes(suspect, runtime)) worst = std::max(worst, verdict_of(*suspect.issue, trial));
  }
  return worst;
}

}  // namespace compat
