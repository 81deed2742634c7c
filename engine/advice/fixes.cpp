#include "engine/advice/fixes.hpp"

#include "engine/advice/setup.hpp"
#include "engine/advice/workbench.hpp"
#include "engine/base/lists.hpp"

namespace compat {
namespace {

using Kind = Fix::Kind;

class FixSearch {
 public:
  FixSearch(const Answer& answer, const Advisor& advisor, const Machine& machine)
      : answer_(answer),
        advisor_(advisor),
        good_enough_(is_green(answer.verdict) ? Verdict::runs : Verdict::runs_jit),
        bench_(advisor, machine, good_enough_),
        asked_(answer.choice ? &answer.choice->build() : nullptr),
        version_(asked_ ? asked_->version : answer.elsewhere.front()->version) {}

  // The fixes that keep the machine's GPUs.
  std::vector<Fix> software_fixes() {
    if (asked_) try_setup();
    if (!answer_.framework) return std::move(fixes_);
    for (const Channel channel : all_channels) {
      add(bench_.try_release(channel == answer_.channel ? Kind::variant : Kind::channel, *answer_.framework, version_,
                             channel, asked_));
    }
    try_near_versions(Kind::near_version);
    if (is_green(answer_.verdict)) return std::move(fixes_);
    try_forks();
    // Rewriting the user's code is the last resort.
    if (!has_fix_up_to(Kind::near_version)) try_other_majors();
    if (!has_fix_up_to(Kind::setup)) try_other_os();
    return std::move(fixes_);
  }

  // The newest GPU on which the build gets this verdict, of the user's kind (desktop, data centre) if there is one.
  std::optional<Fix> gpu_fix(Verdict wanted) const {
    const Machine open = with_open_setup(bench_.machine());
    const std::string kind = open.gpus.front().models.empty() ? "" : open.gpus.front().models.front().kind;
    const auto with = [&](const GpuModel& model) {
      return Machine{.gpus = {{model.name, {model}}}, .os = open.os, .cpu = open.cpu_or_default()};
    };
    // One of the user's own, or another size of it, is the smallest change.
    for (const Gpu& gpu : open.gpus) {
      for (const GpuModel& model : gpu.models) {
        if (auto fix = bench_.try_on(Kind::gpu, *asked_, with(model))) return fix;
      }
    }
    const Catalog& catalog = advisor_.catalog();
    const std::vector<Architecture>& architectures = catalog.nvidia().architectures;
    std::optional<Fix> of_any_kind;
    for (auto architecture = architectures.rbegin(); architecture != architectures.rend(); ++architecture) {
      const Advisor bare(catalog, machine_with(architecture->capability, open.platform()));
      if (architecture->tegra || !reaches(wanted, bare)) continue;
      std::vector<GpuModel> models = catalog.gpus_with_capability(architecture->capability);
      std::erase_if(models, [&](const GpuModel& model) {
        return model.cpu.value_or(open.cpu_or_default()) != open.cpu_or_default() ||
               model.memory_gb < advisor_.demands().memory_gb;
      });
      if (models.empty()) continue;
      const GpuModel& best = *std::ranges::max_element(
          models, {}, [&](const GpuModel& m) { return std::pair(m.kind == kind, m.fp32_tflops); });
      auto fix = bench_.try_on(Kind::gpu, *asked_, with(best));
      if (fix && (best.kind == kind || kind.empty() || kind == "jetson")) return fix;
      if (!of_any_kind) of_any_kind = std::move(fix);
    }
    return of_any_kind;
  }

 private:
  bool reaches(Verdict wanted, const Advisor& advisor) const {
    // The outlook says nothing of a build that was scanned or altered.
    const auto is_asked = [&](const Build& build) { return &build == asked_; };
    const bool is_catalogued =
        asked_->framework &&
        std::ranges::any_of(advisor.catalog().builds(*asked_->framework, asked_->platform, version_), is_asked);
    if (is_catalogued && advisor.outlook(*asked_->framework, version_, asked_->channel) > wanted) return false;
    return advisor.judge(*asked_).assessment.verdict <= wanted;
  }

  bool has_fix_up_to(Kind kind) const {
    return std::ranges::any_of(fixes_, [&](const Fix& fix) { return fix.kind <= kind; });
  }

  bool add(std::optional<Fix> fix) {
    // Another build is no use where it needs as much change of the machine as this one does.
    const Fix* setup = find_first(fixes_, [](const Fix& known) { return known.kind == Kind::setup; });
    const bool needless = fix && setup && fix->kind != Kind::setup && bench_.cost(*fix) >= bench_.cost(*setup);
    if (fix && !needless) fixes_.push_back(std::move(*fix));
    return fix.has_value();
  }

  void try_setup() {
    const auto fix = bench_.try_build(Kind::setup, *asked_);
    if (!fix || bench_.cost(*fix) == 0) return;
    add(fix);
    const Machine& machine = bench_.machine();
    const Nvidia& nvidia = advisor_.catalog().nvidia();
    const DriverBranch* branch = machine.driver ? nvidia.branch(*machine.driver) : nullptr;
    if (fix->machine.driver == machine.driver || !branch || !branch->forward_compat) return;
    Machine with_package = fix->machine;
    with_package.driver = machine.driver;
    for (const Toolkit& toolkit : nvidia.toolkits) {
      if (toolkit.version < asked_->cuda || !branch->forward_compat->contains(toolkit.version)) continue;
      with_package.forward_compat = toolkit.version;
      if (add(bench_.try_on(Kind::setup, *asked_, with_package))) return;
    }
  }

  // Newest first. Before 1.0 every release counts; after it, each other minor's newest patch stands for the rest.
  template <typename Predicate>
  std::vector<Version> releases(const Framework& framework, Predicate wanted) const {
    std::vector<Version> found;
    const auto same_minor = [](const Version& a, const Version& b) {
      return a.major() == b.major() && a.minor() == b.minor();
    };
    for (const Version& version : advisor_.catalog().versions(framework, bench_.machine().platform())) {
      const bool stood_for =
          !found.empty() && version.major() > 0 && same_minor(version, found.back()) && !same_minor(version, version_);
      if (wanted(version) && !version.is_prerelease() && !stood_for) found.push_back(version);
    }
    return found;
  }

  // On the channel that was asked for or, failing that, on the first that has one.
  void try_either_side(Kind kind, const std::vector<Version>& newer, const std::vector<Version>& older) {
    std::vector<Channel> channels = {answer_.channel};
    for (const Channel channel : all_channels) add_once(channels, channel);
    for (const Channel channel : channels) {
      const bool found_newer = add(bench_.try_releases(kind, *answer_.framework, newer, channel));
      if (add(bench_.try_releases(kind, *answer_.framework, older, channel)) || found_newer) return;
    }
  }

  void try_near_versions(Kind kind) {
    const auto same_api = [&](const Version& version) { return version.major() == version_.major(); };
    std::vector<Version> newer =
        releases(*answer_.framework, [&](const Version& v) { return same_api(v) && v > version_; });
    std::ranges::reverse(newer);
    try_either_side(kind, newer,
                    releases(*answer_.framework, [&](const Version& v) { return same_api(v) && v < version_; }));
  }

  void try_other_majors() {
    try_either_side(Kind::major_version,
                    releases(*answer_.framework, [&](const Version& v) { return v.major() > version_.major(); }),
                    releases(*answer_.framework, [&](const Version& v) { return v.major() < version_.major(); }));
  }

  void try_forks() {
    for (const auto& [versions, id] : answer_.framework->forks) {
      if (!versions.contains(version_)) continue;
      const Framework& fork = *advisor_.catalog().framework(id);
      add(bench_.try_releases(Kind::fork, fork, advisor_.catalog().versions(fork, bench_.machine().platform()),
                              Channel::pip));
    }
  }

  // Looks there only for kinds of fix that are smaller than any found here.
  void try_other_os() {
    const std::optional<Machine> machine = nearest_linux(bench_.machine(), advisor_.catalog());
    if (!machine) return;
    FixSearch there(answer_, advisor_, *machine);
    const auto lacks = [&](Kind kind) { return there.fixes_.empty() && !has_fix_up_to(kind); };
    there.add(there.bench_.try_release(Kind::other_os, *answer_.framework, version_, answer_.channel));
    if (lacks(Kind::near_version)) there.try_near_versions(Kind::other_os);
    if (lacks(Kind::fork)) there.try_forks();
    if (lacks(Kind::major_version)) there.try_other_majors();
    if (!there.fixes_.empty()) add(there.fixes_.front());
  }

  const Answer& answer_;
  const Advisor& advisor_;
  Verdict good_enough_;
  Workbench bench_;
  const Build* asked_;
  Version version_;
  std::vector<Fix> fixes_;
};

bool is_about_the_gpu(const Finding& finding) {
  constexpr Code codes[] = {Code::gpu_too_old,       Code::gpu_too_new, Code::gpu_not_targeted, Code::missing_feature,
                            Code::not_enough_memory, Code::known_issue, Code::driver_conflict};
  return finding.verdict > Verdict::unknown && std::ranges::contains(codes, finding.code);
}

// The chips that the machine's first ambiguous GPU may be, newest first.
std::vector<Capability> possible_chips(const Machine& machine) {
  const Gpu* ambiguous =
      find_first(machine.gpus, [](const Gpu& gpu) { return !gpu.models.empty() && !gpu.capability(); });
  std::vector<Capability> chips;
  for (size_t i = 0; ambiguous && i < ambiguous->models.size(); ++i) add_once(chips, ambiguous->models[i].capability);
  std::ranges::sort(chips, std::greater());
  return chips;
}

Machine with_chip(Machine machine, Capability chip) {
  for (Gpu& gpu : machine.gpus) {
    const auto models = filtered(gpu.models, [&](const GpuModel& model) { return model.capability == chip; });
    if (!models.empty()) gpu.models = models;
  }
  return machine;
}

}  // namespace

std::vector<Fix> find_fixes(const Answer& answer, const Advisor& advisor) {
  // A driver that is not known becomes a stated assumption of each fix.
  Machine machine = advisor.machine();
  machine.origin = Machine::Origin::imagined;
  const auto runs_on = [&](const Machine& candidate) {
    return answer.choice && !is_green(answer.verdict) &&
           is_green(Advisor(advisor.catalog(), candidate, advisor.demands())
                        .judge(answer.choice->build())
                        .assessment.verdict);
  };
  if (machine.gpus.empty() || answer.verdict == Verdict::runs || (!answer.choice && answer.elsewhere.empty()))
    return {};
  if (advisor.machine().is_real() && runs_on(machine)) return {};

  FixSearch search(answer, advisor, machine);
  const std::vector<Capability> chips = possible_chips(machine);
  std::vector<Fix> fixes = chips.empty() ? search.software_fixes() : std::vector<Fix>();
  for (const Capability chip : chips) {
    const Machine reading = with_chip(machine, chip);
    if (runs_on(reading)) continue;
    for (Fix& fix : FixSearch(answer, advisor, reading).software_fixes()) {
      fix.chip = chip;
      fixes.push_back(std::move(fix));
    }
  }
  if (answer.choice && std::ranges::any_of(answer.choice->assessment.findings, is_about_the_gpu)) {
    // Some builds hold PTX alone.
    auto fix = search.gpu_fix(Verdict::runs).or_else([&] { return search.gpu_fix(Verdict::runs_jit); });
    if (fix) fixes.push_back(std::move(*fix));
  }
  // A build that runs on the machine as it is comes before one of the same version that needs more.
  std::ranges::stable_sort(fixes, {}, [&](const Fix& fix) {
    const bool needs_more = fix.kind < Kind::setup && size_of_change(machine, fix.machine) > 0;
    return std::pair(needs_more ? Kind::setup : fix.kind, needs_more);
  });
  return fixes;
}

}  // namespace compat
