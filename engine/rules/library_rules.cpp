#include "engine/base/lists.hpp"
#include "engine/rules/trial.hpp"

// The CUDA libraries and cuDNN that a build would load, and their own limits.
namespace compat {
namespace {

using Versions = std::vector<Version>;

// Tells whether a toolkit has the libraries that the build was linked against, under the same sonames.
auto has_sonames_of(const Build& build, const Toolkit& built_with) {
  const auto with_soname = [&](std::string_view library) { return std::pair(library, built_with.soname(library)); };
  auto linked = build.libraries.empty() ? std::vector{with_soname("cudart")} : mapped(build.libraries, with_soname);
  return [&built_with, linked = std::move(linked)](const Toolkit& other) {
    // Toolkits too old to have their sonames on record match only themselves.
    if (built_with.sonames.empty() || built_with.version.major() != other.version.major()) return &built_with == &other;
    return built_with.sonames == other.sonames || std::ranges::all_of(linked, [&](const auto& library) {
             return other.soname(library.first) == library.second;
           });
  };
}

// The libraries load, but may lack what the build calls; or the catalogue does not know them yet.
bool may_suit(const Build& build, const Version& installed, const Nvidia& nvidia) {
  const Toolkit* built_with = nvidia.toolkit(*build.cuda);
  const Toolkit* other = nvidia.toolkit(installed);
  if (!built_with || !other || installed.size() < 2) return installed.major() == build.cuda->major();
  return !build.cuda_accepts && has_sonames_of(build, *built_with)(*other);
}

bool accepts_cudnn(const Build& build, const Version& version) {
  if (build.cudnn_accepts) return build.cudnn_accepts->contains(version);
  return version.major() == build.cudnn->major() && version.minor() >= build.cudnn->minor();
}

Versions accepted_cudnns(const Runtime& runtime, const Nvidia& nvidia) {
  Versions accepted;
  for (const CudnnRelease& release : nvidia.cudnn) {
    if (accepts_cudnn(*runtime.build, release.version) && (!runtime.cuda || release.cuda.contains(*runtime.cuda))) {
      add_once(accepted, release.version);
    }
  }
  if (accepted.empty()) accepted.push_back(runtime.build->cudnn->major_minor());
  return accepted;
}

// The entry for this cuDNN or, if it is newer than the catalogue, for the last one before it.
const CudnnRelease* cudnn_release(const Runtime& runtime, const Nvidia& nvidia) {
  if (!runtime.cudnn) return nullptr;
  for (auto release = nvidia.cudnn.rbegin(); release != nvidia.cudnn.rend(); ++release) {
    if (release->version.major() == runtime.cudnn->major() && release->version.minor() <= runtime.cudnn->minor() &&
        (!runtime.cuda || release->cuda.contains(*runtime.cuda))) {
      return &*release;
    }
  }
  return nullptr;
}

// What the rules will say of these libraries.
Verdict soundness(const Trial& trial, const Runtime& runtime) {
  const Toolkit* toolkit = runtime.cuda ? trial.nvidia.toolkit(*runtime.cuda) : nullptr;
  const CudnnRelease* cudnn = cudnn_release(runtime, trial.nvidia);
  Verdict worst = verdict_of_issues(trial, runtime);
  for (const Seat& seat : trial.seats) {
    if (toolkit && seat.model->capability < toolkit->targets.front().capability) return Verdict::fails;
    if (cudnn && !cudnn->capabilities.contains(seat.capability)) worst = std::max(worst, Verdict::unreliable);
  }
  return worst;
}

// One of the two libraries: which versions would do, and which is in use.
class LibraryChoice {
 public:
  LibraryChoice(Trial& trial, Runtime& runtime, std::optional<Version> Runtime::* in_use, Versions accepted)
      : trial_(trial), runtime_(runtime), in_use_(runtime.*in_use), suitable_(std::move(accepted)) {
    const Version built_with = *in_use_;
    // The soundest suit. Where even those are at fault, the other rules will say why.
    Versions soundest;
    Verdict best = Verdict::fails;
    for (const Version& version : suitable_) {
      in_use_ = version;
      const Verdict verdict = soundness(trial, runtime);
      if (verdict < best) soundest.clear();
      best = std::min(best, verdict);
      if (verdict == best) soundest.push_back(version);
    }
    some_are_unsound_ = soundest.size() < suitable_.size();
    suitable_ = std::move(soundest);
    in_use_ = std::ranges::contains(suitable_, built_with.major_minor()) ? built_with : suitable_.front();
  }

  bool some_are_unsound() const { return some_are_unsound_; }

  void narrow(std::optional<Versions>& condition, Code code, SourceId source) const {
    const bool open = !condition || !condition->empty();
    condition = condition ? filtered(*condition, [&](const Version& v) { return std::ranges::contains(suitable_, v); })
                          : suitable_;
    if (open && condition->empty())
      trial_.object({code, Verdict::fails, detail::SystemLibrary{}, source, runtime_.build});
  }

  template <typename Accepts, typename MaySuit>
  void take_installed(const Versions& installed, Accepts accepts, MaySuit may_suit, Code code, SourceId source) {
    if (const Version* match = find_first(installed, [&](const Version& v) { return accepts(v.major_minor()); })) {
      in_use_ = match->major_minor();
      return;
    }
    const Verdict verdict = std::ranges::any_of(installed, may_suit) ? Verdict::unknown : Verdict::fails;
    trial_.object({code, verdict, detail::SystemLibrary{suitable_}, source, runtime_.build});
  }

 private:
  Trial& trial_;
  const Runtime& runtime_;
  std::optional<Version>& in_use_;
  Versions suitable_;
  bool some_are_unsound_ = false;
};

void settle_system_cuda(Trial& trial, Runtime& runtime) {
  const Build& build = *runtime.build;
  const Versions accepted = accepted_toolkits(build, trial.nvidia);
  LibraryChoice choice(trial, runtime, &Runtime::cuda, accepted);
  choice.narrow(trial.conditions.cuda, Code::cuda_mismatch, build.sources.cuda);
  if (!trial.machine.cuda) return;
  choice.take_installed(
      *trial.machine.cuda, [&](const Version& version) { return std::ranges::contains(accepted, version); },
      [&](const Version& version) { return may_suit(build, version, trial.nvidia); }, Code::cuda_mismatch,
      build.sources.cuda);
}

void settle_cudnn(Trial& trial, Runtime& runtime) {
  const Build& build = *runtime.build;
  LibraryChoice choice(trial, runtime, &Runtime::cudnn, accepted_cudnns(runtime, trial.nvidia));
  // An installer takes the newest cuDNN that the package allows, which matters only if some do not serve the GPU.
  if (build.system_cudnn || choice.some_are_unsound()) {
    choice.narrow(trial.conditions.cudnn, Code::cudnn_mismatch, build.sources.cudnn);
  }
  if (!build.system_cudnn || !trial.machine.cudnn) return;
  choice.take_installed(
      *trial.machine.cudnn, [&](const Version& version) { return accepts_cudnn(build, version); },
      [&](const Version& version) { return version.size() < 2 && version.major() == build.cudnn->major(); },
      Code::cudnn_mismatch, build.sources.cudnn);
}

}  // namespace

Versions accepted_toolkits(const Build& build, const Nvidia& nvidia) {
  Versions accepted;
  const auto accept = [&](const auto& suits) {
    for (const Toolkit& toolkit : nvidia.toolkits) {
      if (suits(toolkit)) accepted.push_back(toolkit.version);
    }
  };
  if (build.cuda_accepts) {
    accept([&](const Toolkit& toolkit) { return build.cuda_accepts->contains(toolkit.version); });
  } else if (const Toolkit* built_with = nvidia.toolkit(*build.cuda)) {
    const auto has_sonames = has_sonames_of(build, *built_with);
    accept([&](const Toolkit& toolkit) { return toolkit.version >= built_with->version && has_sonames(toolkit); });
  }
  if (accepted.empty()) accepted.push_back(*build.cuda);
  return accepted;
}

Runtime settle_libraries(Trial& trial, const Build& build) {
  Runtime runtime{.build = &build, .cuda = build.cuda, .suspects = suspected_issues(trial, build)};
  if (build.cuda && build.system_cuda) settle_system_cuda(trial, runtime);
  runtime.cudnn = build.cudnn;
  if (build.cudnn && (build.system_cudnn || build.cudnn_accepts)) settle_cudnn(trial, runtime);
  if (runtime.cudnn) runtime.cudnn = runtime.cudnn->major_minor();
  return runtime;
}

void check_cudnn_floor(Trial& trial, const Runtime& runtime, const Seat& seat) {
  const CudnnRelease* release = cudnn_release(runtime, trial.nvidia);
  if (!release || release->capabilities.contains(seat.capability)) return;
  trial.object(seat,
               {Code::gpu_too_old, Verdict::unreliable, detail::OutsideCudnn{release}, release->source, runtime.build});
}

}  // namespace compat
