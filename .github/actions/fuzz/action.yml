name: Fuzz an MLIR compiler
description: >-
  Fuzzes a compiler with mlir-difftest, and fails if it finds a new bug. With a baseline, such as
  the build of a pull request's base, it reports only regressions.

inputs:
  mlir-opt:
    description: The path of the compiler under test.
  llvm:
    description: A release to install and test instead, such as 22 or 22a.
  baseline:
    description: A path, a release or image:NAME. The failures that it has too are omitted.
  passes:
    description: The only pipeline to run, as mlir-opt flags.
  time:
    description: The number of seconds to run.
    default: "600"
  corpus:
    description: A directory with the regression files of known and ignored bugs.
  out:
    description: The campaign directory. An existing one is resumed.
    default: campaign
  arguments:
    description: Further arguments of `mlir-difftest fuzz`, one on each line.
  artifact:
    description: The name of the artifact with the report and the findings.
    default: mlir-difftest-report

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v7
      with:
        python-version: "3.15"
        update-environment: false
    - name: Install mlir-difftest
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/mlir-difftest"
        "$RUNNER_TEMP/mlir-difftest/bin/pip" install --quiet "$GITHUB_ACTION_PATH/../../.."
    - name: Fuzz
      shell: bash
      env:
        COMPILER: ${{ inputs.mlir-opt }}
        RELEASE: ${{ inputs.llvm }}
        BASELINE: ${{ inputs.baseline }}
        PASSES: ${{ inputs.passes }}
        TIME: ${{ inputs.time }}
        CORPUS: ${{ inputs.corpus }}
        OUT: ${{ inputs.out }}
        ARGUMENTS: ${{ inputs.arguments }}
      run: |
        mapfile -t arguments < <(printf '%s\n' "$ARGUMENTS" | grep .)
        "$RUNNER_TEMP/mlir-difftest/bin/mlir-difftest" fuzz --out="$OUT" ${TIME:+"--time=$TIME"} \
          ${COMPILER:+"--mlir-opt=$COMPILER"} ${RELEASE:+"--llvm=$RELEASE"} \
          ${BASELINE:+"--baseline=$BASELINE"} ${PASSES:+"--passes=$PASSES"} \
          ${CORPUS:+"--corpus=$CORPUS"} "${arguments[@]}"
    - name: Report
      if: always()
      shell: bash
      env:
        OUT: ${{ inputs.out }}
      run: |
        if [ -f "$OUT/campaign.db" ]; then
          "$RUNNER_TEMP/mlir-difftest/bin/mlir-difftest" report -- "$OUT"
          cat -- "$OUT/summary.md" >> "$GITHUB_STEP_SUMMARY"
        fi
    - if: always()
      uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.artifact }}
        path: |
          ${{ inputs.out }}/report.html
          ${{ inputs.out }}/junit.xml
          ${{ inputs.out }}/findings
