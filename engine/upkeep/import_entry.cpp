#include <fmt/ranges.h>
#include <nettle/sha2.h>

#include <fstream>

#include "engine/base/json.hpp"
#include "engine/base/lists.hpp"
#include "engine/environment/distribution.hpp"
#include "engine/environment/scanned_build.hpp"
#include "engine/scan/describe.hpp"
#include "engine/upkeep/import.hpp"

namespace compat {
namespace {

std::string sha256_of(const fs::path& file) {
  sha256_ctx context;
  sha256_init(&context);
  std::ifstream stream(file, std::ios::binary);
  std::vector<char> block(mebibyte);
  while (stream.read(block.data(), block.size()) || stream.gcount() > 0) {
    sha256_update(&context, stream.gcount(), reinterpret_cast<const uint8_t*>(block.data()));
  }
  std::array<uint8_t, SHA256_DIGEST_SIZE> digest{};
  sha256_digest(&context, digest.size(), digest.data());
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

// JSON's strings are YAML's too, so what a package says of itself stays text.
std::string in_quotes(const std::string& text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}
std::string yaml_list(const Strings& items) { return '[' + join(mapped(items, in_quotes), ", ") + ']'; }

// "torch (==2.9.0) ; sys_platform == 'linux'" as a spec; nothing for a requirement of an extra.
std::optional<Spec> required_spec(const std::string& requirement) {
  const auto [spec, marker] = cut(requirement, ';');
  if (marker.contains("extra")) return std::nullopt;
  return Spec::parse(replace_all(replace_all(std::string(spec), "(", ""), ")", ""));
}

class EntryWriter {
 public:
  EntryWriter(const Scan& scan, const Catalog& catalog)
      : scan_(scan), package_(*scan.package), catalog_(catalog), build_(scanned_build(scan, catalog)) {
    const std::string_view tag = cut(package_.version, '+').second;
    if (build_.variant.empty())
      build_.variant = build_.cuda ? fmt::format("cu{}{}", build_.cuda->major(), build_.cuda->minor()) : "gpu";
    if (!tag.empty()) build_.suffix = '+' + std::string(tag);
    build_.is_default = build_.is_default || (tag.empty() && !package_.is_conda && build_.extras.empty());
    for (const std::string& requirement : package_.requirements) {
      if (auto spec = required_spec(requirement)) required_.push_back(std::move(*spec));
    }
  }

  ImportedRelease entry(const std::optional<Range>& python) {
    const std::string id =
        fmt::format("{}-{}-{}-{}", package_name(build_.package), build_.version, build_.variant, name(build_.platform));
    add("variant", in_quotes(build_.variant));
    add("package", in_quotes(build_.package));
    add("platforms", yaml_list({name(build_.platform)}));
    if (build_.channel != Channel::pip) add("channel", name(build_.channel));
    if (build_.is_default) add("default", "true");
    if (!build_.extras.empty()) add("extras", yaml_list(build_.extras));
    if (!build_.suffix.empty()) add("suffix", in_quotes(build_.suffix));
    if (const Range& range = python ? *python : build_.python; !range.holds_everything())
      add("python", in_quotes(range.text()));
    if (build_.glibc) add("glibc", in_quotes(build_.glibc->text()));
    if (!build_.is_cpu_only()) add_gpu_facts();

    std::string sources = fmt::format("{}: {{grade: measured, file: {}, sha256: {}}}\n", id,
                                      in_quotes(fs::path(scan_.path).filename()), in_quotes(sha256_of(scan_.path)));
    if (!borrowed_.empty()) {
      sources += fmt::format("{}-like: {{grade: inferred, title: As in the nearest release in the catalogue}}\n", id);
      add("cite",
          '{' +
              join(mapped(borrowed_, [&](const std::string& key) { return fmt::format("{}: {}-like", key, id); }),
                   ", ") +
              '}');
    }
    return {build_.framework ? build_.framework->id : package_name(build_.package), build_.spec().text(), sources,
            fmt::format("- versions: [{}]\n  source: {}\n  builds:\n    - {}\n", in_quotes(build_.version.text()), id,
                        join(fields_, "\n      "))};
  }

 private:
  void add(std::string_view key, const std::string& value) { fields_.push_back(fmt::format("{}: {}", key, value)); }
  // A fact that no scan can see.
  void borrow(const char* key, const std::string& value) {
    add(key, value);
    borrowed_.emplace_back(key);
  }

  void add_gpu_facts() {
    if (!build_.targets.empty()) add("targets", targets_text(build_.targets));
    if (build_.ptx_isa) add("ptx_isa", in_quotes(build_.ptx_isa->text()));
    if (build_.capabilities) borrow("capabilities", in_quotes(build_.capabilities->text()));
    if (build_.cuda) {
      add("cuda", in_quotes(build_.cuda->text()));
      add("cuda_from", build_.system_cuda ? "system" : "bundled");
      add("libraries", yaml_list(build_.libraries));
    }
    const Spec* pinned = find_first(
        required_, [](const Spec& spec) { return spec.name.starts_with("nvidia-cudnn-cu") && spec.is_pinned(); });
    if (pinned) {
      add("cudnn", in_quotes(pinned->versions.pinned()->major_minor().text()));
    } else if (build_.cudnn) {
      borrow("cudnn", in_quotes(build_.cudnn->text()));
      if (build_.cudnn_accepts) add("cudnn_accepts", in_quotes(build_.cudnn_accepts->text()));
    }
    if (build_.cudnn) add("cudnn_from", build_.system_cudnn ? "system" : "bundled");
    const Strings needs = mapped(filtered(required_, [&](const Spec& spec) { return links_to(spec); }), &Spec::text);
    if (!needs.empty()) add("needs", yaml_list(needs));
  }

  // A framework that it merely imports, such as scikit-learn, does not decide its verdict.
  bool links_to(const Spec& spec) const {
    const Framework* framework = catalog_.framework(spec.name);
    return framework && framework != build_.framework && std::ranges::any_of(scan_.binaries, [&](const Binary& binary) {
             return std::ranges::any_of(binary.linkage.needed, [&](const std::string& name) {
               return namesake_framework(name, catalog_) == framework;
             });
           });
  }

  const Scan& scan_;
  const PackageInfo& package_;
  const Catalog& catalog_;
  Build build_;
  std::vector<Spec> required_;
  Strings fields_, borrowed_;
};

}  // namespace

ImportedRelease describe_release(const fs::path& package, const std::optional<Range>& python, const Catalog& catalog) {
  ProgressBar bar(package);
  const Scan scan = scan_file(package, {.progress = std::ref(bar)});
  if (!scan.package || !Version::parse(cut(scan.package->version, '+').first)) {
    throw InputError("{} is not a wheel or conda package with a name and version", package.string());
  }
  if (scan.is_damaged()) throw InputError("{} is damaged; compat scan says where", package.string());
  return EntryWriter(scan, catalog).entry(python);
}

}  // namespace compat
