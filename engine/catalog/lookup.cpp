#include "engine/catalog/lookup.hpp"

#include <utility>

#include "engine/base/lists.hpp"
#include "engine/catalog/database.hpp"

namespace compat {
namespace {

struct Query {
  std::string_view from;
  std::string_view key;
  std::string_view columns = "*";
};

Query query_of(Lookup lookup) {
  switch (lookup) {
    case Lookup::date: return {.from = "about", .columns = "max(date)"};
    case Lookup::architectures: return {"architectures"};
    case Lookup::toolkits: return {"toolkits"};
    case Lookup::drivers: return {"drivers"};
    case Lookup::cudnn: return {"cudnn"};
    case Lookup::features: return {"features"};
    case Lookup::framework_names: return {.from = "framework_names ORDER BY only_a_package, name", .columns = "name"};
    case Lookup::framework_ids: return {.from = "frameworks", .columns = "id"};
    case Lookup::name: return {"framework_names", "name", "framework, only_a_package"};
    case Lookup::framework: return {"frameworks", "id"};
    case Lookup::issues: return {"issues", "framework"};
    case Lookup::releases: return {"releases", "framework, platform", "versions"};
    case Lookup::sources: return {"sources", "id", "grade, coalesce(title, file), url, user_file"};
    case Lookup::builds: return {"builds", "framework, platform, version"};
    case Lookup::outlook: return {"outlook", "framework, platform, capability", "verdicts"};
    case Lookup::gpus: return {"gpus"};
    case Lookup::gpus_by_key: return {"gpu_keys JOIN gpus ON id = gpu", "key", "gpus.*"};
    case Lookup::gpus_by_pci_id: return {"gpu_pci_ids JOIN gpus ON id = gpu", "device", "gpus.*"};
    case Lookup::gpus_by_capability: return {"gpus", "capability"};
    case Lookup::instance_names: return {.from = "instances", .columns = "name"};
    case Lookup::instance: return {"instances", "lower(name)"};
  }
  std::unreachable();
}

}  // namespace

void look_up(const Database& database, Lookup lookup, LookupKey key, const EachRow& each_row) {
  const Query query = query_of(lookup);
  std::string sql = fmt::format("SELECT {} FROM {}", query.columns, query.from);
  if (!key.empty()) sql += fmt::format(" WHERE ({}) = ({})", query.key, join(Strings(key.size(), "?"), ", "));
  database.query(sql, mapped(key, [](std::string_view part) { return SqlValue(std::string(part)); }),
                 [&](Row& row) { each_row(row.views()); });
}

void for_each_key(const Database& database, const std::function<void(Lookup, LookupKey)>& visit) {
  for (int number = 0; number <= std::to_underlying(Lookup::last); ++number) {
    const auto lookup = static_cast<Lookup>(number);
    if (const Query query = query_of(lookup); query.key.empty()) {
      visit(lookup, {});
    } else {
      database.query(fmt::format("SELECT DISTINCT {} FROM {}", query.key, query.from), {},
                     [&](Row& row) { visit(lookup, row.views()); });
    }
  }
}

}  // namespace compat
