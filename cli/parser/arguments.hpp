#pragma once

#include <memory>
#include <optional>
#include <string>

#include "engine/base/text.hpp"

namespace compat {

// An option or positional argument, as the command declared it.
struct Parameter {
  std::string names;        // "-o,--output" or "SPEC"
  std::string placeholder;  // an option's value, which a flag lacks; how the usage line shows a positional: "[LOG...]"
  std::string help;

  bool is_option() const { return names.starts_with('-'); }
};

// Thrown by parse() for --help.
struct HelpAsked {
  std::string text;
  std::vector<Parameter> parameters;
};

// One command's arguments. The command declares them, then calls parse(). This keeps CLI11 in one file.
class Arguments {
 public:
  Arguments(const std::string& command, const std::string& summary, Strings words);
  ~Arguments();

  // `names` is "--gpu" or "-o,--output"; `placeholder` stands for the value in the help.
  void option(const std::string& names, const std::string& placeholder, std::optional<std::string>& value,
              const std::string& help);
  void option(const std::string& names, const std::string& placeholder, Strings& values, const std::string& help);
  void flag(const std::string& names, bool& value, const std::string& help);

  void required(const std::string& name, std::string& value, const std::string& help);
  void required(const std::string& name, Strings& values, const std::string& help);
  void optional(const std::string& name, std::optional<std::string>& value, const std::string& help);
  void optional(const std::string& name, Strings& values, const std::string& help);

  // Bad usage is an InputError. `examples` are command lines for the help.
  void parse(const Strings& examples);

  // What every command takes: --json, and the folders of --data.
  bool json() const;
  const Strings& data_folders() const;

 private:
  struct Parser;
  std::unique_ptr<Parser> parser_;
};

}  // namespace compat
