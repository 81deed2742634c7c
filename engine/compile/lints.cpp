#include <fmt/ranges.h>
#include <re2/re2.h>

#include "engine/base/lists.hpp"
#include "engine/compile/drafts.hpp"

namespace compat {
namespace {

void lint_toolkit_exists(const Draft& draft, const Nvidia& nvidia) {
  if (!draft.cuda() || nvidia.toolkit(*draft.cuda())) return;
  draft.fault("cuda", fmt::format("CUDA {} is not a known toolkit; add it under `toolkits`, or use one of {}",
                                  *draft.cuda(), fmt::join(mapped(nvidia.toolkits, &Toolkit::version), ", ")));
}

void lint_toolkit_produces_targets(const Draft& draft, const Nvidia& nvidia) {
  const Toolkit* toolkit = draft.cuda() ? nvidia.toolkit(*draft.cuda()) : nullptr;
  // A binary may hold code from several toolkits, and what is measured is so.
  if (!toolkit || !draft.fact("targets") || draft.fact("targets")->source("targets").grade == Grade::measured) return;
  for (const Target& target : parse_targets(draft["targets"].text)) {
    if (std::ranges::contains(toolkit->targets, Target{Target::Kind::sass, target.capability, target.scope})) continue;
    draft.fault("targets", fmt::format("CUDA {} cannot produce {}; correct the target or `cuda` (it has {})",
                                       toolkit->version, target, targets_text(toolkit->targets)));
  }
}

void lint_cuda_is_stated(const Draft& draft, const Nvidia&) {
  const bool needs_only_for_features = !draft.needs_for.empty() && draft["needs"].items.empty();
  if (!draft.cuda() && (draft["targets"] || draft["capabilities"] || needs_only_for_features)) {
    draft.fault("variant", "no toolkit, so no driver could be judged; add `cuda`, or a variant such as cu126");
  }
  if (draft.cuda() && !draft["cuda_from"]) draft.fault("variant", "add `cuda_from: bundled` or `cuda_from: system`");
}

class References {
 public:
  References(const Document& document, const Catalog& catalog) : document_(document), catalog_(catalog) {}

  // Visits every key, since these mean the same wherever they stand.
  void check(const Yaml& node) const {
    for (const Yaml& field : node.items) {
      if (field.key == "sources") continue;
      if (field.key == "source") check_source(field);
      if (field.key == "cite") {
        for (const Yaml& item : field.items) check_source(item);
        continue;
      }
      if (field.key == "needs" || field.key == "needs_for") check_dependencies(field);
      if (field.kind == Yaml::Kind::map && (field.key == "features" || field.key == "needs_for")) {
        for (const Yaml& item : field.items) check_feature(item, item.key);
      }
      check(field);
    }
  }

  void check_entries() const {
    const Yaml& root = document_.root;
    for (const Yaml& fork : root["forks"].items) check_framework(fork, fork["framework"].text);
    for (const Yaml& instance : root["instances"].items) check_gpu(instance, instance["gpu"].text, true);
    for (const Yaml& issue : root["issues"].items) {
      for (const std::string& gpu : issue["when"]["gpu"].texts()) {
        if (!std::ranges::contains(split("desktop laptop workstation datacenter jetson virtual-desktop", " "), gpu))
          check_gpu(issue, gpu, false);
      }
      for (const std::string& feature : issue["when"]["feature"].texts()) check_feature(issue, feature);
    }
    for (const Yaml& error : root["errors"].items) check_error(error);
    for (const Yaml& gpu : root["gpus"].items) {
      if (catalog_.nvidia().architecture(Capability::of(gpu["capability"].text))) continue;
      document_.fault(gpu, fmt::format("unknown capability {}; add it under `architectures`", gpu["capability"].text));
    }
  }

 private:
  void report(const Yaml& node, std::string_view kind, const std::string& name, const Strings& known) const {
    const std::string suggestion = did_you_mean(name, known);
    document_.fault(
        node, fmt::format("unknown {} '{}'{}", kind, name,
                          suggestion.empty() ? fmt::format("; add the {}, or correct the name", kind) : suggestion));
  }

  void check_source(const Yaml& id) const {
    if (!document_.sources.contains(id.text))
      report(id, "source", id.text, mapped(document_.root["sources"].items, &Yaml::key));
  }

  void check_framework(const Yaml& node, const std::string& name) const {
    if (!catalog_.framework(name)) report(node, "framework", name, catalog_.framework_names());
  }

  void check_feature(const Yaml& node, const std::string& name) const {
    if (!catalog_.nvidia().feature(name))
      report(node, "feature", name, mapped(catalog_.nvidia().features, &Feature::name));
  }

  void check_gpu(const Yaml& node, const std::string& name, bool or_alias) const {
    const char* query =
        "SELECT name FROM gpus WHERE name = ?1 OR ?2 AND instr(';' || aliases || ';', ';' || ?1 || ';')";
    if (catalog_.database().rows(query, {name, std::int64_t{or_alias}}, &Row::text).empty()) {
      report(node, "GPU", name, mapped(catalog_.gpus(), &GpuModel::name));
    }
  }

  void check_error(const Yaml& error) const {
    if (const Yaml& framework = error["framework"]) check_framework(framework, framework.text);
    for (const Yaml& id : error["yields_to"].items) {
      const Strings ids = catalog_.database().rows("SELECT id FROM errors", {}, &Row::text);
      if (!std::ranges::contains(ids, id.text)) report(id, "error", id.text, ids);
      if (id.text == error["id"].text)
        document_.fault(id, "an error that yields to itself is never shown; remove it here");
    }
    RE2::Options options(RE2::Latin1);
    options.set_log_errors(false);
    if (const RE2 pattern(error["pattern"].text, options); !pattern.ok()) {
      document_.fault(
          error["pattern"],
          fmt::format("the pattern is faulty ({}); write it in RE2's syntax, which has (?P<name>...) but no "
                      "look-around or back-references",
                      pattern.error()));
    }
  }

  void check_dependencies(const Yaml& needs) const {
    for (const Yaml& need : needs.items) {
      for (const Spec& choice : parse_choices(with_sample_values(need.text))) check_framework(need, choice.name);
    }
  }

  const Document& document_;
  const Catalog& catalog_;
};

}  // namespace

void lint_build(const Draft& draft, const Nvidia& nvidia) {
  if (draft.variant == "cpu") return;
  for (const auto lint : {lint_toolkit_exists, lint_toolkit_produces_targets, lint_cuda_is_stated}) {
    lint(draft, nvidia);
  }
}

void check_references(const Document& document, const Catalog& catalog) {
  const References references(document, catalog);
  references.check(document.root);
  references.check_entries();
}

}  // namespace compat
