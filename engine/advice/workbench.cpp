#include "engine/advice/workbench.hpp"

#include "engine/advice/setup.hpp"

namespace compat {
namespace {

bool is_same_artifact(const Build& a, const Build& b) {
  return a.channel == b.channel && a.variant == b.variant && a.extras == b.extras && a.platform == b.platform;
}

}  // namespace

Workbench::Workbench(const Advisor& advisor, const Machine& machine, Verdict good_enough)
    : as_it_is_(advisor.catalog(), machine, advisor.demands()),
      open_(advisor.catalog(), with_open_setup(machine), advisor.demands()),
      good_enough_(good_enough) {}

int Workbench::cost(const Fix& fix) const { return size_of_change(machine(), fix.machine); }

bool Workbench::gpus_need_heavy_change() const {
  const Choice no_build{.assessment = evaluate({}, open_.machine(), {}, catalog().nvidia(), {})};
  return size_of_change(machine(), adapted_to(machine(), no_build, catalog().nvidia())) >= heavy_change;
}

std::optional<Fix> Workbench::try_build(Fix::Kind kind, const Build& build, Driver driver) const {
  if (build.is_cpu_only()) return std::nullopt;
  Choice choice = as_it_is_.judge(build);
  if (choice.assessment.verdict <= good_enough_) return Fix{kind, std::move(choice), machine()};
  const auto rules_it_out = [&](const Finding& finding) {
    // Another toolkit on the system might do with this driver.
    const bool needs_driver = finding.code == Code::driver_too_old && !build.system_cuda;
    return finding.build == &build &&
           (std::holds_alternative<detail::NoCode>(finding.detail) || (needs_driver && driver == Driver::kept));
  };
  if (std::ranges::any_of(choice.assessment.findings, rules_it_out)) return std::nullopt;
  const Choice open = open_.judge(build);
  if (open.assessment.verdict > good_enough_) return std::nullopt;
  Machine adapted = adapted_to(machine(), open, catalog().nvidia());
  if (driver == Driver::kept && adapted.driver != machine().driver) return std::nullopt;
  return try_on(kind, build, std::move(adapted));
}

std::optional<Fix> Workbench::try_on(Fix::Kind kind, const Build& build, Machine changed) const {
  Choice choice = Advisor(catalog(), changed, open_.demands()).judge(build);
  if (choice.assessment.verdict > good_enough_) return std::nullopt;
  return Fix{kind, std::move(choice), std::move(changed)};
}

std::optional<Fix> Workbench::try_release(Fix::Kind kind, const Framework& framework, const Version& version,
                                          Channel channel, const Build* except, Driver driver) const {
  const auto rank = [&](const Fix& fix) {
    const Build& build = fix.choice.build();
    return std::tuple(-cost(fix), fix.choice.assessment.verdict == Verdict::runs, !build.system_cuda, build.is_default,
                      build.cuda);
  };
  std::optional<Fix> best;
  if ((driver == Driver::kept ? as_it_is_ : open_).outlook(framework, version, channel) > good_enough_) return best;
  for (const Build& build : catalog().builds(framework, machine().platform(), version)) {
    if (build.channel != channel || (except && is_same_artifact(build, *except))) continue;
    auto fix = try_build(kind, build, driver);
    if (fix && (!best || rank(*fix) > rank(*best))) best = std::move(fix);
  }
  return best;
}

std::optional<Fix> Workbench::try_releases(Fix::Kind kind, const Framework& framework,
                                           const std::vector<Version>& versions, Channel channel) const {
  std::optional<Fix> first;
  for (const Version& version : versions) {
    auto fix = try_release(kind, framework, version, channel, nullptr, first ? Driver::kept : Driver::any);
    if (fix && (machine().no_driver || cost(*fix) < heavy_change || gpus_need_heavy_change())) return fix;
    if (!first) first = std::move(fix);
  }
  return first;
}

}  // namespace compat
