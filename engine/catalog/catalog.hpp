#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/catalog/build.hpp"
#include "engine/catalog/nvidia.hpp"

namespace compat {

class Database;

// Bounds on what a release's GPU builds can do on one capability. The default rules nothing out.
struct Outlook {
  Verdict best = Verdict::runs;
  int least_branch = 0;  // on an older driver, they all fail

  // Two characters in the `outlook` table.
  std::string code(const Nvidia& nvidia) const;
};

// Typed access to a compiled catalogue. Rows are read when first asked for, and what is returned by pointer or
// reference lives as long as the catalogue. Not for use from several threads.
class Catalog {
 public:
  explicit Catalog(std::shared_ptr<Database> database);
  // From a database's bytes and those of its Recording, which both outlive it.
  Catalog(std::string_view image, std::string_view recording);
  Catalog(Catalog&&) noexcept;
  ~Catalog();

  Database& database() const;
  // The day up to which the data is current.
  std::string date() const;

  const Nvidia& nvidia() const;
  // Those that apply to every framework.
  const std::vector<KnownIssue>& issues() const;

  // By id, alias or package, normalised as by package_name(). Null if unknown.
  const Framework* framework(std::string_view name) const;
  // Whether `name` is only the name of a package (tensorflow-gpu), not of the whole framework.
  bool is_only_a_package(std::string_view name) const;
  std::vector<const Framework*> frameworks() const;
  Strings framework_names() const;
  // Newest first.
  const std::vector<Version>& versions(const Framework& framework, Platform platform) const;
  const std::vector<Build>& builds(const Framework& framework, Platform platform, const Version& version) const;
  std::vector<const Build*> builds(const Framework& framework, Platform platform) const;

  Outlook outlook(const Framework& framework, Platform platform, const Version& version, Channel channel,
                  Capability gpu) const;

  std::vector<GpuModel> gpus() const;
  // The GPUs under a key of gpu_name_keys(), or under any key that starts with `prefix`.
  std::vector<GpuModel> gpus_with_key(std::string_view key) const;
  std::vector<GpuModel> gpus_with_key_prefix(std::string_view prefix) const;
  std::vector<GpuModel> gpus_with_pci_id(int device_id) const;
  std::vector<GpuModel> gpus_with_capability(Capability capability) const;
  std::optional<Instance> instance(std::string_view name) const;
  Strings instance_names() const;

  Source source(SourceId id) const;
  // Gives an id to a source outside the catalogue, such as a scanned file.
  SourceId remember(Source source) const;

 private:
  struct Cache;
  std::unique_ptr<Cache> cache_;
};

}  // namespace compat
