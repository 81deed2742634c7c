// The build's step that turns data/ into the database, and its recording, that the program embeds.
#include "engine/advice/outlook.hpp"
#include "engine/base/terminal.hpp"
#include "engine/catalog/recording.hpp"
#include "engine/compile/compile.hpp"

int main(int count, char** words) {
  using namespace compat;
  if (count != 4) {
    print_notice("usage: compile_catalog DATA_FOLDER DATABASE RECORDING");
    return 2;
  }
  const Compilation compilation = compile_catalog(read_data_files(words[1], 0), {});
  for (const DataFault& fault : compilation.faults) print_notice(fault.text());
  if (!compilation.database) return 1;
  const Catalog catalog(compilation.database);
  if (records_outlook) add_outlook(catalog, catalog.frameworks());
  compilation.database->execute_script("VACUUM");
  replace_file(words[2], compilation.database->image());
  replace_file(words[3], Recording::bytes_of(*compilation.database));
}
