#pragma once

#include "engine/advice/advisor.hpp"

// What a user can change about a machine without changing its GPUs.
namespace compat {

// The machine with its driver and software left open, so that the rules say what they should be.
Machine with_open_setup(Machine machine);

// The same GPUs under WSL or, where WSL does not serve them, under Linux itself. Nothing if they are there already.
std::optional<Machine> nearest_linux(const Machine& machine, const Catalog& catalog);

// The machine with each known fact that breaks a condition of the choice replaced by one that meets it.
Machine adapted_to(Machine machine, const Choice& choice, const Nvidia& nvidia);

// 0 for none. A new driver or system is a heavy change, which outweighs any libraries and Python together.
constexpr int heavy_change = 10;
int size_of_change(const Machine& before, const Machine& after);

}  // namespace compat
