#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/catalog/catalog.hpp"
#include "engine/rules/evaluate.hpp"

namespace compat {

// A build with the dependencies chosen for it, and what the rules say of them together.
struct Choice {
  Stack stack;
  Assessment assessment;

  const Build& build() const { return *stack.front(); }
};

// An imagined machine with one GPU, known by its capability alone.
Machine machine_with(Capability capability, Platform platform = Platform::linux_x86_64);

// Turns specs into builds for one machine. What it is given must outlive it.
class Advisor {
 public:
  Advisor(const Catalog& catalog, Machine machine, Demands demands = {});

  const Catalog& catalog() const { return *catalog_; }
  const Machine& machine() const { return machine_; }
  const Demands& demands() const { return demands_; }

  // Builds that are already installed: a dependency on one of their frameworks takes them, and not the catalogue's.
  void use_installed(Stack builds) { installed_ = std::move(builds); }

  // The framework that a spec names. An unknown name is an InputError with suggestions.
  const Framework& framework(const Spec& spec) const;

  // Every build for this machine's platform that the spec admits, newest first.
  std::vector<const Build*> matching(const Spec& spec, Channel channel) const;
  // Those of one release that it can mean: pip's build for a pin, else every GPU build if there is one.
  Stack candidates(const Spec& spec, Channel channel, const Version& version) const;
  // What a spec means (docs/verdicts.md): pip's build for a pin, else the best build of the newest release that
  // matches. Nothing where the catalogue has no such build.
  std::optional<Choice> choose(const Spec& spec, Channel channel) const;

  // A bound, known without reading the release's builds: none of its GPU builds gets a better verdict here.
  Verdict outlook(const Framework& framework, const Version& version, Channel channel) const;

  // One build, with its dependencies at their best.
  Choice judge(const Build& build) const;
  // The verdict of judge(), for a build of the catalogue.
  Verdict verdict(const Build& build) const { return judged(build).assessment.verdict; }
  // The best of several builds of one release: by verdict, then what pip would install, then the newest CUDA.
  std::optional<Choice> best_of(const Stack& builds) const;
  // Exactly these builds together.
  Assessment assess(const Stack& stack) const;

 private:
  Stack matching_in(const Spec& spec, Channel channel, const Version& version) const;
  const Choice& judged(const Build& build) const;
  // By the outlook of its releases on pip.
  bool may_beat(const Spec& spec, const Choice& rival) const;
  std::optional<Choice> with_dependency(const Choice& dependant, const Spec& spec, bool same_cuda) const;

  const Catalog* catalog_;
  Machine machine_;
  Demands demands_;
  Stack installed_;
  mutable std::map<const Build*, Choice> judged_;
};

}  // namespace compat
