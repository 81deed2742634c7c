#include "cli/parser/arguments.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "engine/base/error.hpp"
#include "engine/base/lists.hpp"

namespace compat {

struct Arguments::Parser {
  CLI::App app;
  Strings words;
  bool json = false;
  Strings data_folders;
  std::vector<Parameter> parameters = {{"-h,--help", "", "Print this help"}};

  Parser(const std::string& command, const std::string& summary, Strings arguments)
      : app(summary, "compat " + command), words(std::move(arguments)) {}

  std::string declare(const std::string& names, const std::string& placeholder, const std::string& help) {
    parameters.push_back({names, placeholder, help});
    return names;
  }

  // Our own layout, since CLI11's differs between its releases and the man page is made from this.
  std::string help(const Strings& examples) const {
    std::string usage = app.get_name() + " [OPTIONS]";
    std::vector<Strings> positionals, options;
    for (const Parameter& parameter : parameters) {
      if (parameter.is_option()) {
        options.push_back({parameter.names + ' ' + parameter.placeholder, parameter.help});
      } else {
        usage += ' ' + parameter.placeholder;
        positionals.push_back({parameter.names, parameter.help});
      }
    }
    return fmt::format("{}\nUsage: {}\n\n{}Options:\n{}\nExamples:\n  {}\n", app.get_description(), usage,
                       positionals.empty() ? "" : fmt::format("Arguments:\n{}\n", columns(positionals, "  ")),
                       columns(options, "  "), join(examples, "\n  "));
  }

  [[noreturn]] void refuse(const std::string& word) const {
    if (!word.starts_with('-')) throw InputError("unexpected '{}'; quote a name that has spaces", word);
    Strings known;
    for (const Parameter& parameter : filtered(parameters, &Parameter::is_option)) {
      known.emplace_back(split(parameter.names, ",").back());
    }
    const std::string name = word.substr(0, word.find('='));
    const std::string suggestion = did_you_mean(name, known);
    throw InputError("unknown option '{}'{}", name,
                     suggestion.empty() ? fmt::format("; see {} --help", app.get_name()) : suggestion);
  }
};

Arguments::Arguments(const std::string& command, const std::string& summary, Strings words)
    : parser_(std::make_unique<Parser>(command, summary, std::move(words))) {}

Arguments::~Arguments() = default;

void Arguments::option(const std::string& names, const std::string& placeholder, std::optional<std::string>& value,
                       const std::string& help) {
  const auto store = [&value](const CLI::results_t& results) {
    value = results.front();
    return true;
  };
  parser_->app.add_option(parser_->declare(names, placeholder, help), CLI::callback_t(store));
}

// The values are taken as they are: CLI11's own conversion would split "[a,b]" into a list.
void Arguments::option(const std::string& names, const std::string& placeholder, Strings& values,
                       const std::string& help) {
  const auto store = [&values](const CLI::results_t& results) {
    values = results;
    return true;
  };
  parser_->app.add_option(parser_->declare(names, placeholder, help), CLI::callback_t(store))->take_all();
}

void Arguments::flag(const std::string& names, bool& value, const std::string& help) {
  parser_->app.add_flag(parser_->declare(names, "", help), value);
}

void Arguments::required(const std::string& name, std::string& value, const std::string& help) {
  parser_->app.add_option(parser_->declare(name, name, help), value)->required();
}

void Arguments::required(const std::string& name, Strings& values, const std::string& help) {
  parser_->app.add_option(parser_->declare(name, name + "...", help), values)->required();
}

void Arguments::optional(const std::string& name, std::optional<std::string>& value, const std::string& help) {
  option(name, fmt::format("[{}]", name), value, help);
}

void Arguments::optional(const std::string& name, Strings& values, const std::string& help) {
  parser_->app.add_option(parser_->declare(name, fmt::format("[{}...]", name), help), values);
}

void Arguments::parse(const Strings& examples) {
  option("--data", "DIR", parser_->data_folders, "A folder of your own YAML, layered over the built-in catalogue");
  flag("--json", parser_->json, "Print JSON");
  CLI::App& app = parser_->app;
  app.allow_extras();
  std::ranges::reverse(parser_->words);
  std::string fault;
  try {
    app.parse(parser_->words);
  } catch (const CLI::CallForHelp&) {
    throw HelpAsked{parser_->help(examples), parser_->parameters};
  } catch (const CLI::ParseError& error) {
    fault = error.what();
  }
  for (const std::string& word : app.remaining()) {
    if (word != "--") parser_->refuse(word);
  }
  if (!fault.empty()) throw InputError("{}; see {} --help", fault, app.get_name());
}

bool Arguments::json() const { return parser_->json; }

const Strings& Arguments::data_folders() const { return parser_->data_folders; }

}  // namespace compat
