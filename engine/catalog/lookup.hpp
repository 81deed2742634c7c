#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/base/text.hpp"

namespace compat {

class Database;

// The fixed queries by which the engine reads the catalogue. lookup.cpp has the table and key of each.
enum class Lookup : std::uint8_t {
  date,
  architectures,
  toolkits,
  drivers,
  cudnn,
  features,
  framework_names,
  framework_ids,
  name,
  framework,
  issues,
  releases,
  sources,
  builds,
  outlook,
  gpus,
  gpus_by_key,
  gpus_by_pci_id,
  gpus_by_capability,
  instance_names,
  instance,
  last = instance,
};

using LookupKey = std::span<const std::string_view>;

// A row as text, read from left to right. NULL is empty, or 0.
class Fields {
 public:
  explicit Fields(std::span<const std::string_view> cells) : next_(cells.begin()) {}

  std::string_view view() { return *next_++; }
  std::string text() { return std::string(view()); }
  int integer() { return parse_int(view()).value_or(0); }
  std::optional<double> number() { return parse_number(view()); }

 private:
  std::span<const std::string_view>::iterator next_;
};

using EachRow = std::function<void(std::span<const std::string_view>)>;

void look_up(const Database& database, Lookup lookup, LookupKey key, const EachRow& each_row);

// Calls back for every lookup, with each key under which it finds rows.
void for_each_key(const Database& database, const std::function<void(Lookup, LookupKey)>& visit);

}  // namespace compat
