#include "engine/explain/log.hpp"

#include <fmt/ranges.h>
#include <re2/re2.h>

#include <cerrno>
#include <cstring>
#include <memory>

#include "engine/base/error.hpp"
#include "engine/base/lists.hpp"
#include "engine/dumps/paste.hpp"

namespace compat {
namespace {

// What starts the output that engine/dumps reads.
constexpr std::string_view machine_phrases[] = {"| NVIDIA-SMI",          "Driver Version",         "with properties",
                                                ", pci bus id",          "StreamExecutor device",  "CUDA used to build",
                                                "GPU models and config", "Cuda compilation tools", "NVRM version",
                                                "CUDA Capability Major", "VGA compatible control", "3D controller",
                                                "(UUID: GPU-",           "reported version is",    "CUDA devices:"};

constexpr size_t bytes_before = 300, bytes_after = 900, machine_bytes_after = 4096;
// A phrase is no longer sought once it has been found so often, which bounds both time and memory.
constexpr int most_finds = 32;
// Or this often where its pattern does not match.
constexpr int most_tries = 1000;

RE2::Options byte_options() {
  RE2::Options options(RE2::Latin1);
  options.set_log_errors(false);
  return options;
}

std::string plain_words(std::string_view text) {
  return lower(fmt::to_string(fmt::join(split(text, " \t\r\n>"), " ")));
}

std::string on_one_line(std::string_view text) {
  std::string lines(text);
  std::ranges::replace(lines, '\r', '\n');
  return fmt::to_string(fmt::join(split(Paste(lines).text, "\n"), " "));
}

class LogScanner {
 public:
  explicit LogScanner(const std::vector<KnownMessage>& known) {
    for (const KnownMessage& message : known) {
      for (const std::string& phrase : message.phrases) phrases_.push_back({plain_words(phrase), &message});
    }
    for (const std::string_view phrase : machine_phrases) phrases_.push_back({plain_words(phrase), nullptr});
    std::erase_if(phrases_, [](const Phrase& phrase) { return phrase.words.empty(); });
    compile();
  }

  void feed(std::string_view text) {
    buffer_ += text;
    if (buffer_.size() < position_ + 2 * machine_bytes_after) return;
    search(buffer_.size() - machine_bytes_after);
    const size_t done = position_ - bytes_before;
    line_at(position_);
    buffer_.erase(0, done);
    position_ = counted_ = bytes_before;
    copied_ -= std::min(copied_, done);
  }

  Log finish() && {
    search(buffer_.size());
    return std::move(log_);
  }

 private:
  struct Phrase {
    std::string words;
    const KnownMessage* message;  // null for a passage about the machine
    int finds = 0, tries = 0;

    bool is_spent() const { return finds >= most_finds || tries >= most_tries; }
  };

  // A message may be wrapped, and quoted, between any two words.
  void compile() {
    std::erase_if(phrases_, std::mem_fn(&Phrase::is_spent));
    const auto expression = [](const Phrase& phrase) {
      return replace_all(RE2::QuoteMeta(phrase.words), "\\ ", R"([\s>]+)");
    };
    RE2::Options options = byte_options();
    options.set_case_sensitive(false);
    options.set_longest_match(true);
    options.set_max_mem(32 * mebibyte);
    any_phrase_ = std::make_unique<RE2>(join(mapped(phrases_, expression), "|"), options);
    if (!any_phrase_->ok()) throw InputError("the errors' phrases are too many: {}", any_phrase_->error());
  }

  // Handles each phrase that starts before `end`.
  void search(size_t end) {
    re2::StringPiece found;
    while (!phrases_.empty() && any_phrase_->Match(buffer_, position_, buffer_.size(), RE2::UNANCHORED, &found, 1)) {
      const size_t at = found.data() - buffer_.data();
      if (at >= end) break;
      const std::string words = plain_words({found.data(), found.size()});
      bool spent = false;
      for (Phrase& phrase : phrases_) {
        if (!words.starts_with(phrase.words)) continue;
        if (phrase.message ? note(*phrase.message, at) : keep_passage(at)) ++phrase.finds;
        ++phrase.tries;
        spent = spent || phrase.is_spent();
      }
      position_ = at + 1;
      if (spent) compile();
    }
    position_ = std::max(position_, end);
  }

  size_t line_at(size_t at) {
    line_ += std::count(buffer_.begin() + counted_, buffer_.begin() + at, '\n');
    counted_ = at;
    return line_;
  }

  std::string_view around(size_t at, size_t before, size_t after) const {
    const size_t start = at - std::min(at, before);
    return std::string_view(buffer_).substr(start, at - start + after);
  }

  bool keep_passage(size_t at) {
    const size_t start = std::max(copied_, at - std::min(at, bytes_before));
    const size_t end = std::min(buffer_.size(), at + machine_bytes_after);
    if (start > copied_) {
      // A line cut short could give a wrong name or number.
      log_.machine_text.resize(log_.machine_text.rfind('\n') + 1);
    }
    if (start < end) log_.machine_text.append(buffer_, start, end - start);
    copied_ = std::max(copied_, end);
    return true;
  }

  const RE2& pattern_of(const KnownMessage& message) {
    const RE2& pattern = patterns_.try_emplace(&message, message.pattern, byte_options()).first->second;
    if (!pattern.ok()) throw InputError("the pattern of error '{}' is faulty: {}", message.id, pattern.error());
    return pattern;
  }

  std::vector<Facts> facts_near(const KnownMessage& message, size_t at) {
    if (message.pattern.empty()) return {Facts()};
    const RE2& pattern = pattern_of(message);
    const std::string text = on_one_line(around(at, bytes_before, bytes_after));
    std::vector<re2::StringPiece> groups(pattern.NumberOfCapturingGroups() + 1);
    std::vector<Facts> all;
    size_t start = 0;
    while (start < text.size() &&
           pattern.Match(text, start, text.size(), RE2::UNANCHORED, groups.data(), groups.size())) {
      start = std::max<size_t>(start + 1, groups[0].end() - text.data());
      Facts& facts = all.emplace_back();
      for (const auto& [name, group] : pattern.NamedCapturingGroups()) {
        if (!groups[group].empty()) facts[name] = std::string(groups[group]);
      }
    }
    return all;
  }

  // A long line is cut between words.
  std::string quoted_line(size_t at) const {
    constexpr size_t most_before = 100, most_after = 200;
    std::string_view before = around(at, most_before, 0), after = around(at, 0, most_after);
    before.remove_prefix(before.find_last_of("\r\n") + 1);
    after = after.substr(0, after.find_first_of("\r\n"));
    const std::string start =
        before.size() < most_before ? std::string(before) : "... " + std::string(before.substr(before.find(' ') + 1));
    const std::string end =
        after.size() < most_after ? std::string(after) : std::string(after.substr(0, after.rfind(' '))) + " ...";
    return on_one_line(start + end);
  }

  bool note(const KnownMessage& message, size_t at) {
    const std::vector<Facts> found = facts_near(message, at);
    if (found.empty()) return false;
    Sighting* sighting = find_first(log_.sightings, [&](const Sighting& any) { return any.message.id == message.id; });
    if (!sighting) {
      sighting = &log_.sightings.emplace_back(Sighting{message, line_at(at), quoted_line(at)});
    }
    for (const Facts& facts : found) {
      if (std::ssize(sighting->facts) < most_finds) add_once(sighting->facts, facts);
    }
    return true;
  }

  std::vector<Phrase> phrases_;
  std::unique_ptr<RE2> any_phrase_;
  std::map<const KnownMessage*, RE2> patterns_;
  std::string buffer_;
  size_t position_ = 0, counted_ = 0, copied_ = 0;  // in the buffer: searched, lines counted, passages kept
  size_t line_ = 1;
  Log log_;
};

}  // namespace

Log scan_log(const BlockReader& next_block, const std::vector<KnownMessage>& known) {
  LogScanner scanner(known);
  std::string block = next_block();
  const bool is_utf16 = block.starts_with("\xFF\xFE") || block.starts_with("\xFE\xFF");
  std::string pending = is_utf16 ? block.substr(0, 2) : "";
  for (block.erase(0, pending.size()); !block.empty(); block = next_block()) {
    if (!is_utf16) {
      scanner.feed(block);
      continue;
    }
    // Each part is decoded behind the byte-order mark, and must not end within a character or a line end.
    pending += block;
    size_t whole = pending.size() & ~size_t{1};
    const size_t high = pending[0] == '\xFE' ? 2 : 1;
    const bool open_ended = (pending[whole - high] & 0xFC) == 0xD8 || pending[whole - 3 + high] == '\r';
    if (whole > 2 && open_ended) whole -= 2;
    scanner.feed(decode_text(pending.substr(0, whole)));
    pending.erase(2, whole - 2);
  }
  Log log = std::move(scanner).finish();
  log.machine_text = decode_text(std::move(log.machine_text));
  return log;
}

Log scan_log_text(std::string_view text, const std::vector<KnownMessage>& known) {
  return scan_log([&] { return std::string(std::exchange(text, "")); }, known);
}

Log scan_log_file(const fs::path& path, const std::vector<KnownMessage>& known) {
  const std::unique_ptr<FILE, int (*)(FILE*)> file(path == "-" ? nullptr : std::fopen(path.c_str(), "rbe"),
                                                   std::fclose);
  FILE* stream = path == "-" ? stdin : file.get();
  const auto next_block = [&] {
    std::string block(mebibyte / 4, '\0');
    if (stream) block.resize(std::fread(block.data(), 1, block.size(), stream));
    if (!stream || std::ferror(stream)) throw InputError("cannot read {}: {}", path.string(), std::strerror(errno));
    return block;
  };
  return scan_log(next_block, known);
}

}  // namespace compat
