# Copy to .github/workflows/textures.yml. Four runners without a GPU each render a quarter of the
# textures and compare them with the committed lock, which may have been written on any GPU.
# Set the repository variable NOISEBAKE_GIT to the git URL that noisebake is installed from.
name: textures
on: [push, pull_request]
permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v6
      - name: Install noisebake and lavapipe
        env:
          NOISEBAKE_GIT: ${{ vars.NOISEBAKE_GIT }}
        run: |
          git clone --depth 1 "$NOISEBAKE_GIT" "$RUNNER_TEMP/noisebake"
          "$RUNNER_TEMP/noisebake/scripts/install" "$RUNNER_TEMP/prefix"
          echo "$RUNNER_TEMP/prefix/bin" >>"$GITHUB_PATH"
      - uses: actions/cache@v5
        with:
          path: ~/.cache/noisebake
          key: shaders-${{ matrix.shard }}-${{ hashFiles('recipes/*.yaml') }}
          restore-keys: shaders-${{ matrix.shard }}-
      - name: Verify
        env:
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
        run: >
          noisebake verify recipes/*.yaml -o textures/ --lock noisebake.lock --shard "$SHARD"
          --junit results/junit.xml --report results/report.html
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: differences-${{ matrix.shard }}
          path: results/
