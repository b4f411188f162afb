"""Runs mlir-opt with a fault in one pass: `faulty_stage_opt.py COMPILER PASS OLD NEW FLAGS...`.

Wherever a pipeline runs PASS, the middle op named OLD in its output becomes a NEW. Unlike with
`faulty_opt.py`, the later passes get the corrupted IR, so the pipeline runs in two processes.
"""

import os
import re
import subprocess
import sys

PIPELINE_FLAG = "--pass-pipeline="
MODULE = re.compile(r'"builtin.module"\(\).*?\n\}\)[^\n]*? : \(\) -> \(\)', re.DOTALL)


def corrupt_module(module, old, new):
    lines = module.split("\n")
    # The verifier of a named contraction rejects any other combining op in its body.
    indices = [
        index
        for index, line in enumerate(lines)
        if f'"{old}"' in line and not ('"arith.mulf"' in lines[index - 1] and '"linalg.' in module)
    ]
    if indices:
        middle = indices[len(indices) // 2]
        lines[middle] = lines[middle].replace(f'"{old}"', f'"{new}"')
    return "\n".join(lines)


def split_pipeline(pipeline, name):
    """Return the textual `pipeline` up to the first pass `name`, and the rest; or None."""
    match = re.search(rf"(?<=[(,]){re.escape(name)}(\{{.*?\}})?(?=[,)])", pipeline)
    if match is None:
        return None
    head, tail = pipeline[: match.end()], pipeline[match.end() :]
    if head.count("(") - head.count(")") == 1:
        return f"{head})", f"builtin.module({tail.removeprefix(',')}"
    anchor = re.findall(r"([\w.]+)\(", head)[-1]
    rest = tail[1:].removeprefix(",") if tail[0] == ")" else f"{anchor}({tail[1:]}"
    return f"{head}))", f"builtin.module({rest}"


def run_compiler(command, text):
    result = subprocess.run(command, input=text, stdout=subprocess.PIPE, encoding="latin-1")
    return result.returncode if result.returncode >= 0 else 128 - result.returncode, result.stdout


def main():
    compiler, name, old, new, *flags = sys.argv[1:]
    pipeline = next((flag for flag in flags if flag.startswith(PIPELINE_FLAG)), "")
    parts = split_pipeline(pipeline.removeprefix(PIPELINE_FLAG), name)
    if parts is None or "--mlir-print-local-scope" not in flags:
        os.execv(compiler, [compiler, *flags])
    text = sys.stdin.buffer.read().decode("latin-1")
    command = [compiler, *(flag for flag in flags if flag != pipeline)]
    if "builtin.module(builtin.module(" in pipeline:  # a batch of nested modules, with one snapshot
        status, output = run_compiler([*command, pipeline], text)
        output = MODULE.sub(lambda match: corrupt_module(match[0], old, new), output)
    else:
        statuses, outputs = zip(
            *(run_chunk(command, parts, chunk, old, new) for chunk in text.split("// -----\n")),
            strict=True,
        )
        status, output = max(statuses), "// -----\n".join(outputs)
    sys.stdout.buffer.write(output.encode("latin-1"))
    sys.exit(status)


def run_chunk(command, parts, chunk, old, new):
    status, output = run_compiler([*command, PIPELINE_FLAG + parts[0]], chunk)
    if status:
        return status, output
    start = output.rfind('"builtin.module"')
    resources = chunk[: chunk.find("#-}") + 3] if chunk.startswith("{-#") else ""
    corrupted = resources + corrupt_module(output[start:], old, new)
    status, rest = run_compiler([*command, PIPELINE_FLAG + parts[1]], corrupted)
    return status, output[:start] + rest


if __name__ == "__main__":
    main()
