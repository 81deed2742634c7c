#include <random>

#include "engine/advice/outlook.hpp"
#include "engine/layers/layers.hpp"
#include "engine/pick/pick.hpp"
#include "engine/present/answer.hpp"
#include "tests/support/support.hpp"

using namespace compat;

namespace {

// Random builds and machines from the whole catalogue. COMPAT_SEED and COMPAT_ROUNDS widen the search.
class Sampler {
 public:
  const Catalog catalog = builtin_catalog();

  static int rounds(int usual) {
    return usual * parse_int(environment_variable("COMPAT_ROUNDS").value_or("")).value_or(1);
  }

  template <typename T>
  const T& one_of(const std::vector<T>& items) {
    return items[random_() % items.size()];
  }
  bool sometimes() { return random_() % 3 == 0; }

  const Build& build() {
    while (true) {
      const Stack builds =
          catalog.builds(*one_of(frameworks_), published_platforms[random_() % published_platforms.size()]);
      if (!builds.empty()) return *one_of(builds);
    }
  }

  Gpu gpu() {
    const GpuModel* model = &one_of(gpus_);
    // Most cards in the catalogue are too old for anything.
    while (model->capability < Capability{3, 5} && !sometimes()) model = &one_of(gpus_);
    return {model->name, {*model}};
  }

  Machine machine(Platform platform) {
    Machine machine = machine_with({}, platform);
    machine.gpus = {gpu()};
    if (sometimes()) machine.driver = Version(one_of(catalog.nvidia().drivers).branch);
    if (machine.driver && sometimes()) machine.driver = Version(machine.driver->major(), random_() % 100);
    if (sometimes()) machine.cuda = {{one_of(catalog.nvidia().toolkits).version}};
    if (sometimes()) machine.python = Version(3, 6 + static_cast<int>(random_() % 9));
    return machine;
  }

 private:
  std::mt19937 random_{static_cast<unsigned>(parse_int(environment_variable("COMPAT_SEED").value_or("")).value_or(1))};
  std::vector<const Framework*> frameworks_ = catalog.frameworks();
  std::vector<GpuModel> gpus_ = catalog.gpus();
};

Verdict verdict_of(const Catalog& catalog, const Machine& machine, const Build& build) {
  return answer(Advisor(catalog, machine), build.spec(), build.channel, WithFixes::no).verdict;
}

bool objects(const Choice& choice, Code code) {
  return std::ranges::contains(mapped(choice.assessment.findings, &Finding::code), code);
}

}  // namespace

TEST_CASE("every build is found again by its own spec") {
  const Catalog catalog = builtin_catalog();
  for (const Platform platform : published_platforms) {
    const Advisor advisor(catalog, machine_with({8, 0}, platform));
    for (const Framework* framework : catalog.frameworks()) {
      for (const Build* build : catalog.builds(*framework, platform)) {
        const Stack found = advisor.candidates(Spec::of(build->spec().text()), build->channel, build->version);
        REQUIRE_MESSAGE(std::ranges::contains(found, build), build->spec().text());
      }
    }
  }
}

TEST_CASE("every fix is green when asked about afresh, and the text agrees with the JSON") {
  Sampler sample;
  int fixes = 0;
  for (int round = 0; round < Sampler::rounds(150); ++round) {
    const Build& build = sample.build();
    const Advisor advisor(sample.catalog, sample.machine(build.platform));
    const Answer result = answer(advisor, build.spec(), build.channel);
    const std::string text = answer_text(result, advisor);
    const Json json = answer_json(result, advisor);
    CAPTURE(text);
    CHECK(text.starts_with(json["verdict"].get<std::string>() + ": "));
    for (const Json& reason : json["reasons"]) CHECK(text.contains(reason["text"].get<std::string>()));
    CHECK((is_green(result.verdict) || !json["reasons"].empty()));
    for (const Fix& fix : result.fixes) {
      CHECK(is_green(verdict_of(sample.catalog, fix.machine, fix.choice.build())));
      ++fixes;
    }
  }
  CHECK(fixes > 50);
}

TEST_CASE("a newer driver never worsens a verdict unless it drops the GPU") {
  Sampler sample;
  for (int round = 0; round < Sampler::rounds(1500); ++round) {
    const Build& build = sample.build();
    Machine older = sample.machine(build.platform);
    Machine newer = older;
    older.driver = Version(sample.one_of(sample.catalog.nvidia().drivers).branch);
    newer.driver = Version(sample.one_of(sample.catalog.nvidia().drivers).branch);
    if (newer.driver < older.driver) std::swap(older, newer);
    const Choice after = Advisor(sample.catalog, newer).judge(build);
    if (objects(after, Code::driver_too_new)) continue;
    CHECK_MESSAGE(after.assessment.verdict <= Advisor(sample.catalog, older).judge(build).assessment.verdict,
                  fmt::format("{} on {}: {} to {}", build.spec(), older.gpus[0].name, *older.driver, *newer.driver));
  }
}

TEST_CASE("no build does better than its release's outlook") {
  Sampler sample;
  const Catalog fresh(Database::copy_of(sample.catalog.database().image()));
  fresh.database().execute("DELETE FROM outlook");
  add_outlook(fresh, {fresh.framework("cntk"), fresh.framework("triton")});
  const Catalog with_outlook(Database::copy_of(fresh.database().image()));
  int hopeless = 0;
  for (int round = 0; round < Sampler::rounds(1500); ++round) {
    const Build& build = sample.build();
    const Machine machine = sample.machine(build.platform);
    if (build.is_cpu_only()) continue;
    // An optimised program has an outlook for every framework; any other has these two.
    const Verdict bound =
        std::max(Advisor(sample.catalog, machine).outlook(*build.framework, build.version, build.channel),
                 Advisor(with_outlook, machine)
                     .outlook(*with_outlook.framework(build.framework->id), build.version, build.channel));
    hopeless += is_green(bound) ? 0 : 1;
    const Verdict verdict = verdict_of(fresh, machine, build);
    CHECK_MESSAGE((verdict >= bound || verdict == Verdict::cpu_only),
                  fmt::format("{} on {}", build.spec(), machine.gpus[0].name));
  }
  CHECK(hopeless > 10);
}

TEST_CASE("the outlook changes no answer and no fix") {
  Sampler sample;
  const Catalog without(Database::copy_of(sample.catalog.database().image()));
  without.database().execute("DELETE FROM outlook");
  for (int round = 0; round < Sampler::rounds(records_outlook ? 400 : 20); ++round) {
    const Build& build = sample.build();
    Machine machine = sample.machine(build.platform);
    if (!machine.driver) machine.driver = Version(sample.one_of(std::vector{418, 470, 535, 570}), 57);
    if (machine.os == Os::gnu_linux && sample.sometimes()) machine.os = Os::wsl;
    if (machine.os == Os::gnu_linux && sample.sometimes()) machine.forward_compat = Version(12, 8);
    const auto answer_from = [&](const Catalog& catalog) {
      const Advisor advisor(catalog, machine);
      return answer_text(answer(advisor, build.spec(), build.channel), advisor);
    };
    CHECK(answer_from(sample.catalog) == answer_from(without));
  }
}

TEST_CASE("adding a GPU never improves a machine's verdict") {
  Sampler sample;
  for (int round = 0; round < Sampler::rounds(1500); ++round) {
    const Build& build = sample.build();
    const Machine one = sample.machine(build.platform);
    Machine two = one;
    two.gpus.push_back(sample.gpu());
    CHECK_MESSAGE(verdict_of(sample.catalog, two, build) >= verdict_of(sample.catalog, one, build),
                  fmt::format("{} on {} and {}", build.spec(), two.gpus[0].name, two.gpus[1].name));
  }
}

TEST_CASE("every build of a pick is green in why") {
  Sampler sample;
  int found = 0;
  for (int round = 0; round < Sampler::rounds(40); ++round) {
    const Build& first = sample.build();
    Wishes wishes{{{.name = first.framework->id}}};
    if (sample.sometimes()) wishes.specs.push_back({.name = sample.build().framework->id});
    const Machine machine = sample.machine(first.platform);
    const Pick result = pick(wishes, {machine}, sample.catalog);
    CAPTURE(pick_text(result, Installer::pip, sample.catalog));
    for (const Build* build : result.choice ? result.choice->stack : Stack()) {
      CHECK(is_green(verdict_of(sample.catalog, machine, *build)));
      ++found;
    }
  }
  CHECK(found > 10);
}
