#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/base/file.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace compat {

using SqlValue = std::variant<std::monostate, std::int64_t, double, std::string>;

// A query's current row, read from left to right.
class Row {
 public:
  explicit Row(sqlite3_stmt* statement) : statement_(statement) {}

  // Empty, or 0, for NULL. The view lasts until the next row.
  std::string_view view();
  std::string text() { return std::string(view()); }
  int integer();
  SqlValue value();
  // Every column, as by view().
  std::vector<std::string_view> views();

 private:
  sqlite3_stmt* statement_;
  int column_ = 0;
};

// An SQLite database. Its errors are InputErrors.
class Database {
 public:
  // Read-only, over bytes that outlive it.
  static std::shared_ptr<Database> view(std::string_view image);
  static std::shared_ptr<Database> open_read_only(const fs::path& file);
  // Writable and in memory, starting from a copy of `image`, which may be empty.
  static std::shared_ptr<Database> copy_of(std::string_view image);

  Database(const char* name, int flags);
  Database(const Database&) = delete;
  ~Database();

  // Runs one statement, which is kept prepared: `each_row` must not run the same one.
  void query(std::string_view sql, const std::vector<SqlValue>& parameters,
             const std::function<void(Row&)>& each_row) const;
  template <typename Reader>
  auto rows(std::string_view sql, const std::vector<SqlValue>& parameters, Reader read) const {
    std::vector<std::invoke_result_t<Reader, Row&>> result;
    query(sql, parameters, [&](Row& row) { result.push_back(std::invoke(read, row)); });
    return result;
  }
  std::vector<std::string> column_names(std::string_view sql) const;
  void execute(std::string_view sql, const std::vector<SqlValue>& parameters = {});
  void execute_script(std::string_view script);
  int last_row_id() const;

  // The database as a file's bytes.
  std::string image() const;
  sqlite3* handle() const { return handle_; }

 private:
  void check(int status) const;
  sqlite3_stmt* prepared(std::string_view sql) const;

  sqlite3* handle_ = nullptr;
  mutable std::map<std::string, sqlite3_stmt*, std::less<>> statements_;
};

}  // namespace compat
