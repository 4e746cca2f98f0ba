version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gochecknoinits
    - gocritic
    - misspell
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
  settings:
    depguard:
      # Imports run one way: server → templates → games. web and static only embed files.
      rules:
        games:
          files: ["${base-path}/games/**"]
          deny:
            - { pkg: tiltyard/server, desc: games is a library of its own }
            - { pkg: tiltyard/templates, desc: games is a library of its own }
            - { pkg: tiltyard/web, desc: games is a library of its own }
            - { pkg: tiltyard/static, desc: games is a library of its own }
            - { pkg: net/http, desc: games know no HTTP }
            - { pkg: database/sql, desc: games know no SQL }
            - { pkg: html, desc: games know no HTML }
            - { pkg: github.com/a-h/templ, desc: games know no HTML }
        templates:
          files: ["${base-path}/templates/**"]
          deny:
            - { pkg: tiltyard/server, desc: templates get view types and nothing else }
            - { pkg: database/sql, desc: templates get view types and nothing else }
        web:
          files: ["${base-path}/server/internal/{site,arena,classroom,match,remote}/**", "!$test"]
          deny:
            - { pkg: os/exec, desc: outside programs run only from the command line }
            - { pkg: tiltyard/server/internal/judge, desc: outside programs run only from the command line }
        files:
          files: ["${base-path}/web/**", "${base-path}/static/**", "!$test"]
          allow: [embed]
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
