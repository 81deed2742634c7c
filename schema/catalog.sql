-- The compiled catalogue, which `compat sql` queries. docs/data-format.md describes the fields.
-- Versions and ranges are text, lists are separated by spaces, and a *source column is an id in `sources`.

CREATE TABLE about (date TEXT);
CREATE TABLE sources (id INTEGER PRIMARY KEY, grade TEXT, title TEXT, url TEXT, file TEXT, sha256 TEXT, user_file TEXT);

CREATE TABLE architectures (
  capability TEXT PRIMARY KEY, name TEXT, first_driver_linux TEXT, first_driver_windows TEXT, last_branch INTEGER,
  kernel_module TEXT, family TEXT, formerly TEXT, tegra INTEGER, server_builds_from TEXT, cores_per_sm INTEGER,
  fp64_ratio INTEGER, source INTEGER, driver_source INTEGER) WITHOUT ROWID;

CREATE TABLE toolkits (
  version TEXT PRIMARY KEY, date TEXT, driver_linux TEXT, driver_windows TEXT, floor_linux TEXT, floor_windows TEXT,
  ptx_isa TEXT, targets TEXT, sonames TEXT, compilers TEXT, source INTEGER, driver_source INTEGER,
  floor_source INTEGER) WITHOUT ROWID;

CREATE TABLE drivers (
  branch INTEGER PRIMARY KEY, kind TEXT, released TEXT, end_of_life TEXT, cuda TEXT, forward_compat TEXT,
  source INTEGER);

CREATE TABLE cudnn (version TEXT, cuda TEXT, capabilities TEXT, source INTEGER);

CREATE TABLE features (name TEXT, title TEXT, capabilities TEXT, cuda TEXT, declared INTEGER, source INTEGER);

-- Aliases are separated by semicolons.
CREATE TABLE gpus (
  id INTEGER PRIMARY KEY, name TEXT, chip TEXT, capability TEXT, kind TEXT, cpu TEXT, memory_gb REAL,
  bandwidth_gbs REAL, fp32_tflops REAL, fp64_tflops REAL, tensor_tflops REAL, nvlink_gbs REAL, power_w REAL,
  year INTEGER, first_driver_linux TEXT, first_driver_windows TEXT, source INTEGER, figures_source INTEGER,
  driver_source INTEGER, aliases TEXT, pci TEXT, memory_source INTEGER, tensor_source INTEGER, fp32_source INTEGER,
  fp64_source INTEGER, nvlink_source INTEGER, power_source INTEGER);
CREATE INDEX gpus_by_capability ON gpus (capability);
CREATE TABLE gpu_keys (key TEXT, gpu INTEGER, PRIMARY KEY (key, gpu)) WITHOUT ROWID;
CREATE TABLE gpu_pci_ids (device INTEGER, gpu INTEGER, PRIMARY KEY (device, gpu)) WITHOUT ROWID;

CREATE TABLE instances (
  name TEXT COLLATE NOCASE PRIMARY KEY, cloud TEXT, gpu TEXT, count INTEGER, cpu TEXT, source INTEGER) WITHOUT ROWID;

CREATE TABLE frameworks (id TEXT PRIMARY KEY, title TEXT, instead TEXT, self_test TEXT, forks TEXT) WITHOUT ROWID;
CREATE TABLE framework_names (name TEXT PRIMARY KEY, framework TEXT, only_a_package INTEGER) WITHOUT ROWID;

-- `versions` runs from the newest.
CREATE TABLE releases (framework TEXT, platform TEXT, versions TEXT, PRIMARY KEY (framework, platform)) WITHOUT ROWID;

-- What the engine's searches may skip. For each channel and each of the `versions`, two characters: the best verdict
-- on this capability, and the oldest driver branch that could do. Those left off the end fail.
CREATE TABLE outlook (framework, platform, capability, verdicts, PRIMARY KEY (framework, platform, capability))
  WITHOUT ROWID;

-- `grade` is that of the targets or capabilities. `needs`, `features` and `pins` are separated by semicolons.
CREATE TABLE builds (
  framework TEXT, platform TEXT, version TEXT, package TEXT, variant TEXT, channel TEXT, is_default INTEGER,
  extras TEXT, suffix TEXT, date TEXT, targets TEXT, ptx_isa TEXT, capabilities TEXT, docs_claim TEXT, confirmed TEXT,
  cuda TEXT, cuda_from TEXT, libraries TEXT, cuda_accepts TEXT, cudnn TEXT, cudnn_from TEXT, cudnn_accepts TEXT,
  min_driver TEXT, python TEXT, glibc TEXT, features TEXT, needs TEXT, needs_for TEXT, index_url TEXT,
  find_links TEXT, install TEXT, note TEXT, conda_channels TEXT, pins TEXT, source INTEGER, code_source INTEGER,
  claim_source INTEGER, cuda_source INTEGER, cudnn_source INTEGER, python_source INTEGER, features_source INTEGER,
  user_file TEXT, grade TEXT);
CREATE INDEX builds_by_release ON builds (framework, platform, version);

-- `framework` is empty for an issue of every framework. Lists are separated by semicolons.
CREATE TABLE issues (
  framework TEXT, id TEXT, versions TEXT, cuda TEXT, cudnn TEXT, capability TEXT, driver TEXT, python TEXT,
  variant TEXT, channel TEXT, platform TEXT, package TEXT, library TEXT, cuda_from TEXT, gpu TEXT, feature TEXT,
  jit INTEGER, verdict TEXT, reason TEXT, remedy TEXT, source INTEGER, PRIMARY KEY (framework, id)) WITHOUT ROWID;

-- The messages that `compat explain` knows. Lists are separated by semicolons.
CREATE TABLE errors (
  id TEXT, phrases TEXT, pattern TEXT, framework TEXT, judge TEXT, yields_to TEXT, cause TEXT, fix TEXT, example TEXT,
  source INTEGER);

-- The base images and systems that `compat check` knows. Aliases are separated by semicolons.
CREATE TABLE images (name TEXT, aliases TEXT, kind TEXT, glibc TEXT, musl INTEGER, python TEXT, cudnn TEXT, source INTEGER);

-- Each framework's YAML, over which a user's is layered.
CREATE TABLE documents (framework TEXT, path TEXT, yaml TEXT);
