#pragma once

#include <vector>

#include "engine/rules/evaluate.hpp"

// What the rules share while they judge one stack on one machine.
namespace compat {

// A visible GPU, taken as one of the chips that it may be.
struct Seat {
  int gpu;
  const GpuModel* model;
  const Architecture* architecture;  // null for a capability that the catalogue lacks
  Version capability;
};

// A known issue that applies to a build on a GPU, if its CUDA and cuDNN turn out to be those at fault.
struct Suspect {
  const KnownIssue* issue;
  const Seat* seat;
};

// A build with the libraries that it would run on.
struct Runtime {
  const Build* build;
  std::optional<Version> cuda;
  std::optional<Version> cudnn;
  std::vector<Suspect> suspects;
};

struct Trial {
  const Machine& machine;
  const Demands& demands;
  const Nvidia& nvidia;
  const std::vector<KnownIssue>& issues;
  std::vector<Seat> seats;

  std::vector<Finding> findings;
  Conditions conditions;

  void object(Finding finding) { findings.push_back(std::move(finding)); }
  void object(const Seat& seat, Finding finding) {
    finding.gpu = seat.gpu;
    finding.chip = seat.model->capability;
    object(std::move(finding));
  }
  // Raises the oldest driver that will do.
  void require_driver(const std::optional<Version>& version, detail::DriverBound::Cause cause, const Build* build,
                      SourceId source, int gpu = -1);
};

// code_rules.cpp. Returns whether the build can start on the GPU at all.
bool check_code(Trial& trial, const Runtime& runtime, const Seat& seat);
bool runs_from_ptx(const Build& build, const Seat& seat, const Nvidia& nvidia);

// library_rules.cpp
// The system toolkits that the build can load.
std::vector<Version> accepted_toolkits(const Build& build, const Nvidia& nvidia);
Runtime settle_libraries(Trial& trial, const Build& build);
void check_cudnn_floor(Trial& trial, const Runtime& runtime, const Seat& seat);

// issue_rules.cpp
std::vector<Suspect> suspected_issues(const Trial& trial, const Build& build);
void check_known_issues(Trial& trial, const Runtime& runtime, const Seat& seat);
Verdict verdict_of_issues(const Trial& trial, const Runtime& runtime);

// driver_rules.cpp. The check comes last, when every other rule has stated the driver that it needs.
void require_toolkit_driver(Trial& trial, const Runtime& runtime);
void check_driver(Trial& trial);

// host_rules.cpp
void check_python(Trial& trial, const Stack& stack);
void check_glibc(Trial& trial, const Build& build);
void check_demands(Trial& trial, const Stack& stack, const Seat& seat);

}  // namespace compat
