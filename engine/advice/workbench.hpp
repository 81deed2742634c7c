#pragma once

#include <optional>
#include <vector>

#include "engine/advice/answer.hpp"

namespace compat {

// Tries builds on one machine, changing its set-up only as far as each needs. A try gives a fix only if the rules
// find it `good_enough` or better.
class Workbench {
 public:
  Workbench(const Advisor& advisor, const Machine& machine, Verdict good_enough);

  const Machine& machine() const { return as_it_is_.machine(); }
  int cost(const Fix& fix) const;

  // With `kept`, builds that plainly need another driver are passed over.
  enum class Driver { any, kept };

  std::optional<Fix> try_build(Fix::Kind kind, const Build& build, Driver driver = Driver::any) const;
  std::optional<Fix> try_on(Fix::Kind kind, const Build& build, Machine changed) const;
  // The release's build that needs the least change.
  std::optional<Fix> try_release(Fix::Kind kind, const Framework& framework, const Version& version, Channel channel,
                                 const Build* except = nullptr, Driver driver = Driver::any) const;
  // The first of these releases that runs with the present driver and system, or else the first that runs at all.
  std::optional<Fix> try_releases(Fix::Kind kind, const Framework& framework, const std::vector<Version>& versions,
                                  Channel channel) const;

 private:
  const Catalog& catalog() const { return open_.catalog(); }
  // Whatever the build, as when the driver does not serve them.
  bool gpus_need_heavy_change() const;

  Advisor as_it_is_, open_;
  Verdict good_enough_;
};

}  // namespace compat
