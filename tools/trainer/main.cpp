// The trainer. Network N - 1 plays generation N, and network N is trained on those games.
// See docs/internals/training.md.
#include "fitting.hpp"
#include "self_play.hpp"

#include "gomoku/platform/paths.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstring>
#include <exception>
#include <filesystem>
#include <functional>
#include <future>
#include <iostream>
#include <iterator>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

namespace gomoku::trainer {
namespace {

namespace fs = std::filesystem;

constexpr const char* usage = R"(Usage: trainer COMMAND DIRECTORY GENERATION [NAME=NUMBER]...

Commands:
  play    self-play, one file per shard; existing shards are kept
  fit     train this generation's network; an existing one is kept
  match   play this generation's network against the compiled-in network
  run     all three
  import  save the compiled-in network as this generation's, to continue training from it
  export  print this generation's network as src/engine/trained_weights.cpp

Settings, with their defaults; only first_shard may be 0:
)";

using Settings = std::map<std::string, int>;

Settings make_default_settings() {
    return {{"first_shard", 0},
            {"shards", 50},
            {"nodes", 3000},
            {"window", 4},
            {"steps", 10000},
            {"pairs", 200},
            {"threads", static_cast<int>(std::max(1U, std::thread::hardware_concurrency()))}};
}

constexpr std::size_t shard_size = 10000; // samples
constexpr unsigned seeds_per_generation = 1000000;

struct Job {
    fs::path directory;
    int generation;
    Settings settings;

    fs::path get_shard_directory(int index) const {
        return directory / ("generation-" + std::to_string(index));
    }
    fs::path get_network_path(int index) const {
        return directory / ("network-" + std::to_string(index));
    }
};

std::vector<float> read_network(const fs::path& path) {
    const std::string bytes = read_bytes(path);
    std::vector<float> weights(bytes.size() / sizeof(float));
    std::memcpy(weights.data(), bytes.data(), weights.size() * sizeof(float));
    return weights;
}

void write_network(const fs::path& path, const std::vector<float>& weights) {
    write_bytes(path,
                {reinterpret_cast<const char*>(weights.data()), weights.size() * sizeof(float)});
}

void for_each_in_parallel(int task_count, int thread_count, const std::function<void(int)>& task) {
    std::atomic<int> next_index{0};
    std::vector<std::future<void>> workers;
    for (int thread = 0; thread < thread_count; ++thread) {
        workers.push_back(std::async(std::launch::async, [&] {
            for (int index = next_index++; index < task_count; index = next_index++) {
                task(index);
            }
        }));
    }
    for (std::future<void>& worker : workers) {
        worker.get();
    }
}

void generate_shards(const Job& job) {
    fs::create_directories(job.get_shard_directory(job.generation));
    const auto weights =
        job.generation == 0
            ? nullptr
            : quantize_weights(read_network(job.get_network_path(job.generation - 1)));
    for_each_in_parallel(job.settings.at("shards"), job.settings.at("threads"), [&](int index) {
        const int shard = job.settings.at("first_shard") + index;
        const fs::path path =
            job.get_shard_directory(job.generation) / (std::to_string(shard) + ".shard");
        if (!fs::exists(path)) {
            const unsigned seed = job.generation * seeds_per_generation + shard;
            write_bytes(path, encode_samples(weights ? generate_self_play_samples(
                                                           *weights, job.settings.at("nodes"),
                                                           shard_size, seed)
                                                     : generate_greedy_samples(shard_size, seed)));
            std::cout << "played " + platform::to_utf8(path) + "\n" << std::flush;
        }
    });
}

// Loads the shards of the last `window` generations in a fixed order, except validation_path.
std::vector<Sample> load_training_samples(const Job& job, const fs::path& validation_path) {
    std::vector<fs::path> paths;
    for (int age = 0; age < job.settings.at("window") && age <= job.generation; ++age) {
        const fs::path directory = job.get_shard_directory(job.generation - age);
        if (!fs::exists(directory)) {
            continue; // an imported network has no shards
        }
        for (const auto& entry : fs::directory_iterator(directory)) {
            const fs::path& path = entry.path();
            if (path.extension() == ".shard" && path != validation_path) {
                paths.push_back(path);
            }
        }
    }
    if (paths.empty()) {
        throw std::runtime_error("no training shards in " +
                                 platform::to_utf8(job.get_shard_directory(job.generation)) +
                                 ": shard 0 is the validation set, so at least 2 are required");
    }
    std::sort(paths.begin(), paths.end());
    std::vector<Sample> samples;
    for (const fs::path& path : paths) {
        std::vector<Sample> shard = decode_samples(read_bytes(path));
        std::move(shard.begin(), shard.end(), std::back_inserter(samples));
    }
    return samples;
}

void fit_network(const Job& job) {
    if (fs::exists(job.get_network_path(job.generation))) {
        return;
    }
    const fs::path validation_path = job.get_shard_directory(job.generation) / "0.shard";
    const std::vector<Sample> validation_samples = decode_samples(read_bytes(validation_path));
    const std::vector<Sample> samples = load_training_samples(job, validation_path);
    TrainingOptions options;
    options.step_count = job.settings.at("steps");
    options.seed = job.generation;
    options.on_progress = [&](int step, const std::vector<float>& weights) {
        const Loss loss = compute_mean_loss(weights, validation_samples);
        std::cout << "step " << step << " on " << samples.size()
                  << " samples: validation value loss " << loss.value << ", policy loss "
                  << loss.policy << "\n"
                  << std::flush;
    };
    const fs::path parent = job.get_network_path(job.generation - 1);
    const bool has_parent = fs::exists(parent);
    std::cout << "starting from " << (has_parent ? platform::to_utf8(parent) : "random weights")
              << "\n";
    const std::vector<float> weights = has_parent ? read_network(parent) : make_initial_weights(0);
    options.on_progress(0, weights);
    write_network(job.get_network_path(job.generation), fit_weights(weights, samples, options));
}

void run_match(const Job& job) {
    const auto challenger = quantize_weights(read_network(job.get_network_path(job.generation)));
    const int pair_count = job.settings.at("pairs");
    std::atomic<int> half_points{0};
    for_each_in_parallel(pair_count, job.settings.at("threads"), [&](int pair) {
        half_points += play_game_pair(*challenger, engine::get_trained_weights(),
                                      job.settings.at("nodes"), pair);
    });
    std::cout << "network " << job.generation << " scores " << 25.0 * half_points / pair_count
              << "% of " << 2 * pair_count << " games against the compiled-in network\n";
}

// Returns std::nullopt if `arguments` does not match the usage.
std::optional<Job> parse_job(const std::vector<std::string>& arguments) {
    const auto is_number = [](const std::string& text) {
        return !text.empty() && text.size() < 9 &&
               text.find_first_not_of("0123456789") == std::string::npos;
    };
    if (arguments.size() < 3 || !is_number(arguments[2])) {
        return std::nullopt;
    }
    Job job = {platform::to_path(arguments[1]), std::stoi(arguments[2]), make_default_settings()};
    for (auto argument = arguments.begin() + 3; argument != arguments.end(); ++argument) {
        const std::string name = argument->substr(0, argument->find('='));
        const std::string number = argument->substr(argument->find('=') + 1);
        if (job.settings.count(name) == 0 || !is_number(number) ||
            (std::stoi(number) == 0 && name != "first_shard")) {
            return std::nullopt;
        }
        job.settings[name] = std::stoi(number);
    }
    return job;
}

void import_network(const Job& job) {
    const fs::path path = job.get_network_path(job.generation);
    if (fs::exists(path) && read_network(path) != dequantize_trained_weights()) {
        throw std::runtime_error(platform::to_utf8(path) + " already contains a different network");
    }
    fs::create_directories(job.directory);
    write_network(path, dequantize_trained_weights());
}

void export_network(const Job& job) {
    std::cout << format_weights_source(read_network(job.get_network_path(job.generation)));
}

int run_trainer(const std::vector<std::string>& arguments) {
    const std::map<std::string, std::vector<void (*)(const Job&)>> commands = {
        {"play", {generate_shards}},  {"fit", {fit_network}},
        {"match", {run_match}},       {"run", {generate_shards, fit_network, run_match}},
        {"import", {import_network}}, {"export", {export_network}}};
    const std::optional<Job> job = parse_job(arguments);
    if (!job || commands.count(arguments[0]) == 0) {
        std::cerr << usage;
        for (const auto& [name, number] : make_default_settings()) {
            std::cerr << "  " << name << "=" << number << "\n";
        }
        return 2;
    }
    for (const auto stage : commands.at(arguments[0])) {
        stage(*job);
    }
    return 0;
}

} // namespace
} // namespace gomoku::trainer

int main(int argc, char** argv) {
    try {
        return gomoku::trainer::run_trainer({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << "trainer: " << error.what() << "\n";
        return 1;
    }
}
