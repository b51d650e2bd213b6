"""generate.py HEADERS OUTPUT.c OUTPUT.h DEPFILE SOURCE...: writes a caller for each exported function.

It fails on a type or a buffer that it does not know. The sources may define `sample_STRUCT`,
`callback_TYPE` and `call_FUNCTION`, which take the place of what it would write.
"""
import re
import sys
from pathlib import Path

import buffers
from api import Unknown, read_api

SCALARS = {
    "bool": "BOOLEAN", "float": "REAL", "char": "UNSIGNED", "size_t": "UNSIGNED",
    **{f"uint{bits}_t": "UNSIGNED" for bits in (8, 16, 32, 64)},
    **{f"int{bits}_t": "SIGNED" for bits in (8, 16, 32, 64)},
}
# Sockets stay out of random calls, whose addresses could be anybody's.
LEFT_OUT = {"enet.h"}
COUNTS = ("capacity", "count", "size")


class Writer:
    def __init__(self, api, by_hand):
        self.api, self.by_hand = api, by_hand
        self.names = {function.name for function in api.functions}
        self.types = [*SCALARS, *api.enums, *sorted(api.objects), *api.structs]
        self.row_sizes = {**api.row_sizes, **buffers.ROW_SIZES}

    def type_of(self, slot):
        if slot.base == "char" and slot.const and slot.stars == 2:
            return "&type_text"
        if slot.base == "void":
            return "&type_uint8_t"
        if slot.base not in self.types:
            raise Unknown(f"the type {slot.base} is not known")
        return f"&type_{slot.base}"

    def is_def(self, name):
        return name in self.api.structs and self.api.structs[name][0].name == "size" and \
            f"{name}_init" in self.names

    def is_state(self, name):
        """A plain value that the caller keeps from call to call."""
        return name in self.api.structs and not self.is_def(name) and not name.endswith("_id") and \
            ("Zero" in self.api.comments[name] or "stopped when" in self.api.comments[name] or
             f"sample_{name}" in self.by_hand) and name != "scrap_fsm_table"

    def callback(self, name):
        return f"callback_{name}" if f"callback_{name}" in self.by_hand else f"ignore_{name}"

    def destroyer(self, name):
        return next((f"{name}_{verb}" for verb in ("destroy", "close") if any(
            function.name == f"{name}_{verb}" and [slot.base for slot in function.parameters] == [name]
            for function in self.api.functions)), None)

    def member_length(self, struct, member):
        stem = re.sub("ies$", "y", member.name).removesuffix("s")
        beside = {other.name for other in self.api.structs[struct]} & {f"{stem}_count", f"{member.name}_size"}
        return buffers.MEMBERS.get(f"{struct}.{member.name}") or (f"v->{beside.pop()}" if beside else None)

    def pointer_member(self, struct, member):
        """The expression for a member that is a pointer."""
        key, own = f"{struct}.{member.name}", f"v->{member.name}"
        length = self.member_length(struct, member)
        if member.base in self.api.callbacks:
            return f"omits_callback() ? NULL : {own} ? {own} : {self.callback(member.base)}"
        if key in buffers.LASTING:
            return buffers.LASTING[key]
        if member.base == "void" and re.fullmatch(buffers.USER_POINTERS, member.name):
            return f"{own} ? {own} : some_user()"
        if length:
            row_size = self.row_sizes.get((struct, member.base))
            return (f"some_table({self.type_of(member)}, {own}, {length.replace('v->', 'was->')}, {length}, "
                    f"{f'&v->{row_size}' if row_size else 'NULL'})")
        if member.base == "char" and member.stars == 1:
            return own if key in buffers.SAMPLE_ONLY else f"some_text_for({own})"
        if member.base in self.api.objects:
            return f"some_partner({self.type_of(member)})"
        if self.is_def(member.base):
            return f"some_def({self.type_of(member)})"
        if self.is_state(member.base):
            return f"some_state({self.type_of(member)})"
        raise Unknown(f"nothing says how long {key} is")

    def write_pointers(self, struct, pointers):
        yield f"static void point_{struct}(void *value, const void *sample) {{"
        yield f"    {struct} *v = value;\n    const {struct} *was = sample;\n    (void)was;"
        for member in pointers:
            if f"{struct}.{member.name}" in buffers.SAMPLE_ONLY:
                yield f"    if (v->{member.name})"
            yield f"    v->{member.name} = {self.pointer_member(struct, member)};"
        yield "}"

    def role(self, struct, member):
        if re.match("reserved|unused", member.name):
            return "RESERVED"
        if member.stars or member.base in self.api.callbacks:
            return "POINTER"
        sizes = [name for (owner, _), name in self.row_sizes.items() if owner == struct]
        return "SIZE" if member.name in sizes + ["size"] * self.is_def(struct) else "VALUE"

    def write_struct(self, name, members):
        """Writes what a struct's type refers to, and returns the rest of that type."""
        yield f"static const api_member members_{name}[] = {{"
        for member in members:
            role = self.role(name, member)
            kind = "NULL" if role == "POINTER" or member.stars else self.type_of(member)
            offset = f"offsetof({name}, {member.name})"
            yield f'    {{"{member.name}", {offset}, {member.length or 1}, {role}, {kind}}},'
        yield "};"
        rest = f".members = members_{name}, .member_count = {len(members)}"
        pointers = [member for member in members if self.role(name, member) == "POINTER"]
        if name in buffers.NEVER_CHANGED:
            rest += ", .never_changed = true"
        elif pointers and name in self.inputs():
            yield from self.write_pointers(name, pointers)
            rest += f", .point = point_{name}"
        if self.is_def(name):
            yield f"static void init_{name}(void *v) {{\n    {name}_init(v, sizeof({name}));\n}}"
            rest += f", .init = init_{name}"
        if f"sample_{name}" in self.by_hand:
            yield f"static void start_{name}(void *v) {{\n    sample_{name}(v);\n}}"
            rest += f", .sample = start_{name}"
        return rest

    def inputs(self):
        """The types that a caller fills in, unlike those that only a callback is given."""
        slots = [slot for function in self.api.functions for slot in function.parameters]
        return {slot.base for slot in slots + [member for row in self.api.structs.values() for member in row]}

    def write_types(self):
        def define(name, kind, rest=""):
            size = "" if kind == "OBJECT" else f".size = sizeof({name}), .alignment = _Alignof({name}), "
            return (f'const api_type type_{name} = {{.name = "{name}", .kind = {kind}, '
                    f".number = {self.types.index(name) + 1}, {size}{rest}}};")
        for name, kind in SCALARS.items():
            yield define(name, kind)
        for name, values in self.api.enums.items():
            yield define(name, "CHOICE", f".last = {values[-1]}")
        for name in sorted(self.api.objects):
            destroy = self.destroyer(name)
            if destroy:
                yield f"static void end_{name}(void *object) {{\n    {destroy}(object);\n}}"
            yield define(name, "OBJECT", f".destroy = end_{name}" if destroy else "")
        for name, members in self.api.structs.items():
            rest = yield from self.write_struct(name, members)
            yield define(name, "HANDLE" if name.endswith("_id") else "STRUCT", rest)

    def pointer(self, function, slot, after):
        """The expression for a pointer parameter, and the parameter that holds its items' size, if any."""
        kind, names = self.type_of(slot), [other.name for other in after]
        if slot.base == "char" and slot.const and slot.stars == 1:
            return "some_text()", None
        if slot.base in self.api.objects and slot.stars == 1:
            if function.name == self.destroyer(slot.base):
                return f"give_up_object({kind})", None
            changes_sim = slot.base == "scrap_sim" and not slot.const
            return ("main_sim()" if changes_sim else f"some_object({kind})"), None
        if slot.stars == 2 and not slot.const:
            return f"room_for_object({'NULL' if slot.base == 'void' else kind})", None
        if slot.base == "void" and slot.name in ("input", "inputs") and "capacity" not in names:
            return "some_inputs()", None
        if slot.base == "void" and re.fullmatch(buffers.USER_POINTERS, slot.name):
            return "some_user()", None
        length = buffers.PARAMETERS.get(f"{function.name}.{slot.name}")
        is_sized = function.name.endswith(("_sized", "_init")) and not slot.const and after and \
            after[-1].base == "size_t" and len(after) <= 2
        if is_sized:
            return f"some_outputs({kind}, {names[0] if len(after) == 2 else 1}, {names[-1]})", names[-1]
        if self.is_def(slot.base):
            return f"some_def({kind})", None
        if self.is_state(slot.base):
            return f"some_state({kind})", None
        if not length and names and names[0] in COUNTS and after[0].base in SCALARS:
            length = names[0]
        if length:
            stride = "1" if slot.base == "void" else f"sizeof *{slot.name}"
            stride = "item_size" if "item_size" in names else stride
            return (f"some_table({kind}, NULL, 0, {length}, NULL)" if slot.const else
                    f"some_outputs({kind}, {length}, {stride})"), None
        if slot.base in ("void", "char") or slot.name.endswith("s") and slot.name not in buffers.SINGLE:
            raise Unknown(f"nothing says how long {function.name}.{slot.name} is")
        return f"some_pointer({kind})", None

    def write_caller(self, function):
        slots = function.parameters
        pointers = {slot.name: self.pointer(function, slot, slots[at + 1:])
                    for at, slot in enumerate(slots) if slot.stars}
        sizes = {size: slot for slot in slots if slot.stars for size in [pointers[slot.name][1]] if size}
        yield f"static void call_{function.name}(void) {{"
        # Objects come first, because handles are picked to suit them; arrays come after their counts.
        for slot in sorted(slots, key=lambda slot: (slot.base not in self.api.objects, slot.stars > 0)):
            if slot.stars:
                yield f"    {slot.declare(slot.name)} = {pointers[slot.name][0]};"
            elif slot.name in sizes:
                yield f"    size_t {slot.name} = some_output_size({self.type_of(sizes[slot.name])});"
            elif slot.base in self.api.callbacks:
                yield f"    {slot.base} {slot.name} = omits_callback() ? NULL : {self.callback(slot.base)};"
            else:
                maker = "some_count" if slot.name.endswith(COUNTS) else "some_value"
                yield f"    {slot.base} {slot.name};\n    {maker}({self.type_of(slot)}, &{slot.name});"
        call = f"{function.name}({', '.join(slot.name for slot in slots)})"
        returns = function.returns
        if returns.stars and returns.base == "char":
            yield f"    before_call();\n    after_call(&type_text, &(const char *){{{call}}});\n}}"
        elif returns.stars or returns.base == "void":
            yield f"    before_call();\n    (void){call};\n    after_call(NULL, NULL);\n}}"
        else:
            yield f"    before_call();\n    {returns.base} answer = {call};"
            yield f"    after_call({self.type_of(returns)}, &answer);\n}}"

    def describe(self, function):
        objects = [slot for slot in function.parameters if slot.base in self.api.objects]
        sized = [slot.base for slot in function.parameters if self.is_def(slot.base) or
                 function.name.endswith("_sized") and slot.stars and slot.base in self.api.structs]
        taken = [slot.base for slot in function.parameters]
        sized += [row for owner, row in self.row_sizes if owner in taken]
        members = max((len(self.api.structs[name]) for name in sized), default=0)
        can_fail = function.returns.base == "scrap_result"
        return (f'    {{"{function.name}", "{function.header}", call_{function.name}, {members}, '
                f"{str(can_fail).lower()}, {str(all(slot.const for slot in objects)).lower()}}},")

    def write_ignorer(self, callback):
        returns = callback.returns
        yield "static inline " + signature(callback, f"ignore_{callback.name}") + " {"
        yield from (f"    (void){slot.name};" for slot in callback.parameters)
        yield "}" if returns.declare("") == "void " else f"    return ({returns.declare('')}){{0}};\n}}"

    def source(self):
        yield '#include "caller.h"'
        for name, callback in self.api.callbacks.items():
            if f"callback_{name}" not in self.by_hand:
                yield "__attribute__((unused))"
                yield from self.write_ignorer(callback)
        yield from self.write_types()
        for function in self.api.functions:
            if f"call_{function.name}" not in self.by_hand:
                yield from self.write_caller(function)
        yield "const api_function functions[] = {"
        yield from map(self.describe, self.api.functions)
        yield "};"

    def header(self, paths):
        yield from (f"#include <scrapcore/{path.name}>" for path in paths)
        yield f"enum {{ TYPE_COUNT = {len(self.types) + 1}, FUNCTION_COUNT = {len(self.api.functions)} }};"
        yield from (f"extern const struct api_type type_{name};" for name in self.types)
        for name in sorted(self.by_hand):
            kind, subject = name.split("_", 1)
            known = {"call": self.names, "sample": self.api.structs, "callback": self.api.callbacks}[kind]
            if subject not in known:
                raise Unknown(f"{name} is for something that no header has")
            yield (self.by_hand[name] if kind == "callback" else
                   f"void {name}({f'{subject} *value' if kind == 'sample' else 'void'})") + ";"


def signature(callback, name):
    parameters = ", ".join(slot.declare(slot.name) for slot in callback.parameters)
    return f"{callback.returns.declare(name)}({parameters})"


def main(folder, source, header, depfile, *sources):
    paths = sorted(path for path in Path(folder).glob("*.h") if path.name not in LEFT_OUT)
    text = "".join(Path(path).read_text(encoding="utf-8") for path in sources)
    definitions = re.finditer(r"^\w+ \*?((?:sample|callback|call)_scrap_\w+)\([^)]*\)", text, flags=re.M)
    by_hand = {found[1]: found[0] for found in definitions}
    try:
        writer = Writer(read_api(paths), by_hand)
        outputs = {source: "\n".join(writer.source()), header: "\n".join(writer.header(paths))}
    except Unknown as problem:
        sys.exit(f"tests/abuse/calls: {problem}. See \"Random calls\" in docs/testing.md.")
    for path, lines in outputs.items():
        Path(path).write_text(lines + "\n", encoding="utf-8")
    watched = " ".join(str(path).replace(" ", "\\ ") for path in [folder, *paths])
    Path(depfile).write_text(f"{source}: {watched}\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
