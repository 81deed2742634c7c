#include "engine/values/version.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <tuple>

#include "engine/base/error.hpp"
#include "engine/base/lists.hpp"

namespace compat {
namespace {

bool starts_with_digit(std::string_view text) { return !text.empty() && text[0] >= '0' && text[0] <= '9'; }

bool take_number(std::string_view& rest, int& number) {
  constexpr size_t most_digits = 9;
  size_t digits = 0;
  for (; digits < most_digits && starts_with_digit(rest); ++digits, rest.remove_prefix(1))
    number = number * 10 + (rest[0] - '0');
  return digits > 0 && !starts_with_digit(rest);
}

}  // namespace

Version::Version(int major) : parts_{major}, size_(1) { fmt::format_to(text_.data(), FMT_COMPILE("{}"), major); }

Version::Version(int major, int minor) : parts_{major, minor}, size_(2) {
  fmt::format_to(text_.data(), FMT_COMPILE("{}.{}"), major, minor);
}

std::optional<Version> Version::parse(std::string_view text) {
  static constexpr std::pair<std::string_view, Stage> stages[] = {{"dev", Stage::development},
                                                                  {"a", Stage::alpha},
                                                                  {"b", Stage::beta},
                                                                  {"rc", Stage::candidate},
                                                                  {"post", Stage::post}};
  Version version;
  if (text.size() >= version.text_.size()) return {};
  std::string_view rest = text;
  while (true) {
    if (version.size_ == version.parts_.size() || !take_number(rest, version.parts_[version.size_])) return {};
    ++version.size_;
    if (!rest.starts_with('.') || !starts_with_digit(rest.substr(1))) break;
    rest.remove_prefix(1);
  }
  while (!rest.empty()) {
    if (rest.starts_with('.') || rest.starts_with('-')) rest.remove_prefix(1);
    const auto* stage = find_first(stages, [&](const auto& entry) { return rest.starts_with(entry.first); });
    if (!stage) return {};
    rest.remove_prefix(stage->first.size());
    int number = 0;
    if (!take_number(rest, number)) return {};
    // Of 1.0rc1.dev2, the first mark gives the order.
    if (version.stage_ == Stage::final)
      std::tie(version.stage_, version.stage_number_) = std::pair(stage->second, number);
  }
  text.copy(version.text_.data(), text.size());
  return version;
}

Version Version::of(std::string_view text) {
  if (auto version = parse(text)) return *version;
  throw InputError("'{}' is not a version such as 12.4", text);
}

Version Version::major_minor() const { return size_ < 2 ? Version(major()) : Version(major(), minor()); }

bool Version::starts_with(const Version& prefix) const {
  if (prefix.stage_ != Stage::final) return *this == prefix;
  // Not std::equal, whose call of memcmp costs more than these few numbers.
  for (size_t i = 0; i < prefix.size_; ++i) {
    if (parts_[i] != prefix.parts_[i]) return false;
  }
  return true;
}

}  // namespace compat
