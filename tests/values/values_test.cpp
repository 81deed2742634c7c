#include <rapidcheck.h>

#include "engine/values/spec.hpp"
#include "tests/support/support.hpp"

using namespace compat;

TEST_CASE("versions are ordered as pip orders them") {
  const Strings ascending = {"0.9", "1.0.dev1", "1.0a1", "1.0b2", "1.0rc1", "1.0", "1.0.post1", "1.0.1", "1.9", "1.10"};
  for (size_t i = 1; i < ascending.size(); ++i) CHECK(Version::of(ascending[i - 1]) < Version::of(ascending[i]));
  CHECK(Version::of("2.10.0.dev20251001.post12").text() == "2.10.0.dev20251001.post12");
  CHECK_FALSE(Version::parse("123456789.123456789.123456789.123456789"));
  CHECK(Version::of("2.3") == Version::of("2.3.0"));
  CHECK(Version::of("535.104.05").text() == "535.104.05");
  for (const char* bad : {"", "x", "1.", "1..2", "-1", "1.2.3.4.5.6", "99999999999", "1.0rc"}) {
    CHECK_FALSE(Version::parse(bad));
  }
}

TEST_CASE("ranges hold what their notation says") {
  const auto holds = [](const char* range, const char* version) {
    return Range::of(range).contains(Version::of(version));
  };
  CHECK(holds("3.9-3.13", "3.13.2"));
  CHECK_FALSE(holds("3.9-3.13", "3.14"));
  CHECK_FALSE(holds("1.1", "1.10"));
  CHECK(holds("2.7 | 3.5-3.7", "2.7"));
  CHECK_FALSE(holds("2.7 | 3.5-3.7", "3.4"));
  CHECK(holds("2.7 | 3.5-3.7", "3.6"));
  CHECK(holds(">=1,<2 | >=3,<4 | 5", "3.1"));
  for (const char* gap : {"0.9", "2.5", "4", "6"}) CHECK_FALSE(holds(">=1,<2 | >=3,<4 | 5", gap));
  CHECK(holds("~=2.1.0", "2.1.2"));
  CHECK_FALSE(holds("~=2.1.0", "2.2"));
  CHECK(holds("~=2.1", "2.9"));
  CHECK_FALSE(holds(">=1, !=1.5.*", "1.5.2"));
  CHECK_FALSE(holds("none", "1"));
  CHECK(Range::of("7.0-9.0").lies_above(Version(6, 1)));
  CHECK(Range::of("7.0-9.0").lies_below(Version(10, 0)));
  CHECK_FALSE(Range::of("7.0 | 9.0").lies_below(Version(8, 0)));
  for (const char* bad : {"=>1", ">=", ",", "|", "1-"}) CHECK_FALSE(Range::parse(bad));
}

TEST_CASE("specs are read as people write them") {
  for (const char* text :
       {"tensorflow-1.11", "TensorFlow 1.11", "tensorflow v1.11", "tensorflow1.11", "tensorflow=1.11"}) {
    CHECK(Spec::of(text).text() == "tensorflow-1.11");
  }
  CHECK(Spec::of("cupy-cuda110").name == "cupy-cuda110");
  CHECK(Spec::of("cupy-cuda12x-13.0").text() == "cupy-cuda12x-13.0");
  CHECK(Spec::of("Flash_Attn == 2.6.0.post1").text() == "flash-attn==2.6.0.post1");
  const Spec jax = Spec::of("jax[cuda12_local]==0.6.2+cu126");
  CHECK(jax.extras == Strings{"cuda12-local"});
  CHECK(jax.variant == "cu126");
  CHECK(jax.is_pinned());
  for (const char* bad : {"", "==1", "torch==", "torch=", "torch[", "torch+", "a/b"}) CHECK_FALSE(Spec::parse(bad));
}

TEST_CASE("printing a value and parsing it again gives the same value") {
  CHECK(rc::check([] {
    const Capability capability{*rc::gen::inRange(1, 30), *rc::gen::inRange(0, 10)};
    RC_ASSERT(Capability::parse(capability.text()) == capability);
    const Target target{static_cast<Target::Kind>(*rc::gen::inRange(0, 2)), capability,
                        static_cast<Target::Scope>(*rc::gen::inRange(0, 3))};
    RC_ASSERT(Target::parse(target.text()) == target);
    const auto pick = [](const Strings& choices) { return *rc::gen::elementOf(choices); };
    const std::string version =
        fmt::format("{}.{}{}", capability, *rc::gen::inRange(0, 999), pick({"", "rc1", ".post2"}));
    RC_ASSERT(Version::of(version).text() == version);
    const std::string spec =
        pick({"jax", "jax[cuda12]", "cupy-cuda110"}) + pick({"-", "==", ">="}) + version + pick({"", "+cu126"});
    RC_ASSERT(Spec::of(spec).text() == spec);
  }));
}
