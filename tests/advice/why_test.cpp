#include "tests/support/support.hpp"

using namespace compat;
using namespace compat::testing;

namespace {

Json why(Strings arguments) {
  arguments.insert(arguments.begin(), {"why", "--json"});
  const Outcome outcome = run_compat(arguments);
  REQUIRE_MESSAGE(outcome.code != 2, outcome.err);
  return outcome.json();
}

Strings values_under(const Json& list, const char* key) {
  return mapped(list, [&](const Json& item) { return item.value(key, ""); });
}

}  // namespace

TEST_CASE("TensorFlow 1.11 for Windows needs 3.7 although its guide says 3.5") {
  const Outcome text = run_compat({"why", "tensorflow-1.11", "--gpu", "GeForce GT 710", "--os", "windows"});
  CHECK(text.code == 1);
  CHECK(text.out.starts_with("fails: tensorflow-gpu 1.11.0"));
  CHECK_CONTAINS(text.out, "starts at 3.7");
  CHECK_CONTAINS(text.out, "its guide says 3.5");

  const Json fixes = why({"tensorflow-1.11", "--gpu", "GeForce GT 710", "--os", "windows"})["fixes"];
  CHECK(fixes[0]["channel"] == "conda");
  CHECK(fixes[0]["spec"].get<std::string>().starts_with("tensorflow-gpu==1.11.0"));
  for (const Json& fix : fixes) {
    if (!fix.contains("spec")) continue;
    CHECK(why({fix["spec"], "--channel", fix["channel"], "--cc", "3.5", "--os", "windows"})["verdict"] ==
          fix["verdict"]);
  }
}

TEST_CASE("verdicts agree with what people reported") {
  const std::string reports = read_file(source_dir() / "tests/advice/reports.tsv", mebibyte);
  for (const std::string_view line : split(reports, "\n")) {
    if (line.starts_with('#')) continue;
    const std::vector<std::string_view> cells = split(line, "\t");
    const Json verdict =
        why(mapped(split(cells.at(0), "|"), [](std::string_view word) { return std::string(word); }))["verdict"];
    CHECK_MESSAGE(std::ranges::contains(split(cells.at(1), " "), verdict.get<std::string>()), std::string(line));
  }
}

TEST_CASE("a pin is what pip would install, and a release is its best build") {
  CHECK(why({"torch==2.4.0", "--gpu", "RTX 3080", "--os", "windows"})["verdict"] == "cpu-only");
  const Json release = why({"torch-2.4", "--gpu", "RTX 3080", "--os", "windows"});
  CHECK(release["verdict"] == "runs");
  CHECK(release["build"]["version"] == "2.4.1");
  CHECK_CONTAINS(release["headline"].get<std::string>(), "plain pip install does not give this build");
  CHECK(why({"jax==0.6.2", "--gpu", "A100"})["verdict"] == "cpu-only");
  CHECK(why({"jax[cuda12]==0.6.2", "--gpu", "A100"})["verdict"] == "runs");
  CHECK(why({"vllm[audio]==0.6.6", "--gpu", "A100"})["verdict"] == "runs");
  CHECK(why({"torch==1.7.1+cu102", "--channel", "conda", "--gpu", "T4"})["build"]["package"] == "pytorch");
  CHECK(why({"paddlepaddle-gpu==2.5.1.post116", "--gpu", "T4"})["build"]["cuda"] == "11.6");
}

TEST_CASE("the smallest fix comes first") {
  const auto kinds = [](const Strings& arguments) { return values_under(why(arguments)["fixes"], "kind"); };
  CHECK(kinds({"torch==2.8.0+cu128", "--gpu", "GTX 1080"}).front() == "variant");
  CHECK(kinds({"torch==2.11.0+cu130", "--gpu", "A100", "--driver", "535.104.05"})[1] != "gpu");
  CHECK(std::ranges::contains(kinds({"tensorflow==2.16.1", "--gpu", "RTX 4070", "--os", "windows"}), "other-os"));
  CHECK(kinds({"tensorflow-1.15", "--gpu", "RTX 3090"}) == Strings{"fork", "gpu", "major-version"});
  const Json python = why({"torch==2.4.1+cu121", "--gpu", "T4", "--python", "3.14"})["fixes"][0];
  CHECK(python["machine"] == Json{{"python", "3.12"}});
}

TEST_CASE("a fix says all that it takes") {
  const auto fixes = [](const Strings& arguments) { return why(arguments)["fixes"].dump(); };
  CHECK_CONTAINS(fixes({"jax==0.4.13", "--gpu", "RTX 4090"}), "jax[cuda12_pip]==0.4.13");
  CHECK_CONTAINS(fixes({"tensorflow==2.10", "--gpu", "RTX 5070", "--os", "windows"}), "use WSL 2, then");
  CHECK_CONTAINS(fixes({"tensorflow==2.16.1", "--gpu", "RTX 3080", "--os", "windows", "--driver", "472.12"}),
                 "use WSL 2, then install driver");
  CHECK_CONTAINS(fixes({"tensorflow==2.16.1", "--gpu", "RTX 3080", "--os", "windows"}), "LD_LIBRARY_PATH");
}

TEST_CASE("a GPU too old for WSL is sent to Linux itself") {
  const Json fixes = why({"jax==0.4.30", "--gpu", "GTX 970", "--os", "windows", "--driver", "560.94"})["fixes"];
  REQUIRE(fixes.size() == 1);
  CHECK(fixes[0]["machine"]["os"] == "linux");
  CHECK_CONTAINS(fixes.dump(), "use Linux, then install driver");
  CHECK(why({"jax[cuda12]==0.4.30", "--gpu", "GTX 970", "--os", "wsl"})["fixes"][0]["machine"]["os"] == "linux");
}

TEST_CASE("forks and other majors that exist only for Linux are offered on Windows") {
  const Json fork = why({"tensorflow-1.15", "--gpu", "RTX 3090", "--os", "windows"})["fixes"][0];
  CHECK(fork["kind"] == "fork");
  CHECK(fork["machine"]["os"] == "wsl");
  const Json major = why({"cudf-21.6.1", "--gpu", "RTX 5090", "--os", "windows"})["fixes"][0];
  CHECK(major["kind"] == "major-version");
  CHECK(major["machine"]["os"] == "wsl");
}

TEST_CASE("a build of PTX alone is offered a GPU, with its slow start") {
  const Json fix = why({"ollama==0.32.2+cu130", "--gpu", "GTX 580"})["fixes"][0];
  CHECK(fix["kind"] == "gpu");
  CHECK_CONTAINS(fix["text"].get<std::string>(), "the first start is slow");
}

TEST_CASE("a toolkit that is left open is the soundest, and one to install is the build's own") {
  const Json open = why({"cupy-13.3", "--gpu", "RTX 5090"});
  CHECK(open["verdict"] == why({"cupy-13.3", "--gpu", "RTX 5090", "--cuda", "12.8"})["verdict"]);
  CHECK_CONTAINS(why({"onnxruntime-gpu==1.18.0", "--gpu", "T4", "--cuda", "12.1"})["fixes"].dump(),
                 "install CUDA 11.8");
}

TEST_CASE("a wheel that shares its version with PyPI's is installed from its own index alone") {
  const Json picked =
      Json::parse(run_compat({"pick", "onnxruntime-gpu==1.19.2+cu118", "torch", "--gpu", "T4", "--json"}).out);
  const std::string first = picked["commands"].at(0);
  CHECK_CONTAINS(first, "pip install onnxruntime-gpu==1.19.2 --index-url ");
  CHECK_FALSE(first.contains("torch"));
}

TEST_CASE("a fix is no larger than it need be") {
  const auto fixes = [](const Strings& arguments) { return why(arguments)["fixes"]; };
  CHECK(values_under(fixes({"torch==2.8.0", "--gpu", "RTX 4090", "--driver", "470.82"}), "kind") == Strings{"setup"});
  CHECK_CONTAINS(fixes({"torch==2.4.0", "--gpu", "A100", "--memory", "60GB"}).back()["machine"].dump(), "A100");
  CHECK_CONTAINS(fixes({"torch", "--gpu", "GTX 1080", "--gpu", "RTX 3060 Ti"}).back()["machine"].dump(), "3060 Ti");
  CHECK_FALSE(fixes({"torch", "--gpu", "Jetson AGX Orin", "--driver", "540.4.0"}).dump().contains("cuda-compat"));
}

TEST_CASE("a paste that leaves a GPU out is never green") {
  const std::string rows = "name, driver_version\nNVIDIA GeForce RTX 3090, 535.104.05\n";
  const auto code = [](const std::string& paste) {
    return run_compat({"why", "torch==2.8.0", "--from", "-"}, {}, paste).code;
  };
  CHECK(code(rows) == 0);
  CHECK(code(rows + "NVIDIA GeForce GTX 10") == 3);
  CHECK(code("Driver Version : 535.104.05\nAttached GPUs : 2\nGPU 00000000:01:00.0\n    Product Name : Tesla T4\n") ==
        3);
}

TEST_CASE("a forward-compatibility package is a fix for a data-centre GPU alone") {
  const auto offers_it = [](const char* gpu) {
    return why({"torch==2.11.0+cu130", "--gpu", gpu, "--driver", "535.104.05"})["fixes"].dump().contains(
        "cuda-compat-13");
  };
  CHECK(offers_it("A100"));
  CHECK_FALSE(offers_it("RTX 3090"));
}

TEST_CASE("what the catalogue lacks is unknown, with the nearest releases") {
  const Outcome outcome = run_compat({"why", "torch==1.14.0", "--gpu", "T4", "--json"});
  CHECK(outcome.code == 3);
  CHECK(outcome.json()["nearest"] == Json{"1.13.1", "2.0.0"});
  CHECK(why({"torch==2.8.0+cu102", "--gpu", "T4"})["verdict"] == "unknown");
  CHECK(why({"vllm-0.9", "--gpu", "T4", "--os", "windows"})["reasons"][0]["code"] == "not-published");
}

TEST_CASE("several specs get the worst verdict, and the other OS is named where it differs") {
  const Json both = why({"torch-2.4", "scikit-learn-1.5", "--gpu", "T4"});
  CHECK(both["verdict"] == "cpu-only");
  CHECK(values_under(both["results"], "verdict") == Strings{"runs", "cpu-only"});
  CHECK(why({"torch==2.7.1+cu128", "--gpu", "GTX 1080"})["verdict_on_windows"] == "runs");
}

TEST_CASE("an old driver gets a release that keeps it, unless it is too old for the GPU itself") {
  const auto near_version = [](const char* gpu) {
    const Json fixes = why({"torch==2.8.0", "--gpu", gpu, "--driver", "470.57.02"})["fixes"];
    const auto* fix = find_first(fixes, [](const Json& known) { return known["kind"] == "near-version"; });
    return fix ? (*fix)["spec"].get<std::string>() : "";
  };
  CHECK(near_version("A100") == "torch==2.7.1+cu118");
  CHECK(near_version("L4").empty());
}

TEST_CASE("cuDF 26.12 serves Volta only in its CUDA 12 build") {
  CHECK(why({"cudf-26.12", "--gpu", "H100"})["verdict"] == "runs");
  CHECK(why({"cudf-cu12==26.12.0", "--gpu", "V100"})["verdict"] == "runs");
  CHECK(why({"cudf-cu13==26.12.0", "--gpu", "V100"})["verdict"] == "fails");
}

TEST_CASE("a mistake gets one line with a suggestion, and exit code 2") {
  const std::pair<Strings, const char*> mistakes[] = {
      {{"why", "tensorflwo-1.11", "--gpu", "T4"}, "did you mean tensorflow?"},
      {{"why", "torch", "--gpu", "RTX 4091"}, "RTX 4090"},
      {{"why", "torch", "--gpus", "T4"}, "did you mean --gpu?"},
      {{"why", "torch", "--gpu", "T4", "--feature", "bf17"}, "bf16"},
      {{"why", "torch", "--gpu", "T4", "--memory", "lots"}, "such as 24GB"},
      {{"why", "torch", "--gpu", "T4", "--channel", "npm"}, "pip, conda or conda-forge"},
      {{"why", "torch", "--gpu", "GH200", "--cpu", "x86_64"}, "comes with an aarch64 CPU"},
      {{"data", "export", "-o", "mine.yaml"}, ".sqlite, .db or .json"},
      {{"wyh", "torch"}, "did you mean why?"},
      {{"why"}, "SPEC is required"},
      {{"why", "torch\033[31m", "--gpu", "T4"}, "\\x1b"}};
  for (const auto& [arguments, remedy] : mistakes) {
    const Outcome outcome = run_compat(arguments);
    CHECK(outcome.code == 2);
    CHECK(outcome.out.empty());
    CHECK(std::ranges::count(outcome.err, '\n') == 1);
    CHECK_CONTAINS(outcome.err, remedy);
  }
}

TEST_CASE("a closed pipe ends quietly, and a full disk does not") {
  const std::string program = shell_word((build_dir() / "compat").string());
  CHECK(run_program({"sh", "-c", program + " sql 'SELECT * FROM gpus' | head -1"}).err.empty());
  CHECK(run_program({"sh", "-c", program + " show cuda-12.4 > /dev/full"}).code == 2);
}
