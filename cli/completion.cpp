#include "cli/completion.hpp"

#include <map>
#include <set>

#include "cli/commands.hpp"
#include "engine/base/lists.hpp"
#include "engine/layers/layers.hpp"

namespace compat {
namespace {

// What a command takes.
struct Syntax {
  std::map<std::string, std::string> options;  // with the placeholder of the value, which a flag lacks
  std::string positional;
};

Syntax syntax_from(const std::vector<Parameter>& parameters) {
  Syntax syntax;
  for (const Parameter& parameter : parameters) {
    if (parameter.is_option()) {
      for (const auto name : split(parameter.names, ",")) syntax.options.emplace(name, parameter.placeholder);
    } else {
      syntax.positional = parameter.names;
    }
  }
  return syntax;
}

Syntax syntax_of(const Command& command) {
  Arguments arguments(std::string(command.name), "", {"--help"});
  try {
    command.run(arguments);
  } catch (const HelpAsked& help) {
    return syntax_from(help.parameters);
  }
  return {};
}

template <NamedEnum Enum>
Strings enum_choices() {
  const auto names = names_of(Enum{});
  return {names.begin(), names.end()};
}

Strings gpu_choices(const Catalog& catalog) {
  Strings names = catalog.instance_names();
  for (const GpuModel& gpu : catalog.gpus()) {
    names.push_back(gpu.name);
    // People leave the brand out: "RTX 4090", "T4".
    const auto [brand, model] = cut(gpu.name, ' ');
    if ((brand == "GeForce" || brand == "Tesla") && !model.empty()) names.emplace_back(model);
  }
  return names;
}

Strings option_choices(std::string_view option) {
  if (option == "--gpu") return gpu_choices(open_catalog({}));
  if (option == "--feature") return mapped(open_catalog({}).nvidia().features, &Feature::name);
  if (option == "--os") return enum_choices<Os>();
  if (option == "--cpu") return enum_choices<Cpu>();
  if (option == "--channel") return enum_choices<Channel>();
  if (option == "--kernel-module") return enum_choices<KernelModule>();
  return {};
}

Strings argument_choices(const Command& command, const std::string& previous, const std::string& typed) {
  const Syntax syntax = syntax_of(command);
  const auto option = syntax.options.find(previous);
  if (option != syntax.options.end() && !option->second.empty()) return option_choices(previous);
  if (typed.starts_with('-')) return mapped(syntax.options, [](const auto& known) { return known.first; });
  if (syntax.positional != "SPEC" && syntax.positional != "NAME") return {};
  const Catalog& catalog = open_catalog({});
  Strings names = catalog.framework_names();
  if (command.name == "show") names.append_range(gpu_choices(catalog));
  return names;
}

Strings next_word_choices(const Strings& words) {
  std::string before;
  for (size_t i = 0; i + 1 < words.size(); ++i) before += words[i] + ' ';
  Strings choices = before.empty() ? Strings{"--help", "--version"} : Strings{};
  for (const Command& command : commands()) {
    if (before.starts_with(std::string(command.name) + ' ')) {
      return argument_choices(command, words[words.size() - 2], words.back());
    }
    if (command.name.starts_with(before)) choices.emplace_back(cut(command.name.substr(before.size()), ' ').first);
  }
  return choices;
}

}  // namespace

Strings completions(const Strings& words) {
  const std::string typed = lower(words.back());
  std::set<std::string> matches;
  for (const std::string& choice : next_word_choices(words)) {
    if (lower(choice).starts_with(typed)) matches.insert(choice);
  }
  return {matches.begin(), matches.end()};
}

}  // namespace compat
