format: 1
framework: cudf
title: RAPIDS cuDF
aliases: [rapids]

sources:
  readme: {title: "cuDF's README and pyproject.toml at each release's tag", url: "https://github.com/rapidsai/cudf/tags"}
  architectures: {title: "rapids-cmake: set_architectures.cmake at each release's tag", url: "https://github.com/rapidsai/rapids-cmake/blob/v26.12.00/rapids-cmake/cuda/set_architectures.cmake"}
  cmake: {title: "cuDF's own CMake files at each release's tag, before 21.10", url: "https://github.com/rapidsai/cudf/blob/v0.17.0/cpp/CMakeLists.txt"}
  recipes: {title: "cuDF's README, conda recipes and environments at each release's tag", url: "https://github.com/rapidsai/cudf/tree/v21.12.00/conda"}
  cudf-6956: {title: "cuDF issue 6956: a build for CUDA 10.2 hangs on Ampere", url: "https://github.com/rapidsai/cudf/issues/6956"}
  cupy-9121: {title: "CuPy with CUDA 12.6 fails on Blackwell, and cuDF issue 19260 has the same error", url: "https://github.com/cupy/cupy/issues/9121"}
  predates: {grade: inferred, title: "The release is older than the GPU's architecture, and no report settles whether it works"}
  workflows: {title: The CUDA of RAPIDS' wheel builds on each release's branch, url: "https://github.com/rapidsai/shared-workflows/blob/release/26.04/.github/workflows/wheels-build.yaml"}
  platforms: {title: RAPIDS platform support, url: "https://docs.nvidia.com/datascience/platform-support/"}
  wheel-26.10.2: {grade: measured, file: libcudf_cu13-26.10.2-py3-none-manylinux_2_27_x86_64.manylinux_2_28_x86_64.whl, sha256: c57c3f5141a40244fcee1882cdc3c76204bc2b8e60008bf9c1c27d13fe53d431}
  matrix-26.12: {title: "The CUDA of RAPIDS 26.12's wheel builds", url: "https://github.com/rapidsai/shared-workflows/blob/release/26.12/matrix.yaml"}
  platforms-26.12: {title: RAPIDS platform support for 26.12, url: "https://github.com/rapidsai/docs/blob/01f77b89a40696479e777e45fc8e37091c31dd18/_data/platform_support.yml"}
source: workflows
cite: {targets: architectures, python: readme}

self_test: |
  import cudf
  import numpy as np
  random = np.random.RandomState(0)
  keys, values = random.randint(0, 1000, 1000000), random.rand(1000000)
  got = cudf.DataFrame({"key": keys, "value": values}).groupby("key")["value"].sum().sort_index()
  if not np.allclose(got.to_numpy(), np.bincount(keys, values)):
      raise SystemExit("cuDF's grouped sum gave wrong numbers")

shared:
  - {cuda_from: bundled, libraries: [nvrtc]}
  - {when: {channel: pip}, default: true}
  - {when: {channel: conda}, package: cudf, conda_channels: [rapidsai, nvidia, conda-forge], source: recipes}
  - {when: {channel: conda, variant: cu92}, pins: [cudatoolkit=9.2], source: recipes}
  - {when: {channel: conda, variant: cu100}, pins: [cudatoolkit=10.0], source: recipes}
  - {when: {channel: conda, variant: cu101}, pins: [cudatoolkit=10.1], source: recipes}
  - {when: {channel: conda, variant: cu102}, pins: [cudatoolkit=10.2], source: recipes}
  - {when: {channel: conda, variant: cu110}, pins: [cudatoolkit=11.0], source: recipes}
  - {when: {channel: conda, variant: cu112}, pins: [cudatoolkit=11.2], source: recipes}
  - {when: {channel: conda, variant: cu115}, pins: [cudatoolkit=11.5], source: recipes}
  - {when: {variant: cu118}, package: cudf-cu11}
  - {when: {variant: [cu120, cu122, cu125, cu128, cu129]}, package: cudf-cu12}
  - {when: {variant: [cu130, cu131, cu132, cu133, cu134]}, package: cudf-cu13}
  # Until 25.08 the wheels compile at run time with the system's toolkit.
  - {when: {versions: "<25.8", channel: pip}, cuda_from: system, cuda_accepts: "12", source: readme}
  - {when: {variant: cu118}, cuda_accepts: "11.2-11.8", source: readme}
  - {when: {versions: "<25.8", channel: pip}, install: "pip install {package}=={version} --extra-index-url https://pypi.nvidia.com", source: readme}
  - {when: {versions: ">=25.6"}, glibc: "2.28", source: platforms}
  - {when: {versions: ">=25.12", variant: cu129}, min_driver: "535", source: platforms}

releases:
  - versions: [0.9.0, 0.10.0]
    date: 2019-08-21
    python: 3.6-3.7
    source: recipes
    cite: {targets: cmake}
    builds:
      - {variant: cu92, platforms: [linux], channel: conda, targets: &cuda-9 sm_60 sm_70 compute_70}
      - {variant: cu100, platforms: [linux], channel: conda, targets: *cuda-9}
  - versions: [0.11.0, 0.12.0]
    date: 2019-12-11
    python: 3.6-3.7
    source: recipes
    cite: {targets: cmake}
    builds:
      - {variant: cu92, platforms: [linux], channel: conda, targets: *cuda-9}
      - {variant: cu100, platforms: [linux], channel: conda, targets: &cuda-10 sm_60 sm_70 sm_75 compute_75}
      - {variant: cu101, platforms: [linux], channel: conda, targets: *cuda-10}
  - versions: [0.13.0, 0.14.0]
    date: 2020-04-01
    python: 3.6-3.7
    source: recipes
    cite: {targets: cmake}
    builds:
      - {variant: cu100, platforms: [linux], channel: conda, targets: *cuda-10}
      - {variant: cu101, platforms: [linux], channel: conda, targets: *cuda-10}
      - {variant: cu102, platforms: [linux], channel: conda, targets: *cuda-10}
  - versions: [0.15.0, 0.16.0, 0.17.0, 0.18.0, 0.18.1, 0.18.2]
    date: 2020-08-26
    python: 3.7-3.8
    source: recipes
    cite: {targets: cmake}
    builds:
      - {variant: cu101, platforms: [linux], channel: conda, targets: *cuda-10}
      - {variant: cu102, platforms: [linux], channel: conda, targets: *cuda-10}
      - {variant: cu110, platforms: [linux], channel: conda, targets: &ampere sm_60 sm_70 sm_75 sm_80 compute_80}
  - versions: [0.19.0, 0.19.1, 0.19.2]
    date: 2021-04-21
    python: 3.7-3.8
    source: recipes
    cite: {targets: cmake}
    builds:
      - {variant: cu101, platforms: [linux], channel: conda, targets: *cuda-10}
      - {variant: cu102, platforms: [linux], channel: conda, targets: *cuda-10}
      - {variant: cu110, platforms: [linux], channel: conda, targets: *ampere}
      - {variant: cu112, platforms: [linux], channel: conda, targets: *ampere}
  - versions: [21.6.0, 21.6.1, 21.8.0, 21.8.1, 21.8.2, 21.8.3]
    date: 2021-06-09
    python: 3.7-3.8
    source: recipes
    cite: {targets: cmake}
    builds:
      - {variant: cu110, platforms: [linux], channel: conda, targets: *ampere}
      - {variant: cu112, platforms: [linux], channel: conda, targets: *ampere}
  - versions: [21.10.0, 21.10.1]
    date: 2021-10-06
    python: 3.7-3.8
    source: recipes
    cite: {targets: architectures}
    builds:
      - {variant: cu110, platforms: [linux], channel: conda, targets: *ampere}
      - {variant: cu112, platforms: [linux], channel: conda, targets: &ampere-86 sm_60 sm_70 sm_75 sm_80 sm_86 compute_86}
  - versions: [21.12.0, 21.12.1, 21.12.2, 22.2.0, 22.4.0, 22.6.0, 22.6.1]
    date: 2021-12-03
    python: 3.7-3.9
    source: recipes
    cite: {targets: architectures}
    builds:
      - {variant: cu115, platforms: [linux], channel: conda, targets: *ampere-86}
  - versions: [22.8.0, 22.8.1, 22.10.0, 22.10.1, 22.12.0, 22.12.1]
    date: 2022-08-17
    python: 3.8-3.9
    source: recipes
    cite: {targets: architectures}
    builds:
      - {variant: cu115, platforms: [linux], channel: conda, targets: *ampere-86}
  - versions: [23.2.0, 23.4.0, 23.4.1]
    date: 2023-02-10
    python: 3.8-3.10
    source: readme
    cite: {targets: architectures}
    builds:
      - {variant: cu118, platforms: [linux, linux-aarch64], targets: &pascal sm_60 sm_70 sm_75 sm_80 sm_86 sm_90 compute_90}
  - versions: [23.6.0, 23.6.1, 23.8.0, 23.10.0, 23.10.1, 23.10.2, 23.12.0, 23.12.0.post1, 23.12.1]
    date: 2023-06-09
    python: 3.9-3.10
    builds:
      - {variant: cu118, platforms: [linux, linux-aarch64], versions: [23.6.0, 23.6.1, 23.8.0, 23.10.0, 23.10.1, 23.10.2, 23.12.0, 23.12.1], targets: *pascal}
      - {variant: cu120, platforms: [linux, linux-aarch64], targets: *pascal}
  - versions: [24.2.0, 24.2.1, 24.2.2]
    date: 2024-02-13
    python: 3.9-3.10
    builds:
      - {variant: cu118, platforms: [linux, linux-aarch64], targets: &volta sm_70 sm_75 sm_80 sm_86 sm_90 compute_90}
      - {variant: cu120, platforms: [linux, linux-aarch64], targets: *volta}
  - versions: [24.4.0, 24.4.1, 24.6.0, 24.6.1]
    date: 2024-04-11
    python: 3.9-3.11
    builds:
      - {variant: cu118, platforms: [linux, linux-aarch64], targets: *volta}
      - {variant: cu122, platforms: [linux, linux-aarch64], targets: *volta}
  - versions: [24.8.1, 24.8.2, 24.8.3]
    date: 2024-08-08
    python: 3.9-3.11
    builds:
      - {variant: cu118, platforms: [linux, linux-aarch64], targets: *volta}
      - {variant: cu125, platforms: [linux, linux-aarch64], targets: *volta}
  - versions: [24.10.1, 24.12.0]
    date: 2024-10-10
    python: 3.10-3.12
    builds:
      - {variant: cu118, platforms: [linux, linux-aarch64], targets: *volta}
      - {variant: cu125, platforms: [linux, linux-aarch64], targets: *volta}
  - versions: [25.2.0, 25.2.1, 25.2.2, 25.4.0]
    date: 2025-02-14
    python: 3.10-3.12
    builds:
      - {variant: cu118, platforms: [linux, linux-aarch64], targets: *volta}
      - {variant: cu128, platforms: [linux, linux-aarch64], targets: &blackwell sm_70 sm_75 sm_80 sm_86 sm_90 sm_100 sm_120 compute_120}
  - versions: [25.6.0]
    date: 2025-06-06
    python: 3.10-3.13
    builds:
      - {variant: cu118, platforms: [linux, linux-aarch64], targets: *volta}
      - {variant: cu128, platforms: [linux, linux-aarch64], targets: *blackwell}
  - versions: [25.8.0]
    date: 2025-08-07
    python: 3.10-3.13
    builds:
      - {variant: cu129, platforms: [linux, linux-aarch64], targets: *blackwell}
  - versions: [25.10.0, 25.12.0]
    date: 2025-10-09
    python: 3.10-3.13
    builds:
      - {variant: cu129, platforms: [linux, linux-aarch64], targets: &cuda-12 sm_70 sm_75 sm_80 sm_86 sm_90a sm_100f sm_120a sm_120 compute_120}
      - {variant: cu130, platforms: [linux, linux-aarch64], targets: &cuda-13 sm_75 sm_80 sm_86 sm_90a sm_100f sm_120a sm_120 compute_120}
  - versions: [26.2.0, 26.2.1]
    date: 2026-02-05
    python: 3.10-3.13
    builds:
      - {variant: cu129, platforms: [linux, linux-aarch64], targets: *cuda-12}
      - {variant: cu131, platforms: [linux, linux-aarch64], targets: *cuda-13}
  - versions: [26.4.0]
    date: 2026-04-09
    python: 3.11-3.14
    builds:
      - {variant: cu129, platforms: [linux, linux-aarch64], targets: *cuda-12}
      - {variant: cu130, platforms: [linux, linux-aarch64], targets: *cuda-13}
  - versions: [26.6.0]
    date: 2026-06-09
    python: 3.11-3.14
    source: readme
    cite: {targets: architectures}
    builds:
      - {variant: cu129, platforms: [linux, linux-aarch64], targets: *cuda-12}
      - {variant: cu132, platforms: [linux, linux-aarch64], targets: *cuda-13}
  - versions: [26.8.0, 26.8.1]
    date: 2026-08-06
    python: 3.11-3.14
    source: readme
    cite: {targets: architectures}
    builds:
      - {variant: cu129, platforms: [linux, linux-aarch64], targets: *cuda-12}
      - {variant: cu133, platforms: [linux, linux-aarch64], targets: *cuda-13}
  - versions: [26.10.0, 26.10.2]
    date: 2026-10-08
    python: 3.11-3.14
    source: platforms
    builds:
      - {variant: cu129, platforms: [linux, linux-aarch64], targets: *cuda-12, cite: {targets: platforms, python: platforms}}
      - {variant: cu133, platforms: [linux, linux-aarch64], targets: *cuda-13, cite: {targets: wheel-26.10.2, python: platforms}}
  - versions: [26.12.0]
    date: 2026-12-10
    python: 3.12-3.14
    source: matrix-26.12
    cite: {targets: architectures, python: platforms-26.12}
    builds:
      - {variant: cu129, platforms: [linux, linux-aarch64], targets: *cuda-12}
      - {variant: cu134, platforms: [linux, linux-aarch64], targets: *cuda-13}

issues:
  - id: cudf-cuda-10-on-ampere-and-later
    when: {cuda: "<11.0", capability: ">=8.0"}
    verdict: unreliable
    reason: built for CUDA 10.2 or older, cuDF hangs or crawls on Ampere and later
    remedy: use a build for CUDA 11.0 or later
    source: cudf-6956
  - id: cudf-before-23-on-ada-and-later
    when: {versions: "<23", cuda: "11", capability: ">=8.9"}
    verdict: unknown
    reason: cuDF compiles some kernels at run time, with CuPy and Numba, and those of its time predate this GPU
    remedy: use cuDF 23.2 or later
    source: predates
  - id: cudf-toolkit-before-12.8-on-blackwell-and-later
    when: {cuda: "11.0-12.6", capability: ">=10.0"}
    verdict: unreliable
    reason: cuDF runs some operations through CuPy, whose kernels do not compile for Blackwell before CUDA 12.8
    remedy: use cuDF 25.2 or later with CUDA 12.8 or later
    source: cupy-9121
  - id: cudf-before-25.2-on-blackwell-and-later
    when: {versions: "<25.2", cuda: ">=12.8", capability: ">=10.0"}
    verdict: unknown
    reason: cuDF before 25.2 predates Blackwell, and so do the Numba and linker that it requires
    remedy: use cuDF 25.2 or later
    source: predates
