#include "gomoku/platform/console_font.hpp"

#include "gomoku/platform/windows.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iterator>
#include <optional>
#include <string_view>
#include <utility>

namespace gomoku::platform {

#ifdef _WIN32
namespace {

// GDI is loaded at run time, so that a build without CMake needs no -lgdi32.
template <class Function> Function* load_gdi_function(const char* name) {
    static const HMODULE gdi = LoadLibraryExW(L"gdi32.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
    return reinterpret_cast<Function*>(reinterpret_cast<void (*)()>(GetProcAddress(gdi, name)));
}

// Behind a pseudoconsole the window is of another class, and the reported font is not in use.
std::optional<CONSOLE_FONT_INFOEX> get_font_info() {
    std::array<wchar_t, 32> class_name{};
    GetClassNameW(GetConsoleWindow(), class_name.data(), static_cast<int>(class_name.size()));
    CONSOLE_FONT_INFOEX info{};
    info.cbSize = sizeof info;
    if (std::wstring_view(class_name.data()) != L"ConsoleWindowClass" ||
        !GetCurrentConsoleFontEx(GetStdHandle(STD_OUTPUT_HANDLE), FALSE, &info)) {
        return std::nullopt;
    }
    return info;
}

void set_font_info(CONSOLE_FONT_INFOEX info) {
    SetCurrentConsoleFontEx(GetStdHandle(STD_OUTPUT_HANDLE), FALSE, &info);
}

struct GlyphMetrics {
    int width = 0; // in pixels
    bool exists = false;
};

GlyphMetrics measure_glyph(const CONSOLE_FONT_INFOEX& info, wchar_t character) {
    LOGFONTW description{};
    description.lfHeight = info.dwFontSize.Y;
    description.lfCharSet = DEFAULT_CHARSET;
    description.lfPitchAndFamily = FIXED_PITCH | FF_MODERN;
    std::copy(std::begin(info.FaceName), std::end(info.FaceName), description.lfFaceName);

    const auto select_object = load_gdi_function<decltype(SelectObject)>("SelectObject");
    const HFONT font =
        load_gdi_function<decltype(CreateFontIndirectW)>("CreateFontIndirectW")(&description);
    const HDC context = GetDC(nullptr);
    const HGDIOBJ previous_font = select_object(context, font);
    int width = 0;
    load_gdi_function<decltype(GetCharWidth32W)>("GetCharWidth32W")(context, character, character,
                                                                    &width);
    constexpr WORD missing_glyph = 0xFFFF;
    WORD glyph_index = missing_glyph;
    load_gdi_function<decltype(GetGlyphIndicesW)>("GetGlyphIndicesW")(
        context, &character, 1, &glyph_index, GGI_MARK_NONEXISTING_GLYPHS);
    select_object(context, previous_font);
    ReleaseDC(nullptr, context);
    load_gdi_function<decltype(DeleteObject)>("DeleteObject")(font);
    return {width, glyph_index != missing_glyph};
}

} // namespace

std::optional<ConsoleFont> query_console_font() {
    const std::optional<CONSOLE_FONT_INFOEX> info = get_font_info();
    if (!info) {
        return std::nullopt;
    }
    const int cell_width = measure_glyph(*info, L'0').width; // as the console defines it
    return ConsoleFont{measure_glyph(*info, L'┼').width > cell_width,
                       measure_glyph(*info, L'●').width > cell_width,
                       measure_glyph(*info, L'╋').exists};
}

bool select_chinese_font() {
    static bool was_called = false;
    if (std::exchange(was_called, true)) {
        return false;
    }
    static const std::optional<CONSOLE_FONT_INFOEX> original = get_font_info();
    if (!original || measure_glyph(*original, L'棋').exists) {
        return false;
    }
    constexpr std::wstring_view face_name = L"NSimSun"; // the default of Chinese Windows
    CONSOLE_FONT_INFOEX chinese{};
    chinese.cbSize = sizeof chinese;
    chinese.dwFontSize.Y = original->dwFontSize.Y;
    chinese.FontFamily = FF_MODERN | TMPF_VECTOR | TMPF_TRUETYPE;
    chinese.FontWeight = FW_NORMAL;
    face_name.copy(chinese.FaceName, face_name.size());
    if (!measure_glyph(chinese, L'棋').exists) {
        return false;
    }
    set_font_info(chinese);
    static_cast<void>(std::atexit([] { set_font_info(*original); }));
    return true;
}

#else

std::optional<ConsoleFont> query_console_font() {
    return std::nullopt;
}

bool select_chinese_font() {
    return false;
}

#endif

} // namespace gomoku::platform
