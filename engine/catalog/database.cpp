#include "engine/catalog/database.hpp"

#include <sqlite3.h>

#include <cstring>

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"

namespace compat {
namespace {

int bind(sqlite3_stmt* statement, int index, const SqlValue& value) {
  if (const auto* integer = std::get_if<std::int64_t>(&value)) return sqlite3_bind_int64(statement, index, *integer);
  if (const auto* number = std::get_if<double>(&value)) return sqlite3_bind_double(statement, index, *number);
  if (const auto* text = std::get_if<std::string>(&value)) {
    return sqlite3_bind_text64(statement, index, text->data(), text->size(), SQLITE_STATIC, SQLITE_UTF8);
  }
  return sqlite3_bind_null(statement, index);
}

}  // namespace

std::string_view Row::view() {
  const int column = column_++;
  // SQLite wants the text asked for before its length.
  const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(statement_, column));
  return text ? std::string_view(text, sqlite3_column_bytes(statement_, column)) : std::string_view();
}

int Row::integer() { return sqlite3_column_int(statement_, column_++); }

std::vector<std::string_view> Row::views() {
  std::vector<std::string_view> all(sqlite3_column_count(statement_));
  for (std::string_view& column : all) column = view();
  return all;
}

SqlValue Row::value() {
  switch (sqlite3_column_type(statement_, column_)) {
    case SQLITE_NULL: ++column_; return {};
    case SQLITE_INTEGER: return std::int64_t{sqlite3_column_int64(statement_, column_++)};
    case SQLITE_FLOAT: return sqlite3_column_double(statement_, column_++);
    default: return text();
  }
}

Database::Database(const char* name, int flags) {
  // Only the first call has an effect. Counting memory would take a lock for each allocation.
  [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  if (const int status = sqlite3_open_v2(name, &handle_, flags | SQLITE_OPEN_NOMUTEX, nullptr); status != SQLITE_OK) {
    sqlite3_close(handle_);
    throw InputError("cannot open {}: {}", name, sqlite3_errstr(status));
  }
}

Database::~Database() {
  for (const auto& entry : statements_) sqlite3_finalize(entry.second);
  sqlite3_close(handle_);
}

std::shared_ptr<Database> Database::view(std::string_view image) {
  auto database = std::make_shared<Database>(":memory:", SQLITE_OPEN_READWRITE);
  auto* bytes = reinterpret_cast<unsigned char*>(const_cast<char*>(image.data()));
  database->check(
      sqlite3_deserialize(database->handle_, "main", bytes, image.size(), image.size(), SQLITE_DESERIALIZE_READONLY));
  // Mapped pages are read in place.
  database->execute_script("PRAGMA mmap_size = 1073741824");
  return database;
}

std::shared_ptr<Database> Database::open_read_only(const fs::path& file) {
  auto database = std::make_shared<Database>(fs::absolute(file).c_str(), SQLITE_OPEN_READONLY);
  try {
    // The query reads the schema, so that a file that is cut short is refused here.
    database->execute_script("PRAGMA mmap_size = 1073741824; PRAGMA locking_mode = EXCLUSIVE; SELECT date FROM about");
  } catch (const InputError& error) {
    throw InputError("{} is not an exported catalogue: {}", file.string(), error.what());
  }
  return database;
}

std::shared_ptr<Database> Database::copy_of(std::string_view image) {
  auto database = std::make_shared<Database>(":memory:", SQLITE_OPEN_READWRITE);
  if (image.empty()) return database;
  auto* bytes = static_cast<unsigned char*>(sqlite3_malloc64(image.size()));
  if (!bytes) throw std::bad_alloc();
  std::memcpy(bytes, image.data(), image.size());
  database->check(sqlite3_deserialize(database->handle_, "main", bytes, image.size(), image.size(),
                                      SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE));
  return database;
}

void Database::check(int status) const {
  if (status != SQLITE_OK && status != SQLITE_DONE) throw InputError("{}", sqlite3_errmsg(handle_));
}

sqlite3_stmt* Database::prepared(std::string_view sql) const {
  if (const auto found = statements_.find(sql); found != statements_.end()) return found->second;
  sqlite3_stmt* statement = nullptr;
  const char* rest = nullptr;
  check(sqlite3_prepare_v2(handle_, sql.data(), static_cast<int>(sql.size()), &statement, &rest));
  if (!statement || !split(sql.substr(rest - sql.data()), ";").empty()) {
    sqlite3_finalize(statement);
    throw InputError("give one SQL statement");
  }
  return statements_[std::string(sql)] = statement;
}

void Database::query(std::string_view sql, const std::vector<SqlValue>& parameters,
                     const std::function<void(Row&)>& each_row) const {
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> running(prepared(sql), sqlite3_reset);
  for (size_t i = 0; i < parameters.size(); ++i) check(bind(running.get(), static_cast<int>(i) + 1, parameters[i]));
  int status = SQLITE_ROW;
  while ((status = sqlite3_step(running.get())) == SQLITE_ROW) {
    Row row(running.get());
    each_row(row);
  }
  check(status);
}

Strings Database::column_names(std::string_view sql) const {
  sqlite3_stmt* statement = prepared(sql);
  Strings names(sqlite3_column_count(statement));
  for (size_t i = 0; i < names.size(); ++i) names[i] = sqlite3_column_name(statement, static_cast<int>(i));
  return names;
}

void Database::execute(std::string_view sql, const std::vector<SqlValue>& parameters) {
  query(sql, parameters, [](Row&) {});
}

void Database::execute_script(std::string_view script) {
  check(sqlite3_exec(handle_, std::string(script).c_str(), nullptr, nullptr, nullptr));
}

int Database::last_row_id() const { return static_cast<int>(sqlite3_last_insert_rowid(handle_)); }

std::string Database::image() const {
  sqlite3_int64 size = 0;
  const std::unique_ptr<unsigned char, void (*)(void*)> bytes(sqlite3_serialize(handle_, "main", &size, 0),
                                                              sqlite3_free);
  if (!bytes) throw std::bad_alloc();
  return {reinterpret_cast<const char*>(bytes.get()), static_cast<size_t>(size)};
}

}  // namespace compat
