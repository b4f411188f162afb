"""Runs mlir-opt with one injected fault: `faulty_opt.py CONFIG FLAGS...`.

CONFIG is a JSON object with the fields of `faults.Fault`, and with `compiler` (the real mlir-opt)
and `state` (a directory for counters). The fault applies to each module by itself, and output is
passed on as it arrives, so batching behaves as it does with a real bug.
"""

import json
import os
import re
import signal
import sys

SEPARATOR = "// -----\n"
MODULE_START, MODULE_END = '"builtin.module"', "\n})"
CASE = re.compile(r'"builtin.module"\(\) <\{sym_name = "(case\d+)"')


def has_word(text, word):
    return re.search(rf"(?<![\w.]){re.escape(word)}(?![\w.-])", text) is not None


def is_exposed(fault, pipeline, module):
    """Whether the faulty code runs on the input `module` under the textual `pipeline`."""
    step = fault["step"]
    if step.startswith("transform."):
        is_running = "transform-interpreter" in pipeline and has_word(module, step)
    else:
        is_running = has_word(pipeline, step)
    return is_running and has_word(module, fault["consumed"]) and re.search(fault["when"], module)


def find_exposed_modules(fault, flags, stdin):
    """Return, for each chunk, its exposed modules by name. An unnamed module has the name ""."""
    chunks = []
    for chunk in stdin.split(SEPARATOR):
        pipeline = " ".join([*flags, *re.findall(r"mlir_reproducer: .*", chunk)])
        parts = CASE.split(re.sub(r"(?m)^//.*", "", chunk))
        modules = dict(zip(parts[1::2], parts[2::2], strict=True)) or {"": parts[0]}
        chunks.append({k: text for k, text in modules.items() if is_exposed(fault, pipeline, text)})
    return chunks


def increment_counter(fault, name):
    with open(os.path.join(fault["state"], name), "ab", buffering=0) as counter:
        counter.write(b".")
        return counter.tell()


def corrupt_module(fault, source, output):
    """Edit `output` only if the faulty rewrite replaced a `consumed` op by a `produced` one."""
    consumed, produced = (rf"\b{re.escape(fault[key])}\b" for key in ("consumed", "produced"))
    if len(re.findall(consumed, output)) >= len(re.findall(consumed, source)):
        return output
    if fault["produced"] and len(re.findall(produced, output)) <= len(re.findall(produced, source)):
        return output
    corrupted = "".join(
        re.sub(fault["pattern"], fault["replacement"], line) if re.search(produced, line) else line
        for line in output.splitlines(keepends=True)
    )
    if corrupted != output:
        increment_counter(fault, "activations")
    return corrupted


def filter_output(fault, exposed, stream):
    """Copy `stream` to stdout, and corrupt the modules that `exposed` lists."""
    buffer, chunk_index = "", 0
    while data := os.read(stream, 1 << 20):
        buffer += data.decode("latin-1")
        pieces, position = [], 0
        while True:
            start = buffer.find(MODULE_START, position)
            # Without a module, hold back only an incomplete line.
            stop = start if start >= 0 else max(position, buffer.rfind("\n") + 1)
            pieces.append(buffer[position:stop])
            chunk_index += pieces[-1].count(SEPARATOR)
            position = stop
            if start < 0 or (end := buffer.find(MODULE_END, start)) < 0:
                break
            module, position = buffer[start:end], end
            modules = exposed[min(chunk_index, len(exposed) - 1)]
            source = modules.get(match[1] if (match := CASE.match(module)) else "")
            pieces.append(corrupt_module(fault, source, module) if source else module)
        buffer = buffer[position:]
        sys.stdout.buffer.write("".join(pieces).encode("latin-1"))
        sys.stdout.buffer.flush()
    sys.stdout.buffer.write(buffer.encode("latin-1"))
    sys.stdout.buffer.flush()


def raise_signal(number):
    if number != signal.SIGKILL:
        signal.signal(number, signal.SIG_DFL)
    os.kill(os.getpid(), number)


def main():
    fault, flags = json.loads(sys.argv[1]), sys.argv[2:]
    command = [fault["compiler"], *flags]
    data = sys.stdin.buffer.read()
    copy = os.open(fault["state"], os.O_TMPFILE | os.O_RDWR, 0o600)
    os.write(copy, data)
    os.lseek(copy, 0, os.SEEK_SET)
    os.dup2(copy, 0)
    stdin = data.decode("latin-1")
    is_possible = fault["consumed"] in stdin and fault["step"] in " ".join([*flags, stdin])
    exposed = find_exposed_modules(fault, flags, stdin) if is_possible else []
    if not any(exposed) or (increment_counter(fault, "runs") - 1) % fault["period"]:
        os.execv(command[0], command)
    if fault["signal"]:
        increment_counter(fault, "activations")
        print(fault["stderr"], file=sys.stderr, flush=True)
        raise_signal(fault["signal"])
    reader, writer = os.pipe()
    pid = os.posix_spawn(
        command[0],
        command,
        os.environ,
        file_actions=[(os.POSIX_SPAWN_DUP2, writer, 1)],
        setsigdef=[signal.SIGXFSZ],
    )
    os.close(writer)
    filter_output(fault, exposed, reader)
    status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    if status < 0:
        raise_signal(-status)
    sys.exit(status)


if __name__ == "__main__":
    main()
