# What .ci/release builds. Paths start at the top of the checkout.
version: 2
project_name: tiltyard
dist: .ci/dist/files

builds:
  - &build
    id: linux-amd64
    main: ./server/cmd/tiltyard
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.release={{ .Version }}"]
    targets: [linux_amd64]
  - <<: *build
    id: others
    skip: '{{ eq .Env.SYSTEMS "linux-amd64" }}'
    targets: [linux_arm64, windows_amd64, windows_arm64, darwin_amd64, darwin_arm64]

archives:
  - name_template: 'tiltyard_{{ .Version }}_{{ replace .Os "darwin" "macos" }}_{{ .Arch }}'
    format_overrides:
      - { goos: windows, formats: [zip] }
    files:
      - README.md
      - LICENSE
      - { src: .ci/dist/docs, dst: docs }
      - { src: .ci/dist/THIRD-PARTY.txt, strip_parent: true }

nfpms:
  - formats: [deb]
    file_name_template: "tiltyard_{{ .Version }}_{{ .Arch }}"
    description: Games from programming contests, to play, watch and teach
    maintainer: The Tiltyard project
    license: MIT
    section: education
    recommends: [xdg-utils]
    contents:
      - { src: .ci/tiltyard.desktop, dst: /usr/share/applications/tiltyard.desktop }
      - { src: static/icon.svg, dst: /usr/share/icons/hicolor/scalable/apps/tiltyard.svg }
      - { src: LICENSE, dst: /usr/share/doc/tiltyard/copyright }
      - { src: .ci/dist/THIRD-PARTY.txt, dst: /usr/share/doc/tiltyard/THIRD-PARTY.txt }
      - { src: .ci/dist/docs, dst: /usr/share/doc/tiltyard/docs, type: tree }

checksum:
  name_template: checksums.txt

snapshot:
  version_template: "{{ .Env.VERSION }}"
