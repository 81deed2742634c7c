#include "engine/advice/setup.hpp"

#include "engine/base/lists.hpp"

namespace compat {
namespace {

void show_gpus_if_all_are_hidden(Machine& machine) {
  if (!std::ranges::all_of(machine.gpus, &Gpu::hidden)) return;
  for (Gpu& gpu : machine.gpus) gpu.hidden = false;
}

// To the version that a build was made with, if that suits.
void adapt_library(std::optional<std::vector<Version>>& installed, const std::optional<std::vector<Version>>& suitable,
                   const Stack& stack, std::optional<Version> Build::* made_with) {
  if (!installed || !suitable || suitable->empty()) return;
  if (!installed->empty() && std::ranges::contains(*suitable, installed->front().major_minor())) return;
  const auto* model =
      find_first(stack, [&](const Build* build) { return std::ranges::contains(*suitable, build->*made_with); });
  installed = {{model ? *((*model)->*made_with) : suitable->front()}};
}

void adapt_driver(Machine& machine, const Conditions& conditions, const Nvidia& nvidia) {
  const auto& oldest = conditions.oldest_driver;
  const auto& newest = conditions.newest_driver;
  const bool too_old = machine.driver && oldest && !driver_reaches(*machine.driver, oldest->version, nvidia);
  const bool too_new = machine.driver && newest && nvidia.branch_number(*machine.driver) > newest->version.major();
  if (too_old || too_new || (machine.no_driver && !(machine.setup_fault && machine.driver))) {
    machine.driver = newest ? newest->version : Version(nvidia.drivers.back().branch);
  }
  machine.no_driver = false;
  machine.setup_fault.reset();
  machine.forward_compat.reset();
  if (machine.kernel_module && conditions.kernel_module) machine.kernel_module = conditions.kernel_module;
}

// As WSL's limit to newer GPUs does.
bool an_issue_stops_any_build(const Machine& machine, const Catalog& catalog) {
  const Build undemanding{.platform = machine.platform(), .capabilities = Range()};
  const Assessment assessment = Advisor(catalog, with_open_setup(machine)).assess({&undemanding});
  return std::ranges::any_of(assessment.findings, [](const Finding& finding) {
    return finding.code == Code::known_issue && !is_green(finding.verdict);
  });
}

}  // namespace

std::optional<Machine> nearest_linux(const Machine& machine, const Catalog& catalog) {
  if (machine.os_or_default() == Os::gnu_linux) return std::nullopt;
  const Machine wsl{.gpus = machine.gpus, .driver = machine.driver, .os = Os::wsl, .cpu = machine.cpu};
  if (an_issue_stops_any_build(wsl, catalog))
    return Machine{.gpus = machine.gpus, .os = Os::gnu_linux, .cpu = machine.cpu};
  return machine.os == Os::windows ? std::optional(wsl) : std::nullopt;
}

Machine with_open_setup(Machine machine) {
  show_gpus_if_all_are_hidden(machine);
  return {.gpus = std::move(machine.gpus), .gpus_unknown = machine.gpus_unknown, .os = machine.os, .cpu = machine.cpu};
}

Machine adapted_to(Machine machine, const Choice& choice, const Nvidia& nvidia) {
  const Conditions& conditions = choice.assessment.conditions;
  show_gpus_if_all_are_hidden(machine);
  adapt_driver(machine, conditions, nvidia);
  adapt_library(machine.cuda, conditions.cuda, choice.stack, &Build::cuda);
  adapt_library(machine.cudnn, conditions.cudnn, choice.stack, &Build::cudnn);
  if (machine.python) {
    const std::vector<Version> pythons = conditions.pythons();
    if (!pythons.empty()) {
      const Version present = machine.python->major_minor();
      if (!std::ranges::contains(pythons, present))
        machine.python = present < pythons.front() ? pythons.front() : pythons.back();
    }
  }
  if (machine.glibc) machine.glibc = std::max(machine.glibc, conditions.glibc);
  return machine;
}

int size_of_change(const Machine& before, const Machine& after) {
  const auto hidden = [](const Machine& machine) { return mapped(machine.gpus, &Gpu::hidden); };
  const int light = (before.no_driver != after.no_driver) + (before.python != after.python) +
                    (hidden(before) != hidden(after)) + (before.cudnn != after.cudnn) + (before.cuda != after.cuda) +
                    (before.forward_compat != after.forward_compat);
  const int heavy =
      (before.driver != after.driver) + (before.kernel_module != after.kernel_module) + (before.glibc != after.glibc);
  return light + heavy_change * heavy;
}

}  // namespace compat
