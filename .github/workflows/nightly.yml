name: nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency: nightly

jobs:
  fuzz:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - name: Restore the last night's campaign
        uses: actions/cache/restore@v6
        with:
          path: campaign
          key: campaign-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: campaign-
      - uses: ./.github/actions/fuzz
        with:
          llvm: 22a
          time: 3600
      - name: Keep the campaign, also after a finding
        if: always()
        uses: actions/cache/save@v6
        with:
          path: campaign
          key: campaign-${{ github.run_id }}-${{ github.run_attempt }}
