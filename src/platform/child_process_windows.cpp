// Child processes on Windows.
#include "gomoku/platform/child_process.hpp"

#ifdef _WIN32
#include "gomoku/platform/paths.hpp"
#include "gomoku/platform/windows.hpp"

#include <array>
#include <filesystem>
#include <mutex>
#include <system_error>

namespace gomoku::platform {
namespace {

constexpr DWORD pipe_size = 65536;

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

[[noreturn]] void throw_system_error(DWORD error = GetLastError()) {
    throw std::system_error(static_cast<int>(error), std::system_category());
}

Handle take_ownership(HANDLE handle) {
    if (handle == nullptr || handle == INVALID_HANDLE_VALUE) {
        throw_system_error();
    }
    return Handle(handle);
}

// A child receives one command line and splits it by the C runtime's rule: backslashes are literal
// unless a quote follows them, in which case each must be doubled.
std::string quote_argument(const std::string& argument) {
    if (!argument.empty() && argument.find_first_of(" \t\n\v\"") == std::string::npos) {
        return argument;
    }
    std::string text = "\"";
    std::size_t backslash_count = 0;
    for (const char character : argument) {
        text.append(character == '"' ? backslash_count + 1 : 0, '\\');
        text += character;
        backslash_count = character == '\\' ? backslash_count + 1 : 0;
    }
    return text.append(backslash_count, '\\') + '"';
}

std::wstring build_command_line(const std::vector<std::string>& command) {
    // Windows runs a batch file through cmd.exe, which would interpret the arguments as commands.
    const std::string& name = command.at(0);
    const std::filesystem::path extension =
        to_path(name.substr(0, name.find_last_not_of(". ") + 1)).extension();
    if (lstrcmpiW(extension.c_str(), L".bat") == 0 || lstrcmpiW(extension.c_str(), L".cmd") == 0) {
        throw std::system_error(std::make_error_code(std::errc::executable_format_error));
    }
    std::string command_line;
    for (const std::string& argument : command) {
        command_line += (command_line.empty() ? "" : " ") + quote_argument(argument);
    }
    return to_utf16(command_line);
}

struct Pipe {
    Handle parent_end;
    Handle child_end; // inheritable
};

Pipe create_input_pipe() {
    HANDLE read_end = nullptr;
    HANDLE write_end = nullptr;
    if (CreatePipe(&read_end, &write_end, nullptr, pipe_size) == 0) {
        throw_system_error();
    }
    DWORD mode = PIPE_NOWAIT;
    SetNamedPipeHandleState(write_end, &mode, nullptr, nullptr);
    SetHandleInformation(read_end, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return {Handle(write_end), Handle(read_end)};
}

// Only a named pipe can be read with a timeout.
Pipe create_output_pipe(unsigned serial_number) {
    const std::wstring name = LR"(\\.\pipe\gomoku-)" + std::to_wstring(GetCurrentProcessId()) +
                              L"-" + std::to_wstring(serial_number);
    Handle parent_end = take_ownership(CreateNamedPipeW(
        name.c_str(), PIPE_ACCESS_INBOUND | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, 1, pipe_size, pipe_size, 0, nullptr));
    SECURITY_ATTRIBUTES inheritable = {sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
    Handle child_end =
        take_ownership(CreateFileW(name.c_str(), GENERIC_WRITE | FILE_READ_ATTRIBUTES, 0,
                                   &inheritable, OPEN_EXISTING, 0, nullptr));
    return {std::move(parent_end), std::move(child_end)};
}

// Closing a job object kills every process in it, even if this process is killed.
Handle create_job() {
    Handle job = take_ownership(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if (SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                sizeof limits) == 0) {
        throw_system_error();
    }
    return job;
}

} // namespace

struct ChildProcess::Handles {
    Handle job = create_job();
    Handle output_ready = take_ownership(CreateEventW(nullptr, TRUE, FALSE, nullptr));
    Handle input;
    Handle output;
    Handle process;
};

ChildProcess::ChildProcess(const std::vector<std::string>& command)
    : handles_(std::make_unique<Handles>()) {
    // Serializes spawning: otherwise a child could inherit another child's pipes.
    static std::mutex spawn_mutex;
    static unsigned serial_number = 0;
    const std::lock_guard lock(spawn_mutex);
    Pipe input = create_input_pipe();
    Pipe output = create_output_pipe(++serial_number);
    STARTUPINFOW startup = {};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdInput = input.child_end.get();
    startup.hStdOutput = output.child_end.get();
    startup.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    PROCESS_INFORMATION child = {};
    std::wstring command_line = build_command_line(command);
    if (CreateProcessW(nullptr, command_line.data(), nullptr, nullptr, TRUE,
                       CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP, nullptr, nullptr, &startup,
                       &child) == 0) {
        throw_system_error();
    }
    const Handle thread(child.hThread);
    handles_->process.reset(child.hProcess);
    handles_->input = std::move(input.parent_end);
    handles_->output = std::move(output.parent_end);
    if (AssignProcessToJobObject(handles_->job.get(), child.hProcess) == 0) {
        const DWORD error = GetLastError();
        TerminateProcess(child.hProcess, 1);
        throw_system_error(error);
    }
    ResumeThread(thread.get());
}

ChildProcess::~ChildProcess() {
    constexpr DWORD termination_timeout_ms = 5000;
    TerminateJobObject(handles_->job.get(), 1);
    WaitForSingleObject(handles_->process.get(), termination_timeout_ms);
}

void ChildProcess::write(std::string_view text) {
    DWORD written_count = 0;
    WriteFile(handles_->input.get(), text.data(), static_cast<DWORD>(text.size()), &written_count,
              nullptr);
}

std::optional<std::string> ChildProcess::read(std::chrono::milliseconds timeout) {
    const HANDLE pipe = handles_->output.get();
    std::array<char, 4096> bytes{};
    OVERLAPPED overlapped = {};
    overlapped.hEvent = handles_->output_ready.get();
    if (ReadFile(pipe, bytes.data(), static_cast<DWORD>(bytes.size()), nullptr, &overlapped) == 0 &&
        GetLastError() != ERROR_IO_PENDING) {
        return std::nullopt;
    }
    if (WaitForSingleObject(overlapped.hEvent, static_cast<DWORD>(timeout.count())) ==
        WAIT_TIMEOUT) {
        CancelIo(pipe);
    }
    // A read may still succeed as it is canceled, so its result is always collected.
    DWORD byte_count = 0;
    if (GetOverlappedResult(pipe, &overlapped, &byte_count, TRUE) == 0 &&
        GetLastError() != ERROR_OPERATION_ABORTED) {
        return std::nullopt;
    }
    return std::string(bytes.data(), byte_count);
}

} // namespace gomoku::platform
#endif
