"""Applies the instructions on a tutorial page, in either language, as a reader would.

An instruction is a line in bold, such as "**Replace `main`:**", and the code block after it.
A `diff` block is a solution: "@@" starts a hunk, whose old lines must occur exactly once.
"""

import re
from pathlib import PurePosixPath

Files = dict[str, str]  # source text by file name

ACTION_PATTERNS = {
    "create": r"Create `.*`:|新建 `.*`：",
    "include": r"Add to the `#include` lines:|在 `#include` 处添加：",
    "insert": r"Add above `.*`:|在 `.*` 上方添加：",
    "append": r"Append to `.*`:|在 `.*` 末尾添加：",
    "replace": r"Replace `.*`:|替换 `.*`：",
    "delete": r"Delete `.*`\.|删除 `.*`。",
    "move": r"Move `.*` to the end of `.*`\.|把 `.*` 移到 `.*` 末尾。",
}
INSTRUCTION_PATTERN = re.compile(
    r"^\*\*([^\n]*)\*\*\n(?:\n```\w+\n(.*?)^```$)?", re.MULTILINE | re.DOTALL
)


class LessonError(Exception):
    """A page disagrees with the code, or a command on it fails."""


def list_blocks(text: str, language: str) -> list[str]:
    return re.findall(rf"^```{language}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)


def list_commands(text: str) -> list[str]:
    prose = re.sub(r"^```.*?^```$", "", text, flags=re.MULTILINE | re.DOTALL)
    return re.findall(
        r"^    ((?:g\+\+|cmake|gdb|mkdir) .*|(?:\.|my_game|build)/.*)", prose, re.MULTILINE
    )


def split_definitions(source: str) -> list[str]:
    """Splits source at its top-level blank lines, so that a comment stays with its definition."""
    return re.split(r"\n\n(?=\S)", source.rstrip("\n"))


def find_definition(definitions: list[str], name: str) -> int:
    """Returns the index of the definition of name, or of the module comment with that title."""
    name_pattern = re.escape(name)
    pattern = rf"^(\w[^\n(=]* {name_pattern}(\(|\[| =| \{{)|// -+ {name_pattern} -+$)"
    indexes = [
        index for index, text in enumerate(definitions) if re.search(pattern, text, re.MULTILINE)
    ]
    if len(indexes) != 1:
        raise LessonError(f"found {len(indexes)} definitions of {name}: expected 1")
    return indexes[0]


def add_includes(preamble: str, code: str) -> str:
    lines = (preamble + "\n" + code).split("\n")
    includes = sorted(line for line in lines if line.startswith("#include"))
    return "\n".join([line for line in lines if line not in includes] + includes)


def apply_instruction(files: Files, main_name: str, instruction: str, code: str) -> None:
    actions = [key for key, value in ACTION_PATTERNS.items() if re.fullmatch(value, instruction)]
    if not actions:
        raise LessonError(f"unknown instruction: {instruction}")
    action, names = actions[0], re.findall(r"`(.*?)`", instruction)
    if action == "create":
        files[PurePosixPath(names[0]).name] = code + "\n"
        return
    definitions = split_definitions(files[main_name])
    if action == "include":
        definitions[0] = add_includes(definitions[0], code)
    elif action == "insert":
        definitions.insert(find_definition(definitions, names[0]), code)
    elif action == "append":
        files[names[0]] += f"\n{code}\n"
    elif action == "replace":
        definitions[find_definition(definitions, names[0])] = code
    elif action == "delete":
        del definitions[find_definition(definitions, names[0])]
    else:
        for name in names[:-1]:
            files[names[-1]] += f"\n{definitions.pop(find_definition(definitions, name))}\n"
    files[main_name] = "\n\n".join(definitions) + "\n"


def apply_instructions(files: Files, main_name: str, text: str) -> None:
    for instruction, code in INSTRUCTION_PATTERN.findall(text):
        apply_instruction(files, main_name, instruction, code.rstrip("\n"))


def apply_solution(source: str, text: str) -> str:
    for block in list_blocks(text, "diff"):
        for hunk in re.split(r"^@@.*\n", block, flags=re.MULTILINE)[1:]:
            lines = hunk.splitlines()
            old = "\n" + "".join(f"{line[1:]}\n" for line in lines if not line.startswith("+"))
            new = "\n" + "".join(f"{line[1:]}\n" for line in lines if not line.startswith("-"))
            if source.count(old) != 1:
                raise LessonError(f"found {source.count(old)} matches, expected 1, of:{old}")
            source = source.replace(old, new)
    return source
