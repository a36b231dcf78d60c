name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      # It builds everything first, so the files that are attached are the ones that were tested.
      - run: npm test
      - name: Gather the scripts, the single file, the site and the tarball
        run: |
          mkdir build/release
          cp dist/lib/{embed,play,play-variants}.js dist/lib/languages/*.js dist/ninefold.html build/release/
          (cd dist/site && zip -qr ../../build/release/site.zip .)
          npm pack --ignore-scripts --pack-destination build/release
      - run: gh release create "$GITHUB_REF_NAME" build/release/* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
