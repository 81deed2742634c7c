#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/values/capability.hpp"
#include "engine/values/version.hpp"

namespace compat {

// A set of versions: pip's ">=1.2,<2", "==1.*" and "~=1.4", and the catalogue's "8.9", "3.9-3.13", "a | b" and "none".
// The default range, whose text is empty, holds everything.
class Range {
 public:
  Range() = default;

  static std::optional<Range> parse(std::string_view text);
  // An InputError where `text` is no range.
  static Range of(std::string_view text);

  const std::string& text() const { return text_; }
  bool holds_everything() const { return text_.empty(); }
  bool contains(const Version& version) const { return holds_everything() || holds(version); }
  bool contains(Capability capability) const { return contains(capability.version()); }

  // Whether everything in the range lies above, or below, `version`.
  bool lies_above(const Version& version) const;
  bool lies_below(const Version& version) const;
  bool has_upper_end() const;

  // The one version of "==1.2.3".
  std::optional<Version> pinned() const;

  // "3.9 to 3.13", "7.5 or newer"
  std::string in_words() const;

 private:
  enum class Test { equal, unequal, under, not_under, less, at_most, greater, at_least, through };
  struct Clause {
    Test test;
    int alternative;
    Version version;
    bool holds(const Version& candidate) const;
    bool is_lower_end() const;
    bool is_upper_end() const;
  };
  using Clauses = std::span<const Clause>;

  bool add_clause(int alternative, std::string_view text);
  bool holds(const Version& version) const;
  std::vector<Clauses> alternatives() const;

  std::vector<Clause> clauses_;  // one list for all alternatives, since a question parses hundreds of ranges
  std::string text_;
};

}  // namespace compat
