"""Reads the types and the exported functions out of the public headers."""
import re
from dataclasses import dataclass, field


class Unknown(Exception):
    """A declaration for which no caller can be written."""


@dataclass
class Slot:
    """A parameter, a member or a return value."""
    name: str
    base: str
    stars: int = 0
    const: bool = False
    length: str = ""  # Of an array member.

    def declare(self, name):
        stars = "*const *" if self.const and self.stars == 2 else "*" * self.stars
        return f"{'const ' if self.const else ''}{self.base} {stars}{name}"


@dataclass
class Function:
    name: str
    returns: Slot
    parameters: list
    header: str = ""


@dataclass
class Api:
    structs: dict = field(default_factory=dict)
    comments: dict = field(default_factory=dict)  # Of the structs.
    enums: dict = field(default_factory=dict)
    callbacks: dict = field(default_factory=dict)  # A member's is named STRUCT_MEMBER.
    objects: set = field(default_factory=set)
    row_sizes: dict = field(default_factory=dict)  # (def, row type): the member that holds the size.
    functions: list = field(default_factory=list)


def read_slot(text):
    match = re.fullmatch(r"(const )?(?:struct )?(\w+) ?(\*const \*|\*{0,2})(\w*)(?:\[(.+)\])?", text.strip())
    if not match:
        raise Unknown(f'cannot read "{text.strip()}"')
    const, base, stars, name, length = match.groups()
    return Slot(name, base, stars.count("*"), bool(const), length or "")


def read_function(name, returns, parameters, header=""):
    slots = [] if parameters.strip() == "void" else [read_slot(text) for text in parameters.split(",")]
    return Function(name, read_slot(returns), slots, header)


def read_member(api, struct, text):
    callback = re.fullmatch(r" ?(.+?)\(\*(\w+)\)\((.*)\)", text)
    if not callback:
        return read_slot(text)
    returns, name, parameters = callback.groups()
    api.callbacks[f"{struct}_{name}"] = read_function(f"{struct}_{name}", returns, parameters)
    return Slot(name, f"{struct}_{name}")


def read_header(api, path):
    text = path.read_text(encoding="utf-8")
    for comment, name in re.findall(r"/\*\*((?:(?!\*/).)*)\*/\ntypedef struct (\w+) \{", text, flags=re.S):
        api.comments[name] = comment
    text = re.sub(r"/\*.*?\*/", " ", text, flags=re.S)
    text = " ".join(re.sub(r"^#(?:.*\\\n)*.*", "", text, flags=re.M).split())
    api.objects.update(re.findall(r"typedef struct (\w+) \1;", text))
    for name, body in re.findall(r"typedef enum (\w+) \{(.*?)\}", text):
        api.enums[name] = re.findall(r"(?:^|,) (\w+)", body)
    for returns, name, parameters in re.findall(r"typedef ([\w *]+)\(\*(\w+)\)\((.*?)\);", text):
        api.callbacks[name] = read_function(name, returns, parameters)
    for name, body in re.findall(r"typedef struct (\w+) \{(.*?); \}", text):
        api.structs[name] = [read_member(api, name, member) for member in body.split(";")]
    for name, body in re.findall(r"static inline (\w+) scrap_default_\w+\(.*?\) \{(.*?)\}", text):
        for member, row in re.findall(r"\.(\w+) = sizeof\((\w+)\)", body):
            api.row_sizes[name, row] = member
    found = re.findall(r"SCRAP_API ([\w *]+?)(scrap_\w+)\(([^()]*)\);", text)
    if len(found) != text.count("SCRAP_API"):
        raise Unknown(f"cannot read every prototype of {path.name}")
    for returns, name, parameters in found:
        api.functions.append(read_function(name, returns, parameters, path.stem))


def read_api(paths):
    api = Api()
    for path in paths:
        read_header(api, path)
    return api
