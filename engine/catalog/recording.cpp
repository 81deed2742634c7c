#include "engine/catalog/recording.hpp"

#include <algorithm>
#include <stdexcept>
#include <unordered_map>
#include <utility>

#include "engine/base/lists.hpp"

namespace compat {
namespace {

template <typename Narrow>
Narrow narrowed(size_t number) {
  if (!std::in_range<Narrow>(number)) throw std::length_error("the catalogue has outgrown its recording's numbers");
  return static_cast<Narrow>(number);
}

std::uint32_t hash_of(Lookup lookup, LookupKey key) {
  size_t hash = std::to_underlying(lookup);
  for (const std::string_view part : key) hash = hash * 31 + std::hash<std::string_view>()(part);
  return static_cast<std::uint32_t>(hash);
}

// An array is its length and then its items, padded to the alignment of the next length.
using Length = std::uint32_t;

size_t padded(size_t bytes) { return (bytes + sizeof(Length) - 1) / sizeof(Length) * sizeof(Length); }

void append_array(std::string& bytes, const auto& items) {
  const auto length = narrowed<Length>(items.size());
  bytes.append(reinterpret_cast<const char*>(&length), sizeof length);
  bytes.append(reinterpret_cast<const char*>(items.data()), std::span(items).size_bytes());
  bytes.resize(padded(bytes.size()));
}

template <typename T>
void take_array(std::string_view& bytes, std::span<const T>& items) {
  items = {reinterpret_cast<const T*>(bytes.data() + sizeof(Length)), *reinterpret_cast<const Length*>(bytes.data())};
  bytes.remove_prefix(sizeof(Length) + padded(items.size_bytes()));
}

}  // namespace

class Recording::Writer {
 public:
  void add(const Database& database, Lookup lookup, LookupKey key) {
    Entry entry{.hash = hash_of(lookup, key), .first_cell = narrowed<std::uint32_t>(cells_.size()), .lookup = lookup};
    add_cells(key);
    compat::look_up(database, lookup, key, [&](std::span<const std::string_view> row) {
      entry.rows = narrowed<std::uint16_t>(entry.rows + 1);
      entry.columns = narrowed<std::uint8_t>(row.size());
      add_cells(row);
    });
    entries_.push_back(entry);
  }

  std::string bytes() {
    std::ranges::stable_sort(entries_, {}, &Entry::hash);
    std::string all;
    append_array(all, entries_);
    append_array(all, text_starts_);
    append_array(all, cells_);
    append_array(all, texts_);
    return all;
  }

 private:
  void add_cells(std::span<const std::string_view> cells) {
    for (const std::string_view cell : cells) {
      const auto [known, is_new] = numbers_.emplace(cell, narrowed<std::uint16_t>(numbers_.size()));
      if (is_new) text_starts_.push_back(narrowed<std::uint32_t>(texts_.append(cell).size()));
      cells_.push_back(known->second);
    }
  }

  std::vector<Entry> entries_;
  std::vector<std::uint32_t> text_starts_ = {0};
  std::vector<std::uint16_t> cells_;
  std::string texts_;
  std::unordered_map<std::string, std::uint16_t> numbers_;
};

Recording::Recording(std::string_view bytes) {
  take_array(bytes, entries_);
  take_array(bytes, text_starts_);
  take_array(bytes, cells_);
  take_array(bytes, texts_);
}

std::string Recording::bytes_of(const Database& database) {
  Writer writer;
  for_each_key(database, [&](Lookup lookup, LookupKey key) { writer.add(database, lookup, key); });
  return writer.bytes();
}

std::string_view Recording::text(size_t cell) const {
  const size_t number = cells_[cell];
  return {texts_.data() + text_starts_[number], texts_.data() + text_starts_[number + 1]};
}

const Recording::Entry* Recording::find(Lookup lookup, LookupKey key) const {
  const auto same_hash = std::ranges::equal_range(entries_, hash_of(lookup, key), {}, &Entry::hash);
  return find_first(same_hash, [&](const Entry& entry) {
    size_t cell = entry.first_cell;
    return entry.lookup == lookup &&
           std::ranges::all_of(key, [&](std::string_view part) { return part == text(cell++); });
  });
}

size_t Recording::count(Lookup lookup, LookupKey key) const {
  const Entry* entry = find(lookup, key);
  return entry ? entry->rows : 0;
}

void Recording::look_up(Lookup lookup, LookupKey key, const EachRow& each_row) const {
  const Entry* entry = find(lookup, key);
  if (!entry) return;
  std::vector<std::string_view> row(entry->columns);
  size_t cell = entry->first_cell + key.size();
  for (int i = 0; i < entry->rows; ++i) {
    for (std::string_view& field : row) field = text(cell++);
    each_row(row);
  }
}

}  // namespace compat
