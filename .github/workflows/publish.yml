# Measures on several machines, merges their results and deploys the site to GitHub Pages.
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  measure:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Install Labpress from source
        if: vars.LABPRESS_REPOSITORY != ''
        env:
          REPOSITORY: ${{ vars.LABPRESS_REPOSITORY }}
          REF: ${{ vars.LABPRESS_REF || 'main' }}
        run: |
          git clone --depth 1 --branch "$REF" -- "$REPOSITORY" "$RUNNER_TEMP/labpress"
          cd "$RUNNER_TEMP/labpress" && mvn -B -q install -DskipTests
      - uses: actions/cache/restore@v4
        with:
          path: results
          key: results-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: results-
      - run: mvn -B site-build -Dsite.shard=${{ matrix.shard }}/${{ strategy.job-total }}
      # Only this share's files: old copies of the others' would overwrite new ones in the merge.
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: share-${{ matrix.shard }}
          path: target/labpress/share
          if-no-files-found: ignore
          overwrite: true
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: logs-${{ matrix.shard }}
          path: target/labpress/logs
          if-no-files-found: ignore
          overwrite: true

  merge:
    needs: measure
    # Also after a failed share, so that the others' results are kept.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Install Labpress from source
        if: vars.LABPRESS_REPOSITORY != ''
        env:
          REPOSITORY: ${{ vars.LABPRESS_REPOSITORY }}
          REF: ${{ vars.LABPRESS_REF || 'main' }}
        run: |
          git clone --depth 1 --branch "$REF" -- "$REPOSITORY" "$RUNNER_TEMP/labpress"
          cd "$RUNNER_TEMP/labpress" && mvn -B -q install -DskipTests
      - uses: actions/cache/restore@v4
        with:
          path: results
          key: results-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: results-
      - uses: actions/download-artifact@v4
        with:
          pattern: share-*
          merge-multiple: true
          path: results
      - uses: actions/cache/save@v4
        with:
          path: results
          key: results-${{ github.run_id }}-${{ github.run_attempt }}
      - if: needs.measure.result == 'success'
        run: mvn -B site-build -Dsite.frozen
      - if: needs.measure.result == 'success'
        uses: actions/upload-pages-artifact@v3
        with:
          path: site

  deploy:
    needs: [measure, merge]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
