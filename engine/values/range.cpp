#include "engine/values/range.hpp"

#include <algorithm>
#include <ranges>

#include "engine/base/error.hpp"
#include "engine/base/lists.hpp"
#include "engine/base/text.hpp"

namespace compat {

bool Range::Clause::holds(const Version& candidate) const {
  switch (test) {
    case Test::equal: return candidate == version;
    case Test::unequal: return candidate != version;
    case Test::under: return candidate.starts_with(version);
    case Test::not_under: return !candidate.starts_with(version);
    case Test::less: return candidate < version;
    case Test::at_most: return candidate <= version;
    case Test::greater: return candidate > version;
    case Test::at_least: return candidate >= version;
    case Test::through: return candidate <= version || candidate.starts_with(version);
  }
  return false;
}

bool Range::Clause::is_lower_end() const {
  return test == Test::equal || test == Test::under || test == Test::greater || test == Test::at_least;
}

bool Range::Clause::is_upper_end() const {
  return test == Test::equal || test == Test::under || test == Test::less || test == Test::at_most ||
         test == Test::through;
}

bool Range::add_clause(int alternative, std::string_view text) {
  const auto add = [&](Test test, std::string_view number) {
    auto version = Version::parse(trim(number));
    if (version) clauses_.push_back({test, alternative, *version});
    return version.has_value();
  };
  const std::string_view sign = text.substr(0, text.find_first_not_of("<>=!~"));
  std::string_view number = text.substr(sign.size());
  const bool wildcard = number.ends_with(".*");
  if (wildcard) number.remove_suffix(2);

  if (sign == "==" || sign == "===") return add(wildcard ? Test::under : Test::equal, number);
  if (sign == "!=") return add(wildcard ? Test::not_under : Test::unequal, number);
  if (sign == "<") return add(Test::less, number);
  if (sign == "<=") return add(Test::at_most, number);
  if (sign == ">") return add(Test::greater, number);
  if (sign == ">=") return add(Test::at_least, number);
  if (sign == "~=") {
    const std::string_view release = number.substr(0, number.find(".post"));
    return add(Test::at_least, number) && add(Test::under, release.substr(0, release.rfind('.')));
  }
  if (!sign.empty()) return false;
  const size_t dash = number.find('-');
  if (dash == std::string_view::npos) return add(Test::under, number);
  return add(Test::at_least, number.substr(0, dash)) && add(Test::through, number.substr(dash + 1));
}

std::optional<Range> Range::parse(std::string_view text) {
  Range range;
  text = trim(text);
  if (text.empty()) return range;
  range.text_ = text;
  if (text == "none") return range;
  range.clauses_.reserve(1 + std::ranges::count_if(text, [](char c) { return c == '|' || c == ',' || c == '-'; }));
  for (int number = 0; !text.empty(); ++number) {
    auto [alternative, others] = cut(text, '|');
    do {
      const auto [clause, rest] = cut(alternative, ',');
      if (!range.add_clause(number, clause)) return std::nullopt;
      alternative = rest;
    } while (!alternative.empty());
    text = others;
  }
  return range;
}

Range Range::of(std::string_view text) {
  if (auto range = parse(text)) return std::move(*range);
  throw InputError("'{}' is not a range such as 3.9-3.13 or >=11.0,<11.8", text);
}

// The rules ask this thousands of times in a search.
[[gnu::flatten]] bool Range::holds(const Version& version) const {
  int failed = -1;
  for (const Clause& clause : clauses_) {
    if (clause.alternative > failed + 1) return true;
    if (clause.alternative > failed && !clause.holds(version)) failed = clause.alternative;
  }
  return !clauses_.empty() && failed < clauses_.back().alternative;
}

std::vector<Range::Clauses> Range::alternatives() const {
  const auto go_together = [](const Clause& a, const Clause& b) { return a.alternative == b.alternative; };
  return std::ranges::to<std::vector<Clauses>>(std::views::chunk_by(clauses_, go_together));
}

bool Range::lies_above(const Version& version) const {
  const auto above = [&](const Clause& c) { return c.is_lower_end() && !c.holds(version) && version <= c.version; };
  return !clauses_.empty() &&
         std::ranges::all_of(alternatives(), [&](Clauses clauses) { return std::ranges::any_of(clauses, above); });
}

bool Range::lies_below(const Version& version) const {
  const auto below = [&](const Clause& c) { return c.is_upper_end() && !c.holds(version) && version >= c.version; };
  return !clauses_.empty() &&
         std::ranges::all_of(alternatives(), [&](Clauses clauses) { return std::ranges::any_of(clauses, below); });
}

bool Range::has_upper_end() const {
  return !holds_everything() && std::ranges::all_of(alternatives(), [](Clauses clauses) {
    return std::ranges::any_of(clauses, &Clause::is_upper_end);
  });
}

std::optional<Version> Range::pinned() const {
  if (clauses_.size() != 1) return std::nullopt;
  const Clause& only = clauses_[0];
  return only.test == Test::equal ? std::optional(only.version) : std::nullopt;
}

std::string Range::in_words() const {
  if (clauses_.empty()) return holds_everything() ? "any" : "none";
  const auto clause_in_words = [](const Clause& clause) {
    switch (clause.test) {
      case Test::equal:
      case Test::under: return clause.version.text();
      case Test::unequal:
      case Test::not_under: return fmt::format("not {}", clause.version);
      case Test::less: return fmt::format("below {}", clause.version);
      case Test::greater: return fmt::format("above {}", clause.version);
      case Test::at_least: return fmt::format("{} or newer", clause.version);
      default: return fmt::format("{} or older", clause.version);
    }
  };
  const auto in_words = [&](Clauses clauses) {
    const bool span = clauses.size() == 2 && clauses[0].test == Test::at_least &&
                      (clauses[1].test == Test::through || clauses[1].test == Test::at_most);
    if (span) return fmt::format("{} to {}", clauses[0].version, clauses[1].version);
    return join(mapped(clauses, clause_in_words), ", ");
  };
  return listed(mapped(alternatives(), in_words), "or");
}

}  // namespace compat
