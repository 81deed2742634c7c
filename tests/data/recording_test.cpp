#include "engine/catalog/recording.hpp"

#include <set>

#include "engine/layers/layers.hpp"
#include "tests/support/support.hpp"

using namespace compat;

namespace {

// Each row as one line.
template <typename... Source>
std::string rows_from(auto look, const Source&... source) {
  std::string rows;
  std::invoke(look, source..., [&](std::span<const std::string_view> row) {
    for (const std::string_view cell : row) rows.append(cell) += '\t';
    rows += '\n';
  });
  return rows;
}

}  // namespace

TEST_CASE("the built-in recording holds what the built-in database gives, under every key and no other") {
  const Catalog catalog = builtin_catalog();
  const std::string bytes = read_file(testing::build_dir() / "catalog.recording", 64 * mebibyte);
  const Recording recording(bytes);
  std::set<Lookup> seen;
  for_each_key(catalog.database(), [&](Lookup lookup, LookupKey key) {
    const std::string expected = rows_from(look_up, catalog.database(), lookup, key);
    REQUIRE(!expected.empty());
    REQUIRE(rows_from(&Recording::look_up, recording, lookup, key) == expected);
    seen.insert(lookup);
  });
  CHECK(seen.contains(Lookup::builds));

  const std::string_view release[] = {"pytorch", "linux", "2.8.0"}, run_together[] = {"pytorchlinux", "", "2.8.0"};
  CHECK(recording.count(Lookup::builds, release) > 3);
  CHECK(recording.count(Lookup::builds, run_together) == 0);
  CHECK(recording.count(Lookup::outlook, release) == 0);
}
