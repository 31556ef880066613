#include "gomoku/records/charsets.hpp"

#include "gomoku/records/record_error.hpp"
#include "gomoku/util/strings.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gomoku {
namespace {

constexpr unsigned gbk_code_page = 936;
constexpr unsigned gb18030_code_page = 54936;
constexpr unsigned big5_code_page = 950;
constexpr unsigned shift_jis_code_page = 932;
constexpr unsigned korean_code_page = 949;

struct CharsetAliases {
    std::string_view labels; // normalized, each between spaces
    std::string_view iconv_name;
    unsigned code_page;
};

// Programs write the label of a charset and use its Windows superset, so the superset decodes it.
constexpr CharsetAliases charset_aliases[] = {
    {" gb2312 gb231280 gbk xgbk euccn cp936 ms936 windows936 ", "GBK", gbk_code_page},
    {" gb18030 ", "GB18030", gb18030_code_page},
    {" big5 cp950 ms950 windows950 ", "CP950", big5_code_page},
    {" shiftjis sjis xsjis mskanji windows31j cp932 ms932 windows932 ", "CP932",
     shift_jis_code_page},
    {" euckr ksc5601 ksc56011987 uhc cp949 ms949 windows949 ", "CP949", korean_code_page},
    {" eucjp ", "EUC-JP", 20932},
    {" iso88591 iso885911987 latin1 ", "CP1252", 1252},
    {" latin2 ", "ISO-8859-2", 28592},
    {" latin9 ", "ISO-8859-15", 28605},
    {" koi8r ", "KOI8-R", 20866},
    {" koi8u ", "KOI8-U", 21866},
};

// Charsets whose labels are a prefix and a number, such as windows-1251 and ISO-8859-2.
struct CharsetFamily {
    std::string_view label_prefix;
    std::string_view iconv_prefix;
    unsigned code_page_offset;
    unsigned min_number;
    unsigned max_number;
};

constexpr CharsetFamily charset_families[] = {
    {"windows", "CP", 0, 1250, 1258},
    {"cp", "CP", 0, 1250, 1258},
    {"iso8859", "ISO-8859-", 28590, 2, 15},
};

// "Shift_JIS" becomes "shiftjis".
std::string normalize_label(std::string_view label) {
    std::string normalized;
    for (const char byte : to_lowercase(label)) {
        if (is_lowercase(byte) || is_digit(byte)) {
            normalized += byte;
        }
    }
    return normalized;
}

// Only for the charsets in which the byte after a lead byte can be ASCII.
bool is_lead_byte(unsigned char byte, unsigned code_page) {
    if (code_page == shift_jis_code_page) { // A1 to DF are single-byte katakana
        return (byte >= 0x81 && byte <= 0x9F) || (byte >= 0xE0 && byte <= 0xFC);
    }
    return byte >= 0x81 && (code_page == gbk_code_page || code_page == gb18030_code_page ||
                            code_page == big5_code_page || code_page == korean_code_page);
}

} // namespace

bool is_utf8_label(std::string_view label) {
    return normalize_label(label) == "utf8";
}

std::optional<platform::Charset> find_charset(std::string_view label) {
    const std::string normalized = normalize_label(label);
    const std::string delimited = " " + normalized + " ";
    for (const CharsetAliases& aliases : charset_aliases) {
        if (aliases.labels.find(delimited) != std::string_view::npos) {
            return platform::Charset{std::string(aliases.iconv_name), aliases.code_page};
        }
    }
    for (const CharsetFamily& family : charset_families) {
        if (!starts_with(normalized, family.label_prefix)) {
            continue;
        }
        const std::string digits = normalized.substr(family.label_prefix.size());
        const std::int64_t number = parse_integer(digits).value_or(0);
        if (number >= family.min_number && number <= family.max_number) {
            return platform::Charset{std::string(family.iconv_prefix) + std::to_string(number),
                                     family.code_page_offset + static_cast<unsigned>(number)};
        }
    }
    return std::nullopt;
}

bool ends_with_lead_byte(std::string_view bytes, const platform::Charset& charset) {
    std::size_t offset = 0;
    while (offset < bytes.size()) {
        offset +=
            is_lead_byte(static_cast<unsigned char>(bytes[offset]), charset.code_page) ? 2 : 1;
    }
    return offset > bytes.size();
}

std::optional<std::string> decode_by_byte_order_mark(std::string_view bytes) {
    if (const std::string_view text = strip_byte_order_mark(bytes); text.size() < bytes.size()) {
        return std::string(text);
    }
    const bool is_little_endian = starts_with(bytes, "\xFF\xFE");
    if (!is_little_endian && !starts_with(bytes, "\xFE\xFF")) {
        return std::nullopt;
    }
    std::optional<std::string> text = platform::convert_to_utf8(
        bytes.substr(2), is_little_endian
                             ? platform::Charset{"UTF-16LE", platform::utf16_le_code_page}
                             : platform::Charset{"UTF-16BE", platform::utf16_be_code_page});
    if (!text) {
        throw RecordError(RecordErrorCode::invalid_utf16);
    }
    return text;
}

} // namespace gomoku
