#pragma once

#include "engine/catalog/build.hpp"
#include "engine/catalog/lookup.hpp"

// One reader for each table of schema/catalog.sql, which takes the columns in their order there.
namespace compat {

Architecture read_architecture(Fields& row);
Toolkit read_toolkit(Fields& row);
DriverBranch read_driver(Fields& row);
CudnnRelease read_cudnn(Fields& row);
Feature read_feature(Fields& row);
GpuModel read_gpu(Fields& row);
Instance read_instance(Fields& row);
Framework read_framework(Fields& row);
Build read_build(Fields& row);
KnownIssue read_issue(Fields& row);

}  // namespace compat
