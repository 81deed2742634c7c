#pragma once

#include "engine/catalog/lookup.hpp"

namespace compat {

// Every lookup's result, taken from SQLite when the program is built and read in place. Opening a database and
// preparing its statements would be a third of a question's time. Only the build that wrote it can read it.
class Recording {
 public:
  // The bytes must be aligned as for an integer, and outlive this.
  explicit Recording(std::string_view bytes);

  static std::string bytes_of(const Database& database);

  size_t count(Lookup lookup, LookupKey key) const;
  void look_up(Lookup lookup, LookupKey key, const EachRow& each_row) const;

 private:
  class Writer;
  // One lookup with one key. Its cells are the key's parts and then the rows.
  struct Entry {
    std::uint32_t hash;
    std::uint32_t first_cell;
    std::uint16_t rows;
    std::uint8_t columns;
    Lookup lookup;
  };

  // Null where the key has no rows.
  const Entry* find(Lookup lookup, LookupKey key) const;
  std::string_view text(size_t cell) const;

  std::span<const Entry> entries_;  // in order of hash
  std::span<const std::uint32_t> text_starts_;
  std::span<const std::uint16_t> cells_;  // each the number of a text
  std::span<const char> texts_;
};

}  // namespace compat
