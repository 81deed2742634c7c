compat_add_subfolders()

if(COMPAT_SANITIZE)
  # The tests spend most of their time in these, so here optimising costs less than it saves. The precompiled headers
  # serve only one level of optimisation.
  foreach(name base values catalog compile rules)
    target_compile_options(compat_${name} PRIVATE -O1)
    set_target_properties(compat_${name} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
  endforeach()
else()
  # These have the loops that large inputs and long searches spend their time in.
  foreach(name base values catalog rules advice explain scan sheets)
    target_compile_options(compat_${name} PRIVATE $<$<CONFIG:Release>:-O2>)
  endforeach()
endif()
