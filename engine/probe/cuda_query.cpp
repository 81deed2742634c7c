#include "engine/probe/cuda_query.hpp"

#include <fmt/ranges.h>

#include "engine/base/file.hpp"
#include "engine/base/lists.hpp"
#include "engine/driver/cuda.hpp"

namespace compat {
namespace {

constexpr int cuda_stub_library = 34;

// One line of deviceQuery. The numbers are values of CUdevice_attribute.
struct DeviceProperty {
  enum class Form { number, bytes, kilohertz, yes_or_no, compute_mode };

  const char* title;
  Form form;
  std::array<int, 3> attributes;
};

std::string property_text(const DeviceProperty& property, const Cuda& cuda, int device) {
  using Form = DeviceProperty::Form;
  std::vector<int> values;
  for (const int which : property.attributes) {
    if (which != 0) values.push_back(cuda.attribute(device, static_cast<DeviceAttribute>(which)));
  }
  constexpr std::array modes{"default", "exclusive thread", "prohibited", "exclusive process"};
  switch (property.form) {
    case Form::bytes: return fmt::format("{} bytes", values[0]);
    case Form::kilohertz: return fmt::format("{} MHz", values[0] / 1000);
    case Form::yes_or_no: return values[0] != 0 ? "yes" : "no";
    case Form::compute_mode: return modes[static_cast<size_t>(values[0]) % modes.size()];
    default: return fmt::to_string(fmt::join(values, " x "));
  }
}

void add_properties(Card& card, const CudaDevice& device, const Cuda& cuda, const Nvidia& nvidia) {
  using Form = DeviceProperty::Form;
  static constexpr DeviceProperty all[] = {
      {"Multiprocessors", Form::number, {16}},
      {"Maximum clock rate", Form::kilohertz, {13}},
      {"Memory clock rate", Form::kilohertz, {36}},
      {"Memory bus width in bits", Form::number, {37}},
      {"L2 cache", Form::bytes, {38}},
      {"Constant memory", Form::bytes, {9}},
      {"Shared memory per block", Form::bytes, {8}},
      {"Shared memory per block, on request", Form::bytes, {97}},
      {"Shared memory per multiprocessor", Form::bytes, {81}},
      {"Registers per block", Form::number, {12}},
      {"Warp size", Form::number, {10}},
      {"Threads per multiprocessor", Form::number, {39}},
      {"Threads per block", Form::number, {1}},
      {"Largest block", Form::number, {2, 3, 4}},
      {"Largest grid", Form::number, {5, 6, 7}},
      {"Largest 1D texture", Form::number, {21}},
      {"Largest 2D texture", Form::number, {22, 23}},
      {"Largest 3D texture", Form::number, {24, 25, 26}},
      {"Largest layered 1D texture, and layers", Form::number, {42, 43}},
      {"Largest layered 2D texture, and layers", Form::number, {27, 28, 29}},
      {"Largest memory pitch", Form::bytes, {11}},
      {"Texture alignment", Form::bytes, {14}},
      {"Surface alignment", Form::bytes, {30}},
      {"Copies while kernels run", Form::yes_or_no, {15}},
      {"Copy engines", Form::number, {40}},
      {"Concurrent kernels", Form::yes_or_no, {31}},
      {"Time limit on kernels", Form::yes_or_no, {17}},
      {"Shares the host's memory", Form::yes_or_no, {18}},
      {"Maps page-locked host memory", Form::yes_or_no, {19}},
      {"ECC", Form::yes_or_no, {32}},
      {"Unified addressing", Form::yes_or_no, {41}},
      {"Managed memory", Form::yes_or_no, {83}},
      {"Compute preemption", Form::yes_or_no, {90}},
      {"Cooperative launch", Form::yes_or_no, {95}},
      {"Compute mode", Form::compute_mode, {20}},
  };
  card.properties = {{"Global memory", fmt::format("{} bytes", device.memory_bytes)}};
  if (const Architecture* architecture = nvidia.architecture(device.capability);
      architecture && architecture->cores_per_sm) {
    const int cores = *architecture->cores_per_sm * cuda.attribute(device.handle, DeviceAttribute::multiprocessors);
    card.properties.emplace_back("CUDA cores", std::to_string(cores));
  }
  for (const DeviceProperty& property : all) {
    card.properties.emplace_back(property.title, property_text(property, cuda, device.handle));
  }
}

// Jetson's NVML gives no bus id, and an old driver's CUDA no UUID.
Card& card_for(const CudaDevice& device, std::vector<Card>& cards) {
  const std::string bus_id = bus_id_text(device.bus_id);
  Card* known = find_first(cards, [&](const Card& card) {
    if (!card.bus_id.empty() && !bus_id.empty()) return card.bus_id == bus_id;
    return (!card.uuid.empty() && card.uuid == device.uuid) || (cards.size() == 1 && !card.cuda_index);
  });
  return known ? *known : cards.emplace_back(Card{.bus_id = bus_id, .uuid = device.uuid});
}

void read_cuda(const Cuda& cuda, Snapshot& snapshot, bool with_properties, const Nvidia& nvidia) {
  const int status = cuda.init.status(0);
  if (status == LibraryError::absent) return;
  snapshot.cuda_status = status;
  if (status == cuda_stub_library) snapshot.libcuda = Snapshot::Libcuda::stub;
  if (status != 0) {
    if (snapshot.driver_error.empty()) snapshot.driver_error = "cuInit: " + cuda.status_name(status);
    return;
  }
  if (!snapshot.driver_cuda) snapshot.driver_cuda = cuda.version();
  if (snapshot.libcuda == Snapshot::Libcuda::forward_compat) snapshot.forward_compat = cuda.version();
  snapshot.cuda_device_count = cuda.device_count();
  for (int i = 0; i < snapshot.cuda_device_count; ++i) {
    const CudaDevice device = cuda.device(i);
    Card& card = card_for(device, snapshot.cards);
    if (card.name.empty()) card.name = device.name;
    if (!card.memory_mib) card.memory_mib = device.memory_bytes / mebibyte;
    if (!card.cuda_index) card.cuda_index = i;
    card.capability = device.capability;
    card.watchdog = cuda.attribute(device.handle, DeviceAttribute::watchdog) != 0;
    if (with_properties) add_properties(card, device, cuda, nvidia);
  }
}

}  // namespace

void query_cuda(Snapshot& snapshot, bool with_properties, const Nvidia& nvidia) {
  try {
    read_cuda(Cuda(), snapshot, with_properties, nvidia);
  } catch (const LibraryError& error) {
    if (snapshot.cuda_status != 0) return;  // there is no libcuda
    snapshot.cuda_status = std::max(error.status, 1);
    snapshot.driver_error = error.what();
  }
}

}  // namespace compat
