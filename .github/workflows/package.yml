name: Package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    env:
      # Only a tagged build follows the feed, so that a trial build is never replaced.
      PINYON_UPDATE_FEED: ${{ github.ref_type == 'tag' && vars.UPDATE_FEED || '' }}
      PINYON_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
      # electron-builder spares a pull request the signature on macOS only.
      SIGNS: ${{ github.event_name != 'pull_request' }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm ci

      - name: Add ripgrep for Intel Macs
        if: runner.os == 'macOS'
        run: npm install --no-save --force "@vscode/ripgrep-darwin-x64@$(node -p "require('./package.json').dependencies['@vscode/ripgrep']")"

      - name: Build, and sign if there are secrets
        env:
          CSC_LINK: ${{ env.SIGNS == 'true' && runner.os == 'macOS' && secrets.MAC_CERTIFICATE || '' }}
          CSC_KEY_PASSWORD: ${{ env.SIGNS == 'true' && runner.os == 'macOS' && secrets.MAC_CERTIFICATE_PASSWORD || '' }}
          APPLE_ID: ${{ env.SIGNS == 'true' && runner.os == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ env.SIGNS == 'true' && runner.os == 'macOS' && secrets.APPLE_APP_SPECIFIC_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ env.SIGNS == 'true' && runner.os == 'macOS' && secrets.APPLE_TEAM_ID || '' }}
          WIN_CSC_LINK: ${{ env.SIGNS == 'true' && runner.os == 'Windows' && secrets.WINDOWS_CERTIFICATE || '' }}
          WIN_CSC_KEY_PASSWORD: ${{ env.SIGNS == 'true' && runner.os == 'Windows' && secrets.WINDOWS_CERTIFICATE_PASSWORD || '' }}
        run: |
          # electron-builder takes an empty variable for a certificate's path.
          [ -n "$CSC_LINK" ] || unset CSC_LINK CSC_KEY_PASSWORD
          [ -n "$WIN_CSC_LINK" ] || unset WIN_CSC_LINK WIN_CSC_KEY_PASSWORD
          npm run installers

      - name: Install the deb
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y ./dist/*.deb
          echo 'PINYON_EXECUTABLE=/usr/bin/pinyon' >> "$GITHUB_ENV"
      - name: Install from the disk image
        if: runner.os == 'macOS'
        run: |
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/image" dist/*-arm64.dmg
          ditto "$RUNNER_TEMP/image/Pinyon.app" /Applications/Pinyon.app
          echo 'PINYON_EXECUTABLE=/Applications/Pinyon.app/Contents/MacOS/Pinyon' >> "$GITHUB_ENV"
      - name: Run the installer
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process -Wait (Get-Item dist/Pinyon-*.exe).FullName "/S /D=$env:RUNNER_TEMP\Pinyon"
          "PINYON_EXECUTABLE=$env:RUNNER_TEMP\Pinyon\Pinyon.exe" >> $env:GITHUB_ENV

      - name: Smoke-test the installed app
        run: npm run test:release -- installed.check

      - uses: actions/upload-artifact@v4
        with:
          name: pinyon-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/Pinyon-*
            dist/latest*.yml
