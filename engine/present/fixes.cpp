#include "engine/base/lists.hpp"
#include "engine/present/answer.hpp"
#include "engine/present/install.hpp"

namespace compat {
namespace {

// What the fix changes about the machine, each as an instruction.
Strings setup_steps(const Fix& fix, const Machine& before) {
  const Machine& after = fix.machine;
  const Conditions& conditions = fix.choice.assessment.conditions;
  Strings steps;
  if (after.os != before.os) steps.emplace_back(after.os == Os::wsl ? "use WSL 2" : "use Linux");
  if (before.setup_fault && after.driver == before.driver) steps.push_back(before.setup_fault->fix);
  if (mapped(after.gpus, &Gpu::hidden) != mapped(before.gpus, &Gpu::hidden)) {
    steps.emplace_back(before.no_driver ? "free the GPU as compat detect says" : "unset CUDA_VISIBLE_DEVICES");
  }
  const bool jetson = std::ranges::any_of(
      before.gpus, [](const Gpu& gpu) { return !gpu.models.empty() && gpu.models.front().kind == "jetson"; });
  if (after.driver != before.driver || after.kernel_module != before.kernel_module)
    steps.push_back((jetson ? "install a JetPack with " : "install ") + driver_range_text(conditions));
  if (after.forward_compat != before.forward_compat) {
    steps.push_back(after.forward_compat
                        ? fmt::format("keep the driver, install cuda-compat-{}-{} and put it on the library path",
                                      after.forward_compat->major(), after.forward_compat->minor())
                        : "take the cuda-compat package off the library path");
  }
  if (after.glibc && after.glibc != before.glibc)
    steps.push_back(fmt::format("use a system or container with glibc {} or newer", *after.glibc));
  if (after.cuda && after.cuda != before.cuda) steps.push_back(fmt::format("install CUDA {}", after.cuda->front()));
  if (after.cudnn && after.cudnn != before.cudnn)
    steps.push_back(fmt::format("install cuDNN {}", after.cudnn->front()));
  if (after.python && after.python != before.python) steps.push_back(fmt::format("use Python {}", *after.python));
  return steps;
}

// The caveats that have a remedy and concern every user of the build.
Strings steps_to_take_with(const Choice& choice, const Advisor& advisor) {
  Strings caveats;
  for (const Finding& finding : choice.assessment.findings) {
    const auto* known = std::get_if<detail::Issue>(&finding.detail);
    if (known && !known->issue->verdict && known->issue->features.empty() && !known->issue->remedy.empty())
      add_once(caveats, "! " + finding_text(finding, advisor));
  }
  return caveats;
}

}  // namespace

std::string fix_text(const Fix& fix, const Answer& answer, const Advisor& advisor) {
  if (fix.kind == Fix::Kind::gpu) {
    const Gpu& gpu = fix.machine.gpus.front();
    return fmt::format("keep this build, and use {} that it serves, such as the {} (compute capability {}){}",
                       advisor.machine().gpus.size() > 1 ? "only GPUs" : "a GPU", gpu.name, *gpu.capability(),
                       fix.choice.assessment.verdict == Verdict::runs_jit ? "\n(the first start is slow)" : "");
  }
  Strings steps = setup_steps(fix, advisor.machine());
  if (fix.kind != Fix::Kind::setup) steps.push_back(install_command(fix.choice));

  Strings remarks;
  if (fix.chip) remarks.push_back(fmt::format("for the {} chip", *fix.chip));
  if (fix.kind == Fix::Kind::fork) remarks.push_back(fmt::format("a maintained fork of {}", answer.framework->title));
  if (fix.kind == Fix::Kind::major_version)
    remarks.emplace_back("another major version, so your code may need changes");
  if (fix.choice.assessment.verdict == Verdict::runs_jit) remarks.emplace_back("the first start is slow");
  Strings needs = assumptions(fix.choice, Advisor(advisor.catalog(), fix.machine, advisor.demands()));
  for (std::string& need : needs) need = replace_all(need.substr(need.find(' ') + 1), " installed on the system", "");
  if (!needs.empty() && fix.kind != Fix::Kind::setup) remarks.push_back("needs " + join(needs, "; "));
  Strings lines = {join(steps, ", then ")};
  if (!remarks.empty()) lines.push_back('(' + join(remarks, "; ") + ')');
  if (fix.kind != Fix::Kind::setup) lines.append_range(steps_to_take_with(fix.choice, advisor));
  return join(lines, "\n");
}

}  // namespace compat
