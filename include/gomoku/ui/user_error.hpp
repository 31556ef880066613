// Errors that are shown in the user's language. One that no command catches ends the program.
#pragma once

#include "gomoku/messages/message.hpp"

#include <exception>
#include <string>
#include <utility>
#include <vector>

namespace gomoku {

enum class ExitStatus { success = 0, failure = 1, usage_error = 2 };

class UserError : public std::exception {
public:
    // `values` may be untrusted text: format_message() sanitizes them.
    explicit UserError(const Message& message, std::vector<std::string> values = {},
                       ExitStatus status = ExitStatus::failure)
        : message_(message), values_(std::move(values)), exit_status_(status) {}

    std::string format_message(Language language) const;
    ExitStatus get_exit_status() const { return exit_status_; }
    const char* what() const noexcept override {
        return message_.get_text(Language::english).data();
    }

private:
    Message message_;
    std::vector<std::string> values_;
    ExitStatus exit_status_;
};

class UsageError : public UserError {
public:
    explicit UsageError(const Message& message, std::vector<std::string> values = {})
        : UserError(message, std::move(values), ExitStatus::usage_error) {}
};

// Printable text for an exception that is not a UserError.
std::string format_exception(const std::exception& error, Language language);

} // namespace gomoku
