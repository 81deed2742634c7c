#include "engine/catalog/catalog.hpp"

#include <map>

#include "engine/base/lists.hpp"
#include "engine/catalog/database.hpp"
#include "engine/catalog/recording.hpp"
#include "engine/catalog/rows.hpp"

namespace compat {
namespace {

template <typename Key, typename Value, typename Load>
const Value& cached(std::map<Key, Value>& cache, const Key& key, Load load) {
  const auto found = cache.find(key);
  return found != cache.end() ? found->second : cache.emplace(key, load()).first->second;
}

}  // namespace

std::string Outlook::code(const Nvidia& nvidia) const {
  const auto is_reached = [&](const DriverBranch& known) { return known.branch <= least_branch; };
  const auto branches = std::min<std::ptrdiff_t>(std::ranges::count_if(nvidia.drivers, is_reached), '~' - '!');
  return {static_cast<char>('0' + std::to_underlying(best)), static_cast<char>('!' + branches)};
}

struct Catalog::Cache {
  struct Name {
    std::string framework;
    bool only_a_package = false;
  };
  struct Releases {
    std::vector<Version> versions;
    mutable std::map<size_t, std::vector<Build>> builds;
    mutable std::map<Capability, std::string> outlook;

    // Past the end where it is not listed.
    size_t position(const Version& version) const {
      const auto found = std::ranges::lower_bound(versions, version, std::greater());
      return found != versions.end() && *found == version ? found - versions.begin() : versions.size();
    }
  };

  std::shared_ptr<Database> database;
  std::string_view image;  // of the database, where that is opened only on demand
  std::optional<Recording> recording;
  std::optional<Nvidia> nvidia;
  std::map<std::string, std::vector<KnownIssue>> issues;
  std::map<std::string, Name> names;
  std::map<std::string, Framework> frameworks;
  std::map<std::pair<const Framework*, Platform>, Releases> releases;
  std::map<SourceId, Source> sources;
  SourceId last_remembered = 0;

  template <typename Reader>
  auto rows(Lookup lookup, std::initializer_list<std::string_view> key, Reader read) const {
    std::vector<std::invoke_result_t<Reader, Fields&>> result;
    if (recording) result.reserve(recording->count(lookup, key));
    const auto add = [&](std::span<const std::string_view> cells) {
      Fields fields(cells);
      result.push_back(std::invoke(read, fields));
    };
    recording ? recording->look_up(lookup, key, add) : look_up(*database, lookup, key, add);
    return result;
  }

  // The row under a unique key, or an empty value.
  template <typename Reader>
  auto row(Lookup lookup, std::initializer_list<std::string_view> key, Reader read) const {
    auto found = rows(lookup, key, read);
    found.resize(1);
    return std::move(found.front());
  }

  const Name& name_entry(const std::string& name) {
    return cached(names, name, [&] {
      return row(Lookup::name, {name}, [](Fields& row) { return Name{row.text(), row.integer() != 0}; });
    });
  }

  const Releases& releases_of(const Framework& framework, Platform platform) {
    return cached(releases, {&framework, platform}, [&] {
      return row(Lookup::releases, {framework.id, name(platform)},
                 [](Fields& row) { return Releases{mapped(split(row.view(), " "), Version::of)}; });
    });
  }
};

Catalog::Catalog(std::shared_ptr<Database> database) : cache_(std::make_unique<Cache>()) {
  cache_->database = std::move(database);
}
Catalog::Catalog(std::string_view image, std::string_view recording) : cache_(std::make_unique<Cache>()) {
  cache_->image = image;
  cache_->recording.emplace(recording);
}
Catalog::Catalog(Catalog&&) noexcept = default;
Catalog::~Catalog() = default;

Database& Catalog::database() const {
  if (!cache_->database) cache_->database = Database::view(cache_->image);
  return *cache_->database;
}

std::string Catalog::date() const { return cache_->row(Lookup::date, {}, &Fields::text); }

const Nvidia& Catalog::nvidia() const {
  if (cache_->nvidia) return *cache_->nvidia;
  Nvidia& nvidia = cache_->nvidia.emplace(
      Nvidia{cache_->rows(Lookup::architectures, {}, read_architecture),
             cache_->rows(Lookup::toolkits, {}, read_toolkit), cache_->rows(Lookup::drivers, {}, read_driver),
             cache_->rows(Lookup::cudnn, {}, read_cudnn), cache_->rows(Lookup::features, {}, read_feature)});
  std::ranges::sort(nvidia.architectures, {}, &Architecture::capability);
  std::ranges::sort(nvidia.toolkits, {}, &Toolkit::version);
  if (!std::ranges::is_sorted(nvidia.cudnn, {}, &CudnnRelease::version)) {
    std::ranges::stable_sort(nvidia.cudnn, {}, &CudnnRelease::version);
  }
  return nvidia;
}

const std::vector<KnownIssue>& Catalog::issues() const {
  return cached(cache_->issues, {}, [&] { return cache_->rows(Lookup::issues, {""}, read_issue); });
}

const Framework* Catalog::framework(std::string_view name) const {
  const std::string& id = cache_->name_entry(package_name(name)).framework;
  if (id.empty()) return nullptr;
  return &cached(cache_->frameworks, id, [&] {
    Framework found = cache_->row(Lookup::framework, {id}, read_framework);
    found.issues = cache_->rows(Lookup::issues, {id}, read_issue);
    return found;
  });
}

bool Catalog::is_only_a_package(std::string_view name) const {
  return cache_->name_entry(package_name(name)).only_a_package;
}

std::vector<const Framework*> Catalog::frameworks() const {
  return mapped(cache_->rows(Lookup::framework_ids, {}, &Fields::text),
                [this](const std::string& id) { return framework(id); });
}

Strings Catalog::framework_names() const { return cache_->rows(Lookup::framework_names, {}, &Fields::text); }

const std::vector<Version>& Catalog::versions(const Framework& framework, Platform platform) const {
  return cache_->releases_of(framework, platform).versions;
}

const std::vector<Build>& Catalog::builds(const Framework& framework, Platform platform, const Version& version) const {
  const Cache::Releases& releases = cache_->releases_of(framework, platform);
  const size_t position = releases.position(version);
  return cached(releases.builds, position, [&] {
    if (position == releases.versions.size()) return std::vector<Build>();
    std::vector<Build> found =
        cache_->rows(Lookup::builds, {framework.id, name(platform), releases.versions[position].text()}, read_build);
    for (Build& build : found) build.framework = &framework;
    return found;
  });
}

std::vector<const Build*> Catalog::builds(const Framework& framework, Platform platform) const {
  std::vector<const Build*> all;
  for (const Version& version : versions(framework, platform)) {
    for (const Build& build : builds(framework, platform, version)) all.push_back(&build);
  }
  return all;
}

Outlook Catalog::outlook(const Framework& framework, Platform platform, const Version& version, Channel channel,
                         Capability gpu) const {
  const Cache::Releases& releases = cache_->releases_of(framework, platform);
  const std::string& codes = cached(releases.outlook, gpu, [&] {
    return cache_->row(Lookup::outlook, {framework.id, name(platform), gpu.text()}, &Fields::text);
  });
  const size_t position = releases.position(version);
  if (codes.empty() || position == releases.versions.size()) return {};
  const size_t at = 2 * (std::to_underlying(channel) * releases.versions.size() + position);
  if (at + 1 >= codes.size()) return {Verdict::fails};
  const size_t branches = codes[at + 1] - '!';
  return {static_cast<Verdict>(codes[at] - '0'), branches == 0 ? 0 : nvidia().drivers.at(branches - 1).branch};
}

std::vector<GpuModel> Catalog::gpus() const { return cache_->rows(Lookup::gpus, {}, read_gpu); }

std::vector<GpuModel> Catalog::gpus_with_key(std::string_view key) const {
  return cache_->rows(Lookup::gpus_by_key, {key}, read_gpu);
}

std::vector<GpuModel> Catalog::gpus_with_key_prefix(std::string_view prefix) const {
  return database().rows("SELECT * FROM gpus WHERE id IN (SELECT gpu FROM gpu_keys WHERE key >= ? AND key < ?)",
                         {std::string(prefix), std::string(prefix) + '\x7f'}, [](Row& row) {
                           const auto cells = row.views();
                           Fields fields(cells);
                           return read_gpu(fields);
                         });
}

std::vector<GpuModel> Catalog::gpus_with_pci_id(int device_id) const {
  return cache_->rows(Lookup::gpus_by_pci_id, {std::to_string(device_id)}, read_gpu);
}

std::vector<GpuModel> Catalog::gpus_with_capability(Capability capability) const {
  return cache_->rows(Lookup::gpus_by_capability, {capability.text()}, read_gpu);
}

std::optional<Instance> Catalog::instance(std::string_view name) const {
  return cache_->row(Lookup::instance, {lower(name)}, [](Fields& row) { return std::optional(read_instance(row)); });
}

Strings Catalog::instance_names() const { return cache_->rows(Lookup::instance_names, {}, &Fields::text); }

Source Catalog::source(SourceId id) const {
  return cached(cache_->sources, id, [&] {
    return cache_->row(Lookup::sources, {std::to_string(id)}, [](Fields& row) {
      return Source{*find_named<Grade>(row.view()), row.text(), row.text(), row.text()};
    });
  });
}

SourceId Catalog::remember(Source source) const {
  cache_->sources[--cache_->last_remembered] = std::move(source);
  return cache_->last_remembered;
}

}  // namespace compat
