#include "engine/driver/cuda.hpp"

#include <fmt/ranges.h>

#include <array>

#include "engine/base/text.hpp"

namespace compat {
namespace {

std::string device_uuid(const Library& library, int device) {
  std::array<unsigned char, 16> bytes{};
  // The first version gives a MIG instance its parent's UUID, which is the one that NVML lists.
  if (Function<void*, int>(library, "cuDeviceGetUuid").status(bytes.data(), device) != 0) return "";
  const auto hex = [&](int from, int to) { return fmt::join(bytes.begin() + from, bytes.begin() + to, ""); };
  return fmt::format("GPU-{:02x}-{:02x}-{:02x}-{:02x}-{:02x}", hex(0, 4), hex(4, 6), hex(6, 8), hex(8, 10),
                     hex(10, 16));
}

}  // namespace

Version Cuda::version() const {
  int number = 0;
  Function<int*>(library_, "cuDriverGetVersion")(&number);
  return {number / 1000, number % 1000 / 10};
}

std::string Cuda::status_name(int status) const {
  const char* text = nullptr;
  Function<int, const char**>(library_, "cuGetErrorName").status(status, &text);
  return text ? text : fmt::format("status {}", status);
}

int Cuda::device_count() const {
  int count = 0;
  Function<int*>(library_, "cuDeviceGetCount")(&count);
  return count;
}

int Cuda::attribute(int device, DeviceAttribute which) const {
  int value = 0;
  const Function<int*, int, int> query(library_, "cuDeviceGetAttribute");
  return query.status(&value, static_cast<int>(which), device) == 0 ? value : 0;
}

CudaDevice Cuda::device(int ordinal) const {
  CudaDevice found;
  Function<int*, int>(library_, "cuDeviceGet")(&found.handle, ordinal);
  std::array<char, 256> text{};
  Function<char*, int, int>(library_, "cuDeviceGetName")(text.data(), text.size() - 1, found.handle);
  found.name = text.data();

  auto& [major, minor] = found.capability;
  major = attribute(found.handle, DeviceAttribute::capability_major);
  minor = attribute(found.handle, DeviceAttribute::capability_minor);
  // Those attributes came with CUDA 5.0.
  if (major == 0) Function<int*, int*, int>(library_, "cuDeviceComputeCapability")(&major, &minor, found.handle);
  // The first version writes 32 bits, which on a little-endian CPU are the low ones.
  Function<size_t*, int>(library_, {"cuDeviceTotalMem_v2", "cuDeviceTotalMem"})(&found.memory_bytes, found.handle);

  const Function<char*, int, int> bus_id(library_, "cuDeviceGetPCIBusId");
  if (bus_id.status(text.data(), text.size() - 1, found.handle) == 0) found.bus_id = lower(text.data());
  found.uuid = device_uuid(library_, found.handle);
  return found;
}

}  // namespace compat
