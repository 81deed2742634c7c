#include <algorithm>

#include "engine/rules/trial.hpp"
// The driver against toolkits, PTX and GPUs; forward compatibility; kernel modules.
namespace compat {
namespace {

using detail::DriverBound;

std::optional<DriverBound> first_driver(const Seat& seat, Os os) {
  const std::optional<Version>& own = seat.model->first_driver.on(os);
  const auto bound = [&](const Version& version, SourceId source) {
    return DriverBound{version, DriverBound::Cause::gpu, nullptr, seat.gpu, source};
  };
  if (seat.architecture && seat.architecture->first_driver.on(os) > own) {
    return bound(*seat.architecture->first_driver.on(os), seat.architecture->driver_source);
  }
  return own ? std::optional(bound(*own, seat.model->driver_source)) : std::nullopt;
}

std::optional<DriverBound> last_driver(const Seat& seat) {
  if (!seat.architecture || !seat.architecture->last_branch) return std::nullopt;
  return DriverBound{Version(*seat.architecture->last_branch), DriverBound::Cause::gpu, nullptr, seat.gpu,
                     seat.architecture->source};
}

std::optional<DriverBound> toolkit_driver(const std::optional<Version>& cuda, Os os, const Nvidia& nvidia) {
  const Toolkit* toolkit = cuda ? nvidia.toolkit(*cuda) : nullptr;
  const auto bound = [](const Version& version, SourceId source) {
    return DriverBound{version, DriverBound::Cause::toolkit, nullptr, -1, source};
  };
  // From CUDA 11, any toolkit of a major runs on that major's floor.
  if (toolkit && toolkit->floor.on(os)) return bound(*toolkit->floor.on(os), toolkit->floor_source);
  if (toolkit && toolkit->driver.on(os)) return bound(*toolkit->driver.on(os), toolkit->driver_source);
  return std::nullopt;
}

// The driver that programs see: the package's, where a forward-compatibility package is in use and works.
Version user_mode_driver(Trial& trial) {
  const Machine& machine = trial.machine;
  if (!machine.forward_compat) return *machine.driver;
  const Version package = machine.forward_compat->major_minor();
  const DriverBranch* branch = trial.nvidia.branch(*machine.driver);
  const Toolkit* toolkit = trial.nvidia.toolkit(package);
  const bool supported_gpus =
      machine.os_or_default() == Os::gnu_linux && std::ranges::all_of(trial.seats, [](const Seat& seat) {
        return seat.model->kind == "datacenter" || seat.model->kind == "jetson";
      });
  if (branch && branch->cuda == package) return *machine.driver;
  // NVIDIA's table is of the desktop branches, not of JetPack's.
  const bool on_jetson =
      std::ranges::any_of(trial.seats, [](const Seat& seat) { return seat.model->kind == "jetson"; });
  const bool listed = !on_jetson && branch && branch->forward_compat && branch->forward_compat->contains(package);
  if (!supported_gpus || !listed) {
    const bool refused = !supported_gpus || (branch && branch->cuda > package);
    trial.object({Code::driver_conflict, refused ? Verdict::fails : Verdict::unknown, detail::ForwardCompatRefused{},
                  branch ? branch->source : 0});
  }
  return std::max(*machine.driver, toolkit ? toolkit->driver.on_linux.value_or(Version()) : Version());
}

void check_installed_driver(Trial& trial, const std::optional<DriverBound>& for_software) {
  const Version& driver = *trial.machine.driver;
  const Version for_programs = user_mode_driver(trial);
  if (for_software && !driver_reaches(for_programs, for_software->version, trial.nvidia)) {
    trial.object({Code::driver_too_old, Verdict::fails, *for_software, for_software->source, for_software->build});
  }
  for (const Seat& seat : trial.seats) {
    const auto first = first_driver(seat, trial.machine.os_or_default());
    if (first && !driver_reaches(driver, first->version, trial.nvidia)) {
      // An earlier release of the branch that first names a card often runs it unnamed.
      const bool may_run = first->version == seat.model->first_driver.on(trial.machine.os_or_default()) &&
                           trial.nvidia.branch_number(driver) == trial.nvidia.branch_number(first->version);
      trial.object(seat, {Code::driver_too_old, may_run ? Verdict::unknown : Verdict::fails, *first, first->source});
    }
    const auto last = last_driver(seat);
    if (last && trial.nvidia.branch_number(for_programs) > last->version.major()) {
      trial.object(seat, {Code::driver_too_new, Verdict::fails, *last, last->source});
    }
  }
}

void check_kernel_module(Trial& trial) {
  if (trial.machine.os_or_default() != Os::gnu_linux) return;
  std::optional<KernelModule>& common = trial.conditions.kernel_module;
  bool differ = false;
  for (const Seat& seat : trial.seats) {
    const auto needed = seat.architecture ? seat.architecture->kernel_module : std::nullopt;
    if (!needed) continue;
    if (common && common != needed && !std::exchange(differ, true)) {
      trial.object({Code::driver_conflict, Verdict::fails, detail::KernelModulesDiffer{}, seat.architecture->source});
    }
    if (trial.machine.kernel_module && trial.machine.kernel_module != needed) {
      trial.object(
          seat, {Code::driver_conflict, Verdict::fails, detail::WrongKernelModule{*needed}, seat.architecture->source});
    }
    common = needed;
  }
}

}  // namespace

bool driver_reaches(const Version& driver, const Version& needed, const Nvidia& nvidia) {
  return driver >= needed || (driver.size() == 1 && nvidia.branch_number(needed) <= driver.major());
}

Version least_driver(const Build& build, Os os, const Nvidia& nvidia) {
  if (!build.has_gpu_code()) return {};
  const auto driver_for = [&](const std::optional<Version>& cuda) {
    return toolkit_driver(cuda, os, nvidia)
        .transform([](const DriverBound& b) { return b.version; })
        .value_or(Version());
  };
  Version least = driver_for(build.cuda);
  if (build.cuda && build.system_cuda) {
    for (const Version& cuda : accepted_toolkits(build, nvidia)) least = std::min(least, driver_for(cuda));
  }
  return std::max(least, build.min_driver.value_or(Version()));
}

void Trial::require_driver(const std::optional<Version>& version, DriverBound::Cause cause, const Build* build,
                           SourceId source, int gpu) {
  if (version && (!conditions.oldest_driver || conditions.oldest_driver->version < *version)) {
    conditions.oldest_driver = {*version, cause, build, gpu, source};
  }
}

void require_toolkit_driver(Trial& trial, const Runtime& runtime) {
  const Build& build = *runtime.build;
  trial.require_driver(build.min_driver, DriverBound::Cause::build, &build, build.sources.build);
  if (const auto needed = toolkit_driver(runtime.cuda, trial.machine.os_or_default(), trial.nvidia)) {
    return trial.require_driver(needed->version, needed->cause, &build, needed->source);
  }
  trial.object({Code::missing_fact, Verdict::unknown, detail::Missing{detail::Missing::Fact::toolkit}, 0, &build});
}

void check_driver(Trial& trial) {
  const Machine& machine = trial.machine;
  const std::optional<DriverBound> for_software = trial.conditions.oldest_driver;
  const std::optional<DriverBound>& oldest = trial.conditions.oldest_driver;
  std::optional<DriverBound>& newest = trial.conditions.newest_driver;
  for (const Seat& seat : trial.seats) {
    if (const auto first = first_driver(seat, machine.os_or_default())) {
      trial.require_driver(first->version, first->cause, nullptr, first->source, first->gpu);
    }
    if (const auto last = last_driver(seat); last && (!newest || last->version < newest->version)) newest = last;
  }
  if (oldest && newest && trial.nvidia.branch_number(oldest->version) > newest->version.major()) {
    trial.object({Code::driver_conflict, Verdict::fails, detail::NoCommonDriver{*oldest, *newest}, newest->source});
  }
  check_kernel_module(trial);

  if (machine.gpus.empty() && !machine.gpus_unknown) return;
  if (machine.no_driver) return trial.object({Code::no_driver, Verdict::fails});
  if (machine.driver) return check_installed_driver(trial, for_software);
  if (machine.is_real())
    trial.object({Code::missing_fact, Verdict::unknown, detail::Missing{detail::Missing::Fact::driver}});
}

}  // namespace compat
