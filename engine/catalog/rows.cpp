#include "engine/catalog/rows.hpp"

#include "engine/base/lists.hpp"

// Braced initialisers are evaluated in order, which is what reads the columns from left to right.
namespace compat {
namespace {

template <typename T>
std::optional<T> maybe(Fields& row) {
  const std::string_view text = row.view();
  if (text.empty()) return std::nullopt;
  if constexpr (NamedEnum<T>) {
    return find_named<T>(text);
  } else if constexpr (std::is_same_v<T, int>) {
    return parse_int(text);
  } else {
    return T::parse(text);
  }
}

Strings list_in(Fields& row, std::string_view separator) {
  return mapped(split(row.view(), separator), [](std::string_view item) { return std::string(item); });
}

DriverByOs driver_by_os(Fields& row) { return {maybe<Version>(row), maybe<Version>(row)}; }

}  // namespace

Architecture read_architecture(Fields& row) {
  return {.capability = Capability::of(row.view()),
          .name = row.text(),
          .first_driver = driver_by_os(row),
          .last_branch = maybe<int>(row),
          .kernel_module = maybe<KernelModule>(row),
          .family = maybe<Capability>(row),
          .formerly = maybe<Capability>(row),
          .tegra = row.integer() != 0,
          .server_builds_from = maybe<Version>(row),
          .cores_per_sm = maybe<int>(row),
          .fp64_ratio = maybe<int>(row),
          .source = row.integer(),
          .driver_source = row.integer()};
}

Toolkit read_toolkit(Fields& row) {
  return {.version = Version::of(row.view()),
          .date = row.text(),
          .driver = driver_by_os(row),
          .floor = driver_by_os(row),
          .ptx_isa = maybe<Version>(row),
          .targets = parse_targets(row.view()),
          .sonames = row.text(),
          .compilers = row.text(),
          .source = row.integer(),
          .driver_source = row.integer(),
          .floor_source = row.integer()};
}

DriverBranch read_driver(Fields& row) {
  return {.branch = row.integer(),
          .kind = row.text(),
          .released = row.text(),
          .end_of_life = row.text(),
          .cuda = maybe<Version>(row),
          .forward_compat = maybe<Range>(row),
          .source = row.integer()};
}

CudnnRelease read_cudnn(Fields& row) {
  return {.version = Version::of(row.view()),
          .cuda = Range::of(row.view()),
          .capabilities = Range::of(row.view()),
          .source = row.integer()};
}

Feature read_feature(Fields& row) {
  return {.name = row.text(),
          .title = row.text(),
          .capabilities = Range::of(row.view()),
          .cuda = Range::of(row.view()),
          .declared = row.integer() != 0,
          .source = row.integer()};
}

GpuModel read_gpu(Fields& row) {
  return {.id = row.integer(),
          .name = row.text(),
          .chip = row.text(),
          .capability = Capability::of(row.view()),
          .kind = row.text(),
          .cpu = maybe<Cpu>(row),
          .memory_gb = row.number(),
          .bandwidth_gbs = row.number(),
          .fp32_tflops = row.number(),
          .fp64_tflops = row.number(),
          .tensor_tflops = row.number(),
          .nvlink_gbs = row.number(),
          .power_w = row.number(),
          .year = maybe<int>(row),
          .first_driver = driver_by_os(row),
          .source = row.integer(),
          .figures_source = row.integer(),
          .driver_source = row.integer()};
}

Instance read_instance(Fields& row) {
  return {.name = row.text(),
          .cloud = row.text(),
          .gpu = row.text(),
          .count = maybe<int>(row).value_or(1),
          .cpu = maybe<Cpu>(row).value_or(Cpu::x86_64),
          .source = row.integer()};
}

Framework read_framework(Fields& row) {
  Framework framework{.id = row.text(), .title = row.text(), .instead = row.text(), .self_test = row.text()};
  for (const std::string_view fork : split(row.view(), ";")) {
    const auto [id, versions] = cut(fork, '=');
    framework.forks.emplace_back(Range::of(versions), id);
  }
  return framework;
}

Build read_build(Fields& row) {
  row.view();  // The caller knows the framework.
  Build build;
  build.platform = *maybe<Platform>(row);
  build.version = Version::of(row.view());
  build.package = row.view();
  build.variant = row.view();
  build.channel = *maybe<Channel>(row);
  build.is_default = row.integer() != 0;
  build.extras = list_in(row, " ");
  build.suffix = row.view();
  build.date = row.view();
  build.targets = parse_targets(row.view());
  build.ptx_isa = maybe<Version>(row);
  build.capabilities = maybe<Range>(row);
  build.docs_claim = maybe<Range>(row);
  build.confirmed = maybe<Range>(row);
  build.cuda = maybe<Version>(row);
  build.system_cuda = row.view() == "system";
  build.libraries = list_in(row, " ");
  build.cuda_accepts = maybe<Range>(row);
  build.cudnn = maybe<Version>(row);
  build.system_cudnn = row.view() == "system";
  build.cudnn_accepts = maybe<Range>(row);
  build.min_driver = maybe<Version>(row);
  build.python = Range::of(row.view());
  build.glibc = maybe<Version>(row);
  for (const std::string_view feature : split(row.view(), ";")) {
    const auto [name, capabilities] = cut(feature, '=');
    build.features.emplace_back(name, Range::of(capabilities));
  }
  for (const std::string_view need : split(row.view(), ";")) build.needs.push_back({parse_choices(need)});
  for (const std::string_view need : split(row.view(), ";")) {
    const auto [feature, choices] = cut(need, '=');
    build.needs.push_back({parse_choices(choices), std::string(feature)});
  }
  build.index = row.view();
  build.find_links = row.view();
  build.install = row.view();
  build.note = row.view();
  build.conda_channels = list_in(row, " ");
  build.pins = list_in(row, ";");
  build.sources = {row.integer(), row.integer(), row.integer(), row.integer(),
                   row.integer(), row.integer(), row.integer()};
  build.user_file = row.view();
  return build;
}

KnownIssue read_issue(Fields& row) {
  std::string framework = row.text();
  return {.id = row.text(),
          .framework = std::move(framework),
          .versions = Range::of(row.view()),
          .cuda = Range::of(row.view()),
          .cudnn = Range::of(row.view()),
          .capability = Range::of(row.view()),
          .driver = Range::of(row.view()),
          .python = Range::of(row.view()),
          .variants = list_in(row, ";"),
          .channels = list_in(row, ";"),
          .platforms = list_in(row, ";"),
          .packages = list_in(row, ";"),
          .libraries = list_in(row, ";"),
          .cuda_from = list_in(row, ";"),
          .gpus = list_in(row, ";"),
          .features = list_in(row, ";"),
          .only_jit = row.integer() != 0,
          .verdict = maybe<Verdict>(row),
          .reason = row.text(),
          .remedy = row.text(),
          .source = row.integer()};
}

}  // namespace compat
