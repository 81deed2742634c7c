#include "engine/layers/layers.hpp"

#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <chrono>
#include <list>

#include "engine/advice/outlook.hpp"
#include "engine/base/lists.hpp"

namespace compat {
namespace embedded {
std::string_view catalog();
std::string_view recording();
}  // namespace embedded

namespace {

std::optional<fs::path> xdg_folder(const char* variable, const char* below_home) {
  const fs::path chosen = environment_variable(variable).value_or("");
  if (chosen.is_absolute()) return chosen / "compat";
  const fs::path home = environment_variable("HOME").value_or("");
  return home.is_absolute() ? std::optional(home / below_home / "compat") : std::nullopt;
}

// The program's size and time stand for its built-in data and its compiler: hashing them would take a millisecond.
std::string cache_key(const std::vector<DataFile>& files) {
  std::error_code ignored;
  std::string digests = fmt::format("{} {}", fs::file_size("/proc/self/exe", ignored),
                                    fs::last_write_time("/proc/self/exe", ignored).time_since_epoch().count());
  for (const DataFile& file : files) {
    digests += fmt::format(" {} {} {}", file.layer, file.path, XXH3_64bits(file.text.data(), file.text.size()));
  }
  return fmt::format("{:016x}", XXH3_64bits(digests.data(), digests.size()));
}

std::shared_ptr<Database> open_cached(const fs::path& file) {
  std::error_code ignored;
  if (!fs::exists(file, ignored)) return nullptr;
  try {
    return Database::open_read_only(file);
  } catch (const InputError&) {
    return nullptr;
  }
}

// Every edit makes a new entry, so only the newest few are kept, and drafts that a killed run left go with the rest.
void prune_cache(const fs::path& folder) {
  constexpr size_t kept = 8;
  std::vector<std::pair<fs::file_time_type, fs::path>> entries;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (entry.path().filename().string().starts_with("catalog-"))
      entries.emplace_back(entry.last_write_time(), entry.path());
  }
  std::ranges::sort(entries, std::greater());
  for (size_t i = kept; i < entries.size(); ++i) fs::remove(entries[i].second);
}

// For the frameworks that the user's YAML added or may have changed.
void restore_outlook(const Catalog& catalog) {
  const Strings changed =
      catalog.database().rows("SELECT id FROM frameworks EXCEPT SELECT framework FROM outlook", {}, &Row::text);
  add_outlook(catalog, mapped(changed, [&](const std::string& id) { return catalog.framework(id); }));
}

void store_in_cache(const fs::path& file, const std::shared_ptr<Database>& database) {
  try {
    fs::create_directories(file.parent_path());
    if (records_outlook) restore_outlook(Catalog(database));
    replace_file(file, database->image());
    prune_cache(file.parent_path());
  } catch (const std::runtime_error&) {
    // A full disk or a read-only home costs only time: the next command compiles again.
  }
}

// A question touches about this much new memory. One call maps it sooner than a fault for each page.
void reserve_heap() {
  constexpr size_t bytes = mebibyte / 4;
  constexpr int populate_for_writing = 23;  // MADV_POPULATE_WRITE, which kernels before 5.14 ignore
  mallopt(M_MMAP_THRESHOLD, 4 * mebibyte);
  mallopt(M_TRIM_THRESHOLD, 8 * mebibyte);
  void* block = std::aligned_alloc(getpagesize(), bytes);
  madvise(block, bytes, populate_for_writing);
  std::free(block);
}

Catalog layered_catalog(const Strings& folders) {
  if (const auto file = environment_variable("COMPAT_CATALOG")) return Catalog(Database::open_read_only(*file));
  const std::vector<DataFile> files = user_data_files(folders);
  if (files.empty()) return builtin_catalog();

  const auto cache = xdg_folder("XDG_CACHE_HOME", ".cache");
  const fs::path entry = cache ? *cache / fmt::format("catalog-{}.sqlite", cache_key(files)) : fs::path();
  if (auto database = open_cached(entry)) return Catalog(database);
  std::shared_ptr<Database> database = compile_layers(files).checked();
  if (cache) store_in_cache(entry, database);
  return Catalog(database);
}

}  // namespace

std::optional<fs::path> user_data_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }

Compilation compile_layers(const std::vector<DataFile>& files) { return compile_catalog(files, embedded::catalog()); }

Compilation compile_folder(const fs::path& path) {
  if (fs::exists(path / "catalog.yaml")) return compile_catalog(read_data_files(path, 0), {});
  return compile_layers(read_data_files(path, 1));
}

Catalog catalog_at(const std::string& path) {
  if (path == "builtin") return builtin_catalog();
  return Catalog(path.ends_with(".sqlite") || path.ends_with(".db") ? Database::open_read_only(path)
                                                                    : compile_folder(path).checked());
}

Catalog builtin_catalog() { return {embedded::catalog(), embedded::recording()}; }

std::vector<DataFile> user_data_files(const Strings& folders) {
  std::vector<fs::path> layers;
  std::error_code ignored;
  if (const auto own = user_data_folder(); own && fs::is_directory(*own, ignored)) layers.push_back(*own);
  const std::string listed = environment_variable("COMPAT_DATA").value_or("");
  for (const std::string_view folder : split(listed, ":")) layers.emplace_back(folder);
  layers.append_range(folders);

  std::vector<DataFile> files;
  for (size_t i = 0; i < layers.size(); ++i) files.append_range(read_data_files(layers[i], static_cast<int>(i) + 1));
  return files;
}

const Catalog& open_catalog(const Strings& folders) {
  reserve_heap();
  static auto& opened = *new std::list<Catalog>;
  return opened.emplace_back(layered_catalog(folders));
}

}  // namespace compat
