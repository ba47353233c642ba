name: Release

on:
  push:
    tags: ["*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  CARGO_TERM_COLOR: always
  SITE_ADDRESS: ${{ vars.SITE_ADDRESS }}
  # After a change, run `cargo xtask web-profile` with the new compiler.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  test:
    runs-on: ubuntu-latest
    # The tests install Debian's browsers, which Ubuntu does not have as packages.
    container:
      image: rust:bookworm
      options: --init --shm-size 2g
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: cargo xtask test

  desktop:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest image that is here to stay, because the binary needs a C library at least as new as the one it was linked with.
          - { name: linux, os: ubuntu-24.04 }
          - { name: windows, os: windows-latest }
          - { name: macos, os: macos-latest }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: cargo xtask package ${SITE_ADDRESS:+--address "$SITE_ADDRESS"}
        shell: bash
      - run: cargo xtask kit ${SITE_ADDRESS:+--address "$SITE_ADDRESS"}
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: |
            dist/night-arcade-*.tar.gz
            dist/night-arcade-*.zip
          if-no-files-found: error

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: cargo xtask web ${SITE_ADDRESS:+--address "$SITE_ADDRESS"}
      # itch.io wants index.html at the top of the archive.
      - run: zip -r ../night-arcade-web.zip .
        working-directory: dist/web
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: dist/night-arcade-web.zip
          if-no-files-found: error

  android:
    # This image has the SDK, and sets ANDROID_HOME.
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - name: Install the Android platform
        env:
          # 28 is the first that links for phones with 16 KB pages.
          NDK: 28.2.13676358
        run: |
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" "platforms;android-36" "build-tools;36.0.0" "ndk;$NDK"
          echo "ANDROID_NDK_ROOT=$ANDROID_HOME/ndk/$NDK" >> "$GITHUB_ENV"
      - name: Build the APK and the app bundle
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          if [ -n "$KEYSTORE_BASE64" ]; then
            export CARGO_APK_RELEASE_KEYSTORE="$RUNNER_TEMP/release.keystore"
            export CARGO_APK_RELEASE_KEYSTORE_PASSWORD="$KEYSTORE_PASSWORD"
            base64 --decode <<< "$KEYSTORE_BASE64" > "$CARGO_APK_RELEASE_KEYSTORE"
          else
            echo "::warning::ANDROID_KEYSTORE_BASE64 is not set. This APK has a debug key, and cannot update another."
          fi
          cargo xtask android ${SITE_ADDRESS:+--address "$SITE_ADDRESS"}
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: |
            dist/night-arcade.apk
            dist/night-arcade.aab
          if-no-files-found: error

  release:
    needs: [test, desktop, web, android]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: packages
          merge-multiple: true
      - name: Attach the packages
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        # The release exists already if the tag was made on GitHub, or if this is a second attempt.
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" packages/* --clobber
