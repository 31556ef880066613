#include "gomoku/records/game_order.hpp"

#include "gomoku/platform/files.hpp"
#include "gomoku/util/strings.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <future>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

namespace gomoku {
namespace {

namespace fs = std::filesystem;

// Returns the first value of the SGF property `name`, with its escapes.
std::optional<std::string_view> find_property(std::string_view text, std::string_view name) {
    std::size_t name_start = 0;
    for (std::size_t open = text.find('['); open != std::string_view::npos;
         open = text.find('[', name_start)) {
        std::size_t close = open + 1;
        while (close < text.size() && text[close] != ']') {
            close += text[close] == '\\' ? 2U : 1U;
        }
        if (close >= text.size()) {
            break;
        }
        const std::string_view prefix = text.substr(name_start, open - name_start);
        if (prefix.substr(prefix.find_last_of("; \t\r\n") + 1) == name) {
            return text.substr(open + 1, close - open - 1);
        }
        name_start = close + 1;
    }
    return std::nullopt;
}

// Finds Record::saved_at without reading the whole game. The SGF writer puts XF and XT in the root
// node, before any comment.
std::optional<std::int64_t> read_stored_timestamp(const fs::path& path) {
    constexpr std::size_t default_header_bytes = 192; // enough unless the names are long
    constexpr std::size_t max_header_bytes = 4096;
    try {
        for (const std::size_t byte_count : {default_header_bytes, max_header_bytes}) {
            const std::string header = platform::read_file_prefix(path, byte_count);
            const std::optional<std::string_view> value = find_property(header, "XT");
            if (value && find_property(header, "XF")) {
                return parse_integer(*value);
            }
        }
    } catch (const std::system_error&) {
        // The caller reports the file when it opens the game.
    }
    return std::nullopt;
}

// Returns Unix time in milliseconds. C++17 has no conversion between the two clocks.
std::int64_t get_modification_timestamp(const fs::path& path) {
    using std::chrono::duration_cast;
    using std::chrono::milliseconds;
    static const auto epoch_offset =
        duration_cast<milliseconds>(std::chrono::system_clock::now().time_since_epoch()) -
        duration_cast<milliseconds>(fs::file_time_type::clock::now().time_since_epoch());
    std::error_code ignored;
    const fs::file_time_type time = fs::last_write_time(path, ignored);
    return (duration_cast<milliseconds>(time.time_since_epoch()) + epoch_offset).count();
}

struct Entry {
    std::int64_t timestamp;
    fs::path* path;
};

// Opening files is most of the cost, so a large directory is divided among threads.
void read_timestamps(std::vector<Entry>& entries) {
    constexpr std::size_t min_batch_size = 1000;
    constexpr std::size_t max_thread_count = 4;
    const std::size_t batch_size = std::max(min_batch_size, entries.size() / max_thread_count + 1);
    const auto read_batch = [&](std::size_t start) {
        for (std::size_t index = start; index < std::min(start + batch_size, entries.size());
             ++index) {
            Entry& entry = entries[index];
            const std::optional<std::int64_t> timestamp = read_stored_timestamp(*entry.path);
            entry.timestamp = timestamp ? *timestamp : get_modification_timestamp(*entry.path);
        }
    };
    std::vector<std::future<void>> batches;
    for (std::size_t start = batch_size; start < entries.size(); start += batch_size) {
        batches.push_back(std::async(read_batch, start));
    }
    read_batch(0);
    for (std::future<void>& batch : batches) {
        batch.get();
    }
}

} // namespace

std::vector<fs::path> sort_newest_first(std::vector<fs::path> paths) {
    std::vector<Entry> entries;
    entries.reserve(paths.size());
    for (fs::path& path : paths) {
        entries.push_back({0, &path});
    }
    read_timestamps(entries);
    std::sort(entries.begin(), entries.end(), [](const Entry& left, const Entry& right) {
        return left.timestamp != right.timestamp ? left.timestamp > right.timestamp
                                                 : left.path->native() > right.path->native();
    });
    std::vector<fs::path> sorted_paths;
    sorted_paths.reserve(entries.size());
    for (const Entry& entry : entries) {
        sorted_paths.push_back(std::move(*entry.path));
    }
    return sorted_paths;
}

} // namespace gomoku
