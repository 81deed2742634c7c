#include "engine/report/document.hpp"

#include <fmt/ranges.h>

#include <cmath>

namespace compat::report {

const char* sign_of(Verdict verdict) {
  constexpr const char* signs[] = {"✓", "!", "?", "✗", "✗", "✗"};
  return signs[static_cast<size_t>(verdict)];
}

std::string number_text(double value) {
  const int decimals = value > 0 && value < 1 ? 2 - static_cast<int>(std::floor(std::log10(value))) : 2;
  std::string text = fmt::format("{:.{}f}", value, decimals);
  for (size_t end = text.find('.'); end > 3; end -= 3) text.insert(end - 3, ",");
  text.resize(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

std::string few_of(const Strings& names, size_t most, std::string_view conjunction) {
  if (names.size() <= most + 1) return listed(names, conjunction);
  return fmt::format("{} {} {} more", fmt::join(names.begin(), names.begin() + most, ", "), conjunction,
                     number_text(static_cast<double>(names.size() - most)));
}

std::string plain_text(const Value& value, const Column& column, size_t most_names) {
  if (const auto* text = std::get_if<std::string>(&value)) return *text;
  if (const auto* number = std::get_if<Number>(&value)) return number->text;
  if (const auto* mark = std::get_if<Mark>(&value)) return fmt::format("{} {}", sign_of(mark->tone), mark->word);
  if (const auto* truth = std::get_if<bool>(&value)) return *truth ? "yes" : "no";
  if (const auto* list = std::get_if<Strings>(&value))
    return column.kind == Column::Kind::names ? few_of(*list, most_names) : join(*list, "; ");
  return "";
}

}  // namespace compat::report
