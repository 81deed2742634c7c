#include "engine/base/text.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "engine/base/lists.hpp"

namespace compat {
namespace {

template <typename Number>
std::optional<Number> parse_whole(std::string_view text) {
  Number value{};
  const auto result = std::from_chars(text.data(), text.data() + text.size(), value);
  if (result.ec != std::errc() || result.ptr != text.data() + text.size()) return std::nullopt;
  return value;
}

// Insertions, deletions, substitutions and swaps of neighbours.
size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<size_t> before(b.size() + 1), previous(b.size() + 1), row(b.size() + 1);
  for (size_t j = 0; j <= b.size(); ++j) row[j] = j;
  for (size_t i = 1; i <= a.size(); ++i) {
    before.swap(previous);
    previous.swap(row);
    row[0] = i;
    for (size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] != b[j - 1] ? 1 : 0)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) row[j] = std::min(row[j], before[j - 2] + 1);
    }
  }
  return row.back();
}

size_t characters_in(std::string_view utf8) {
  return std::ranges::count_if(utf8, [](char byte) { return (byte & 0xC0) != 0x80; });
}

}  // namespace

std::string_view trim(std::string_view text) {
  const auto is_blank = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string lower(std::string_view text) {
  std::string result(text);
  for (char& c : result) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return result;
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
  for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (size_t start = 0; start < text.size();) {
    const size_t end = std::min(
        separators.size() == 1 ? text.find(separators[0], start) : text.find_first_of(separators, start), text.size());
    if (start == 0) pieces.reserve(end == text.size() ? 1 : 16);
    if (const auto piece = trim(text.substr(start, end - start)); !piece.empty()) pieces.push_back(piece);
    start = end + 1;
  }
  return pieces;
}

std::pair<std::string_view, std::string_view> cut(std::string_view text, char separator) {
  const size_t at = text.find(separator);
  return {trim(text.substr(0, at)), at == std::string_view::npos ? std::string_view() : trim(text.substr(at + 1))};
}

std::string join(const Strings& items, std::string_view separator) {
  return fmt::to_string(fmt::join(items, separator));
}

std::string listed(const Strings& items, std::string_view conjunction) {
  if (items.size() < 2) return join(items, "");
  return fmt::format("{} {} {}", fmt::join(items.begin(), items.end() - 1, ", "), conjunction, items.back());
}

std::string counted(size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::optional<int> parse_int(std::string_view text) { return parse_whole<int>(text); }

std::optional<double> parse_number(std::string_view text) {
  const auto number = parse_whole<double>(text);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

std::string did_you_mean(std::string_view typed, const Strings& names) {
  constexpr size_t longest_name = 100;
  constexpr size_t most_suggestions = 3;
  if (typed.size() > longest_name) return "";
  const std::string wanted = lower(typed);
  size_t nearest = std::max<size_t>(2, wanted.size() / 3);
  Strings near;
  for (const std::string& name : names) {
    const size_t distance = edit_distance(wanted, lower(name));
    if (distance < nearest) near.clear();
    nearest = std::min(nearest, distance);
    if (distance == nearest && near.size() < most_suggestions) add_once(near, name);
  }
  return near.empty() ? "" : fmt::format("; did you mean {}?", listed(near, "or"));
}

std::string shell_word(std::string_view text) {
  const auto plain = [](unsigned char c) { return std::isalnum(c) || std::string_view("_-+=./:,@%").contains(c); };
  if (!text.empty() && std::ranges::all_of(text, plain)) return std::string(text);
  if (text.find_first_of("\"$`\\!") == std::string_view::npos) return fmt::format("\"{}\"", text);
  return fmt::format("'{}'", replace_all(std::string(text), "'", "'\\''"));
}

std::string columns(const std::vector<Strings>& rows, std::string_view indent) {
  std::vector<size_t> widths;
  for (const Strings& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    // A row's last cell may run on without widening its column.
    for (size_t i = 0; i + 1 < row.size(); ++i) widths[i] = std::max(widths[i], characters_in(row[i]));
  }
  std::string text;
  for (const Strings& row : rows) {
    std::string line(indent);
    for (size_t i = 0; i < row.size(); ++i) {
      line += row[i];
      if (i + 1 < row.size()) line.append(widths[i] - characters_in(row[i]) + 2, ' ');
    }
    text.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

}  // namespace compat
